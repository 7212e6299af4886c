import type { Cell } from '../world/grid/geometry.ts';
import { didYouMean } from '../world/spelling.ts';

/** A malformed command. */
export class BadArguments extends Error {}

/** Reads a command's arguments from left to right. Names are matched without regard to case. */
export class Words {
  private text: string;

  constructor(text: string) {
    this.text = text.trim();
  }

  get isEmpty(): boolean {
    return this.text === '';
  }

  get hasNumberNext(): boolean {
    return /^[+-]?\d+(\s|$)/.test(this.text);
  }

  /** All that is left, as it was typed. */
  rest(): string {
    const { text } = this;
    this.text = '';
    return text;
  }

  raw(what: string): string {
    const [word = ''] = this.text.split(/\s/, 1);
    if (word === '') throw new BadArguments(`${what} is missing.`);
    this.text = this.text.slice(word.length).trimStart();
    return word;
  }

  name(what = 'WHO'): string {
    return this.raw(what).toLowerCase();
  }

  names(): string[] {
    const names = [this.name()];
    while (!this.isEmpty) names.push(this.name());
    return names;
  }

  oneOf<const Word extends string>(...words: Word[]): Word {
    const written = this.name(words.join('|'));
    const word = words.find((each) => each === written);
    if (word === undefined)
      throw new BadArguments(`"${written}" should be one of ${words.join(', ')}.${didYouMean(written, words)}`);
    return word;
  }

  number(what: string, least: number, most: number): number {
    const written = this.raw(what);
    const value = /^[+-]?(\d+\.?\d*|\.\d+)$/.test(written) ? Number(written) : Number.NaN;
    if (!(value >= least && value <= most))
      throw new BadArguments(`${what} should be a number from ${least} to ${most}, not "${written}".`);
    return value;
  }

  whole(what: string, least = -1e9, most = 1e9): number {
    const written = this.raw(what);
    // Adding 0 turns -0 into 0.
    const value = /^[+-]?\d+$/.test(written) ? Number(written) + 0 : Number.NaN;
    const range = least === -1e9 ? '' : ` from ${least} to ${most}`;
    if (!(value >= least && value <= most))
      throw new BadArguments(`${what} should be a whole number${range}, not "${written}".`);
    return value;
  }

  cell(): Cell {
    return { x: this.whole('X'), y: this.whole('Y') };
  }

  end(): void {
    if (!this.isEmpty) throw new BadArguments(`"${this.text}" is more than it takes.`);
  }
}
