import type { DOMElement } from 'ink';

type Node = DOMElement['childNodes'][number];

/** Borders, bars and pointers, which a screen reader would spell out one by one. */
const DECORATION = /[\u2500-\u25ff]|·{2,}|[‹›]/g;
const WORDS: Record<string, string> = {
  '↑↓': 'Up/Down',
  '←→': 'Left/Right',
  '×': 'x',
  '…': '',
  '▲': 'better:',
  '★': 'talent',
};

function textOf(node: Node): string {
  return node.nodeName === '#text' ? node.nodeValue : node.childNodes.map(textOf).join('');
}

/** The texts of Ink's tree in the order that they were written, so that columns come one after the other, uncut. */
export function textsIn(node: Node): string[] {
  if (node.nodeName === '#text' || node.nodeName === 'ink-text') return [textOf(node)];
  return node.childNodes.flatMap(textsIn);
}

export const isChosen = (text: string): boolean => text.trimStart().startsWith('►');

/** A text as words alone. It is empty if it was only a picture. */
export function spoken(text: string): string {
  const words = text
    .replace(/↑↓|←→|[×…★]|▲(?= )/g, (sign) => WORDS[sign] ?? '')
    .replace(/▼(?= )/g, 'worse:')
    .replace(DECORATION, ' ')
    .replace(/^[\s·]+|[\s·]+$/g, '')
    .replace(/\n/g, ' ')
    .replace(/(?<![:.,]) *( · | {2,})/g, ', ')
    .replace(/ +/g, ' ')
    .replace(/\p{Cc}/gu, '?');
  return /\p{L}{2}|\p{N}|^\p{L}$/u.test(words) ? words : '';
}
