/** A place on the screen, counted from 0. */
export interface Spot {
  column: number;
  row: number;
}

export interface KeyEvent {
  /** A lower-case character, or a name such as `up`, `enter` or `ctrl+c`. Also `paste`, `click`, `cursor-report`, and `blur` for lost focus. */
  name: string;
  phase: 'down' | 'repeat' | 'up';
  /** What it would type. */
  text: string;
  /** Whether an `up` will follow. Most terminals never say. */
  releases: boolean;
  /** Whether repeats will follow for as long as it is down, as they do from a keyboard and not from a script. */
  repeats?: boolean;
  /** A press in the form that a terminal also uses for the mouse wheel, which is never released. */
  isDoubtful?: boolean;
  /** Where a click was, or the cursor is. */
  spot?: Spot;
}

export function nameOfCharacter(character: string): string {
  return character === ' ' ? 'space' : character.toLowerCase();
}

/** A key by its name or character, as from a terminal that reports releases. */
export function keyEvent(key: string, phase: KeyEvent['phase']): KeyEvent {
  const text = key === 'space' ? ' ' : key;
  return { name: nameOfCharacter(key), phase, text: [...text].length === 1 ? text : '', releases: true };
}
