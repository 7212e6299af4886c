import { definition } from '../content/content.ts';
import type { Settings } from '../content/settings.ts';
import type { Body } from '../state.ts';
import type { World } from '../world.ts';

export type Ability = Settings['party']['leaderOnly'][number];

/** A leader-only ability belongs to whichever body is driven; any other has to be the body's own. */
export function hasAbility({ content, settings, charts }: World, body: Body, ability: Ability): boolean {
  if (settings.party.leaderOnly.includes(ability)) return charts.isDriven(body.id);
  return (
    body.from === 'member' &&
    definition(content, 'body', definition(content, 'member', body.kind).body).abilities.includes(ability)
  );
}
