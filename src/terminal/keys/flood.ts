import type { KeyEvent } from './key-event.ts';

/** No hand gets this many keys into one read, though a script may send a whole command so. */
export const MOST_KEYS_A_READ = 256;
export const LONGEST_PASTE = 8192;

const isTyped = ({ name, text, releases }: KeyEvent): boolean =>
  !releases && (text !== '' || name === 'enter' || name === 'tab');

const eventNamed = (name: string, text = ''): KeyEvent => ({ name, phase: 'down', text, releases: false });

/**
 * More keys than a hand can press, as from a terminal that does not mark a paste. The text becomes one `paste`, and
 * only so many of the other keys are kept, since each may cost a frame.
 */
export class Flood {
  private readonly mostKeys: number;
  private text = '';
  /** An Enter or Tab is part of the text only if more text follows it. */
  private lastBreak: KeyEvent | null = null;
  private keys = 0;

  constructor(mostKeys: number) {
    this.mostKeys = mostKeys;
  }

  /** Gives what can be acted on already. */
  take(events: KeyEvent[]): KeyEvent[] {
    return events.flatMap((event) => {
      if (!isTyped(event)) return [...this.flush(), ...this.ration(event)];
      if (event.text === '') this.lastBreak = event;
      else {
        if (this.text.length < LONGEST_PASTE) this.text += this.lastBreak === null ? event.text : ` ${event.text}`;
        this.lastBreak = null;
      }
      return [];
    });
  }

  /** Gives the text so far. */
  flush(): KeyEvent[] {
    const events = this.text === '' ? [] : [eventNamed('paste', this.text)];
    if (this.lastBreak !== null) events.push(this.lastBreak);
    this.text = '';
    this.lastBreak = null;
    return events.flatMap((event) => this.ration(event));
  }

  private ration(event: KeyEvent): KeyEvent[] {
    if (event.name === 'ctrl+c' || ++this.keys <= this.mostKeys) return [event];
    // A release may be among those dropped, so every key is let go.
    return this.keys === this.mostKeys + 1 ? [eventNamed('blur')] : [];
  }
}
