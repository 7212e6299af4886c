import type { Art } from '../content/battle.ts';
import type { Upgrade } from '../content/builds.ts';
import type { Content } from '../content/content.ts';
import { definition } from '../content/content.ts';
import type { Sheet } from '../state.ts';

/** An upgraded art is the same object each time, since what an art does is worked out once for each object. */
const UPGRADED = new WeakMap<Art, WeakMap<Upgrade, Art>>();

function withUpgrade(art: Art, upgrade: Upgrade): Art {
  const known = UPGRADED.get(art) ?? new WeakMap<Upgrade, Art>();
  const upgraded = known.get(upgrade) ?? {
    ...art,
    effects: [...art.effects, ...upgrade.effects],
    range: art.range + upgrade.range,
    radius: art.radius + upgrade.radius,
    cooldown: art.cooldown * upgrade.recharge,
  };
  UPGRADED.set(art, known.set(upgrade, upgraded));
  return upgraded;
}

export function upgradesOn(content: Content, { upgrades = [] }: Sheet): Upgrade[] {
  return upgrades.map((id) => definition(content, 'upgrade', id));
}

/** An art or talent as this one's upgrades have changed it. */
export function artOf(content: Content, sheet: Sheet, id: string): Art {
  const art = definition(content, 'art', id);
  if (sheet.upgrades === undefined) return art;
  return upgradesOn(content, sheet)
    .filter((upgrade) => upgrade.art === id)
    .reduce(withUpgrade, art);
}
