import { closest, distance } from 'fastest-levenshtein';

/** Two letters the wrong way round are one slip, but two edits, which is too many for a short word. */
function withTwoSwapped(word: string): string[] {
  return Array.from(
    { length: word.length - 1 },
    (_, at) => word.slice(0, at) + word.charAt(at + 1) + word.charAt(at) + word.slice(at + 2),
  );
}

/** The word that a mistyped one was meant for, if any is close. */
export function nearMiss(word: string, among: readonly string[]): string | undefined {
  if (among.length === 0) return undefined;
  const lower = word.toLowerCase().slice(0, 100);
  const slips = new Set(withTwoSwapped(lower));
  const meant =
    among.find((each) => each.toLowerCase() === lower) ?? among.find((each) => slips.has(each.toLowerCase()));
  if (meant !== undefined) return meant;
  const near = closest(lower, among);
  const edits = distance(lower, near.toLowerCase());
  const longer = Math.max(lower.length, near.length);
  return edits < longer && edits <= Math.max(1, Math.floor(longer / 3)) ? near : undefined;
}

export function didYouMean(word: string, among: readonly string[]): string {
  const near = nearMiss(word, among);
  return near === undefined ? '' : ` Did you mean ${near}?`;
}

/** A typed word without the case, the spaces round it and the wide forms, none of which change what was meant. */
export function plainWord(written: string): string {
  return written.normalize('NFKC').trim().toLowerCase();
}

export const TOGGLE_WORDS: ReadonlyMap<string, boolean> = new Map(
  Object.entries({ true: true, false: false, on: true, off: false, yes: true, no: false }),
);

/** What a person wrote for a switch, in any file. */
export function toggleOf(written: unknown): boolean | undefined {
  return TOGGLE_WORDS.get(plainWord(String(written)));
}

/** "Ash, Wren and Hale". */
export function listed(names: readonly string[]): string {
  return names.length < 2 ? (names[0] ?? '') : `${names.slice(0, -1).join(', ')} and ${names.at(-1)}`;
}

export function withArticle(noun: string): string {
  return `${/^[aeiou]/.test(noun) ? 'an' : 'a'} ${noun}`;
}

/** The id that a written value stands for, or nothing. */
export function nameIn(value: unknown): string {
  return typeof value === 'string' || typeof value === 'number' ? plainWord(String(value)) : '';
}
