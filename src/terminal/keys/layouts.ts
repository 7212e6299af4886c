/** Cyrillic and Greek keyboards, by what the key in the same place is on a Latin one. */

function table(theirs: string, latin: string): Map<string, string> {
  return new Map([...theirs].map((character, index) => [character, latin[index] ?? character]));
}

/** Russian, and then the letters that Ukrainian and Belarusian put in other places. */
const CYRILLIC = table('йцукенгшщзхъфывапролджэячсмитьбюёіїєў', "qwertyuiop[]asdfghjkl;'zxcvbnm,.`s]'o");
const GREEK = table('ςερτυθιοπασδφγηξκλζχψωβνμ', 'wertyuiopasdfghjklzxcvbnm');

/** The marks that these layouts have on other keys. */
const MARKS = { cyrillic: table('.,', '/?'), greek: table(';:', 'qq'), latin: table('', '') };
const SHIFTED = table(',.', '<>');

/** Names keys by their place. A mark does not say which layout typed it, so it is read as the last letter's. */
export class Layout {
  private script: keyof typeof MARKS = 'latin';
  private hasCapsLock = false;

  /** A line of chat may have been typed in another layout than the one that is played in. */
  endLine(): void {
    this.script = 'latin';
  }

  /** The kitty protocol says whether Shift is down, and which key is in that place. Other terminals say neither. */
  nameOf(character: string, isShifted?: boolean, place = ''): string {
    const lower = character.toLowerCase();
    if (!/^\p{L}$/u.test(character)) return MARKS[this.script].get(character) ?? lower;
    if (/\p{Script=Cyrillic}/u.test(character)) this.script = 'cyrillic';
    else this.script = /\p{Script=Greek}/u.test(character) ? 'greek' : 'latin';
    if (this.script === 'latin') return lower;
    const name = place || (CYRILLIC.get(lower) ?? GREEK.get(lower) ?? lower);
    const isCapital = character !== lower;
    const shifted = SHIFTED.get(name);
    if (shifted !== undefined) return (isShifted ?? isCapital !== this.hasCapsLock) ? shifted : name;
    this.hasCapsLock = isCapital;
    return name;
  }
}
