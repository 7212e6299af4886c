import { Flood, LONGEST_PASTE, MOST_KEYS_A_READ } from './flood.ts';
import { type KeyEvent, nameOfCharacter } from './key-event.ts';
import { CONSOLE_KEYS, CONTROL_KEYS, KEYPAD_KEYS, KITTY_KEYS, LETTER_KEYS, TILDE_KEYS } from './key-names.ts';
import { Layout } from './layouts.ts';

const ESCAPE = '\x1b';
const PASTE_END = `${ESCAPE}[201~`;

/** A held key sends a byte every 30 to 40 ms. */
export const REPEAT_GAP = 60;
/** A terminal starts to repeat a held key after 250 to 660 ms. */
export const FIRST_REPEAT = { earliest: 180, latest: 800 };
/** Repeats that reach a busy game late are still repeats. */
export const STILL_HELD = 150;

/** How long, in milliseconds, to wait for the rest of a lone Esc, of a flood, and of anything longer. */
const PATIENCE = { escape: 30, flood: 50, sequence: 500 };
const LONGEST_SEQUENCE = 8192;

const SHIFT = 1;
const CONTROL = 4;
/** Alt, super, hyper and meta. Caps Lock and Num Lock are higher bits, and change nothing. */
const OTHER_MODIFIERS = 2 | 8 | 16 | 32;

const characterOf = (code: number): string => {
  const isText = code >= 32 && code <= 0x10ffff && !/[\p{Cc}\p{Co}\p{Cs}]/u.test(String.fromCodePoint(code));
  return isText ? String.fromCodePoint(code) : '';
};

/** The one decoder: turns what a terminal sends, in any grouping, into `down`, `repeat` and `up` events. */
export class KeyDecoder {
  private readonly layout = new Layout();
  private readonly mostKeys: number;
  private flood: Flood | null = null;
  private pending = '';
  private pasted: string | null = null;
  private reportsReleases = false;
  private events: KeyEvent[] = [];
  private last = { name: '', at: Number.NEGATIVE_INFINITY, isRepeat: false };
  /** The name that each key went down under, since Shift may be let go before it is. */
  private readonly held = new Map<number, string>();

  /** A read with more keys than `mostKeys` begins a flood. */
  constructor(mostKeys = MOST_KEYS_A_READ) {
    this.mostKeys = mostKeys;
  }

  /** How long to wait before calling `giveUp`, if something is unfinished. */
  get patience(): number | undefined {
    if (this.pending === '' && this.pasted === null) return this.flood === null ? undefined : PATIENCE.flood;
    return this.pending === ESCAPE && this.pasted === null ? PATIENCE.escape : PATIENCE.sequence;
  }

  feed(text: string, now: number): KeyEvent[] {
    this.pending += text;
    for (let used = this.next(); used > 0; used = this.next()) this.pending = this.pending.slice(used);
    if (this.pending.length > LONGEST_SEQUENCE) this.pending = '';
    if (this.events.length > this.mostKeys) this.flood ??= new Flood(this.mostKeys);
    if (this.flood !== null) this.events = this.flood.take(this.events);
    return this.finish(now);
  }

  giveUp(now: number): KeyEvent[] {
    this.events = this.flood?.flush() ?? [];
    this.flood = null;
    if (this.pending === ESCAPE && this.pasted === null) this.press('escape');
    this.pending = '';
    this.pasted = null;
    return this.finish(now);
  }

  /** Where no releases are reported, a repeat is known only by how soon it follows. One read's keys are all presses. */
  private finish(now: number): KeyEvent[] {
    const events = this.events.splice(0);
    events.forEach((event, index) => {
      if (event.releases) return;
      const { name, at, isRepeat } = this.last;
      if (event.name === name && now - at <= REPEAT_GAP && (index === 0 || isRepeat)) event.phase = 'repeat';
      this.last = { name: event.name, at: now, isRepeat: event.phase === 'repeat' };
    });
    return events;
  }

  private press(name: string | undefined, text = '', details: Partial<KeyEvent> = {}): void {
    if (name === 'enter') this.layout.endLine();
    if (name !== undefined && name !== '') this.events.push({ name, phase: 'down', text, releases: false, ...details });
  }

  /** Reads one key or sequence and gives its length, or 0 if it is not all here yet. */
  private next(): number {
    const { pending } = this;
    if (pending === '') return 0;
    if (this.pasted !== null) return this.readPaste(this.pasted);
    if (pending[0] !== ESCAPE) return this.readCharacter();
    const rest = pending.slice(1);
    if (rest === '' || rest === 'O' || rest === '[[') return 0;
    if (rest[0] === 'O') {
      const [whole = 'O', letter = ''] = /^O[\d;]*([@-~])/.exec(rest) ?? [];
      this.press(KEYPAD_KEYS[letter] ?? LETTER_KEYS[letter]);
      return 1 + whole.length;
    }
    if (rest.startsWith('[[')) {
      this.press(CONSOLE_KEYS[rest.charAt(2)]);
      return 4;
    }
    // The oldest kind of mouse report.
    if (rest.startsWith('[M')) return rest.length < 5 ? 0 : 6;
    if (rest[0] === '[') return this.readSequence(rest);
    if (']P_^'.includes(rest[0] ?? '')) {
      const ends = [rest.indexOf('\x07') + 2, rest.indexOf(`${ESCAPE}\\`) + 3].filter((end, index) => end > index + 1);
      return ends.length === 0 ? 0 : Math.min(...ends);
    }
    this.press('escape');
    return 1;
  }

  private readCharacter(): number {
    const code = this.pending.codePointAt(0) ?? 0;
    const text = characterOf(code);
    if (text !== '') this.press(nameOfCharacter(this.layout.nameOf(text)), text);
    else if (code < 128) this.press(CONTROL_KEYS[code] ?? `ctrl+${String.fromCharCode(code + 96)}`);
    return code > 0xffff ? 2 : 1;
  }

  private readPaste(pasted: string): number {
    const end = this.pending.indexOf(PASTE_END);
    const safe = end >= 0 ? end : Math.max(0, this.pending.length - PASTE_END.length);
    this.pasted = (pasted + this.pending.slice(0, safe)).slice(0, LONGEST_PASTE);
    if (end < 0) return safe;
    this.press('paste', this.pasted.replace(/\p{Cc}+/gu, ' '));
    this.pasted = null;
    return end + PASTE_END.length;
  }

  private readSequence(rest: string): number {
    // By the standard `$` cannot end a sequence, but it ends some keys.
    const [whole = '', parameters = '', final = ''] =
      /^\[(\d+)(\$)/.exec(rest) ?? /^\[([ -?]*)([@-~]?)/.exec(rest) ?? [];
    if (final === '') return whole.length === rest.length ? 0 : 1 + whole.length;
    if (final === 'u' && parameters.startsWith('?')) this.reportsReleases = (Number(parameters.slice(1)) & 2) !== 0;
    else if (final === '~' && parameters === '200') this.pasted = '';
    else if (final === 'O' && parameters === '') this.press('blur');
    else if (final === 'M' && parameters.startsWith('<')) this.readClick(parameters.slice(1));
    else if (final === 'R' && /^([2-9]|\d\d+);\d+$/.test(parameters)) this.readCursorReport(parameters);
    else if (/^[\d;:]*$/.test(parameters)) this.readKey(parameters, final);
    return 1 + whole.length;
  }

  /** `button ; column ; row`. Only the left button going down is a click. */
  private readClick(parameters: string): void {
    const [, column, row] = /^0;(\d+);(\d+)$/.exec(parameters) ?? [];
    if (column === undefined) return;
    const spot = { column: Number(column) - 1, row: Number(row) - 1 };
    this.press('click', '', { releases: true, spot });
  }

  /** `row ; column`. One for the first row cannot be told from F3 with a modifier. */
  private readCursorReport(parameters: string): void {
    const [row = 1, column = 1] = parameters.split(';').map(Number);
    this.press('cursor-report', '', { spot: { column: column - 1, row: row - 1 } });
  }

  /** `code:shifted:place ; modifiers:event ; text`, of which older terminals send only a part. */
  private readKey(parameters: string, final: string): void {
    const [[code = 1, shifted = 0, place = 0] = [], [modifierField = 1, kind = 0] = [], typed = []] = parameters
      .split(';')
      .map((field) => (field === '' ? [] : field.split(':').map(Number)));
    const modifiers = Math.max(0, modifierField - 1);
    const phase = (['down', 'down', 'repeat', 'up'] as const)[kind] ?? 'down';
    if (kind > 0) this.reportsReleases = true;
    // Code 0 is text that no key typed, as from an input method, so nothing will be released.
    const releases = this.reportsReleases && code !== 0;
    const details = { phase, releases, repeats: releases };
    if (final !== 'u') {
      const name = '~$^@'.includes(final) ? TILDE_KEYS[code] : code <= 1 ? LETTER_KEYS[final] : undefined;
      this.press(name, '', { ...details, isDoubtful: kind === 0 });
      return;
    }
    const text = typed.map(characterOf).join('') || characterOf(modifiers & SHIFT && shifted > 0 ? shifted : code);
    // The keypad's marks are the same in every layout.
    const character =
      characterOf(code) === '' ? text : this.layout.nameOf(text, (modifiers & SHIFT) !== 0, characterOf(place));
    const plain = CONTROL_KEYS[code] ?? KITTY_KEYS[code] ?? nameOfCharacter(character);
    const name = this.held.get(code) ?? (modifiers & CONTROL ? `ctrl+${plain}` : plain);
    if (phase === 'down') this.held.delete(code);
    if (phase === 'up') {
      this.held.delete(code);
      this.press(name, '', { phase, releases: true });
    } else if ((modifiers & OTHER_MODIFIERS) === 0 && plain !== '') {
      const pressed = modifiers & CONTROL ? `ctrl+${plain}` : plain;
      if (phase === 'down') this.held.set(code, pressed);
      this.press(pressed, modifiers & CONTROL ? '' : text, details);
    }
  }
}
