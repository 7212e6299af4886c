import { closest, distance } from 'fastest-levenshtein';

export function didYouMean(word: string, among: readonly string[]): string {
  const near = among.length === 0 ? undefined : closest(word.slice(0, 100), among);
  return near !== undefined && distance(word.slice(0, 100), near) <= 2 ? ` Did you mean ${near}?` : '';
}

/** "Ash, Wren and Hale". */
export function listed(names: readonly string[]): string {
  return names.length < 2 ? (names[0] ?? '') : `${names.slice(0, -1).join(', ')} and ${names.at(-1)}`;
}
