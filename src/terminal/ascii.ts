/** Each group is some characters, and then the one that stands in for them. */
const ASCII = new Map(
  [
    '─━═▬▭▪-',
    '│┃║¦╫▏|',
    '╭╮╰╯┌┐└┘├┤┬┴┼╬╨+',
    '█▉▊▋▌▀▄▰■▒▓#',
    '▍▎░▱□-',
    '·…∙•∴.',
    '▶►›→»>',
    '◀◄‹←«<',
    '▲↑^',
    '▼↓v',
    '●◆◈☼♦♣♠✦◊✿★*',
    '○◇◦◎°o',
    '≈♫~',
    '≡=',
    '×x',
    '¤0',
    'Ω8',
    'Ω8',
    '¥Y',
    'ψ;',
    'Ө0',
    'Ф8',
    'ЮQ',
    '§S',
    '╥T',
    '∏[',
    '†‡▣▤%',
    '‼!',
    "’‘'",
    '“”"',
    '—–−-',
  ].flatMap((group) => [...group.slice(0, -1)].map((character) => [character, group.slice(-1)] as const)),
);

export function inAscii(character: string): string {
  // The second half of a wide character.
  if (character === '') return ' ';
  if (character.length === 1 && character < '\x7f') return character;
  const bare = character.normalize('NFD').charAt(0);
  return ASCII.get(character) ?? (bare >= ' ' && bare < '\x7f' ? bare : '?');
}
