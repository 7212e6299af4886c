import { type DrawnMap, mapSchema, type Vault, vaultSchema } from '../../world/content/places.ts';
import type { Fault } from './issues.ts';

/** Plain floor, in place of a legend entry that cannot be used. */
export const STAND_IN = { marker: 'removed' };

/**
 * What is sound of a faulty map or vault, so that a mistake in one key does not hide those in its grid. Whatever would
 * look wrong only for the lack of a faulty part is left out too.
 */
export function soundPartOf(
  kind: 'map' | 'vault',
  written: Record<string, unknown>,
  faults: Fault[],
): DrawnMap | Vault | undefined {
  const faulty = new Set(faults.flatMap(({ path }) => [path.slice(0, 1).join(), path.slice(0, 2).join()]));
  const isFaulty = (...path: string[]): boolean => faulty.has(path.join());
  const keys = Object.keys(written);
  // An unknown key that holds keys of its own may have been meant for the legend or the routes.
  const isLost = (key: string): boolean =>
    isFaulty(key) || (!keys.includes(key) && keys.some((each) => isFaulty(each) && written[each] instanceof Object));
  const keepsRoutes = !isLost('routes') && !isLost('legend');
  const entries = written.legend instanceof Object ? Object.entries(written.legend) : [];
  const letters = entries.length === 0 && isLost('legend') ? String(written.grid).match(/[\p{L}\p{N}]/gu) : null;
  const isUsable = (key: string, entry: object): boolean =>
    !isFaulty('legend', key) && (keepsRoutes || !('route' in entry));
  return (kind === 'map' ? mapSchema : vaultSchema).safeParse({
    ...Object.fromEntries(Object.entries(written).filter(([key]) => !isFaulty(key))),
    routes: keepsRoutes ? written.routes : {},
    legend: Object.fromEntries([
      ...(letters ?? []).map((letter) => [letter, STAND_IN]),
      ...entries.map(([key, entry]) => [key, isUsable(key, Object(entry)) ? entry : STAND_IN]),
    ]),
  }).data;
}
