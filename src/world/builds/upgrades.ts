import type { Answer } from '../answer.ts';
import { ACCEPTED, refuse } from '../answer.ts';
import { learnedArts, talentOf } from '../bodies/stats.ts';
import type { Upgrade } from '../content/builds.ts';
import { characterOf, sheetOf } from '../party/fielding.ts';
import { mixSeed } from '../random.ts';
import type { World } from '../world.ts';

/** At some levels a member earns a choice of upgrades, which waits until the player makes it. */

const OFFERED = 3;

/** The seed spreads each member's levels, so that a party does not earn all its choices at once. */
function earnedBy(world: World, member: string): number {
  const { state, settings } = world;
  const { upgradeLevels, upgradeSpread } = settings.run;
  if (state.trial !== null || Object.hasOwn(state.wanderers, member)) return 0;
  const { level } = sheetOf(world, member);
  return upgradeLevels.filter((from) => level >= from + (mixSeed(state.seed, member, from) % (upgradeSpread + 1)))
    .length;
}

/** What a member may choose from now. It is empty if no choice waits. */
export function upgradesOnOffer(world: World, member: string): Upgrade[] {
  const { content, state } = world;
  const character = characterOf(world, member);
  const { upgrades: taken = [] } = character.sheet;
  if (earnedBy(world, member) <= taken.length) return [];
  const arts = [...learnedArts(content, character), talentOf(content, character)?.id];
  const turn = ({ id }: Upgrade): number => mixSeed(state.seed, id, taken.length);
  return Object.values(content.upgrade)
    .filter(({ id, art }) => arts.includes(art) && !taken.includes(id))
    .sort((first, second) => turn(first) - turn(second))
    .slice(0, OFFERED);
}

/** Those of the roster who have a choice waiting. */
export function awaitingUpgrades(world: World): string[] {
  return world.charts.playerParty().roster.filter((member) => upgradesOnOffer(world, member).length > 0);
}

export function takeUpgrade(world: World, member: string, upgrade: string): Answer {
  const offered = upgradesOnOffer(world, member).map(({ id }) => id);
  if (offered.length === 0) return refuse('no-choice', 'They have no upgrade waiting.');
  if (!offered.includes(upgrade)) return refuse('no-choice', `They can choose from ${offered.join(', ')}.`);
  const sheet = sheetOf(world, member);
  sheet.upgrades = [...(sheet.upgrades ?? []), upgrade];
  world.emit({ type: 'upgrade.taken', member, upgrade });
  return ACCEPTED;
}
