import { definition } from '../content/content.ts';
import { cellOf, stepsBetween } from '../grid/geometry.ts';
import { decayed, readingsOf } from '../minds/senses.ts';
import { shareXp, xpForDefeating } from '../party/experience.ts';
import type { Body } from '../state.ts';
import { NEVER } from '../time.ts';
import type { PartyView, World } from '../world.ts';

/** Getting past a squad unseen earns its experience, once: it is worth nothing more if it is fought later. */

const NEAR = 7;
const CLEAR = 9;
const CHALLENGED_WITHIN = 2;

function reward(world: World, party: PartyView, squad: readonly Body[]): void {
  const worth = (body: Body): number =>
    xpForDefeating(world, party, definition(world.content, 'foe', body.kind), body.sheet.level);
  const xp = squad.reduce((total, body) => total + worth(body), 0);
  world.level.slippedPast.push(...squad.map(({ id }) => id));
  world.emit({ type: 'squad.passed', bodies: squad.map(({ id }) => id), xp });
  shareXp(world, party, xp);
}

/** Whether it knows who is there, or is calling out to ask at the very spot where they are. A bolt thrown elsewhere is no challenge. */
function hasNoticed(world: World, party: PartyView, { aggro, mind }: Body): boolean {
  if (party.active.some((id) => id in aggro)) return true;
  if (mind === null || mind.awareness === 'unaware' || (mind.social.saying?.until ?? NEVER) < world.now) return false;
  return readingsOf(mind, 'combined').some(
    (reading) =>
      decayed(world, reading) > 0 && party.bodies.some((member) => stepsBetween(member, reading) <= CHALLENGED_WITHIN),
  );
}

/** A pass begins on coming near a squad, and ends once the leader is clear of it and well farther from the way in. */
export function noteSlippingPast(world: World, party: PartyView, leader: Body): void {
  const passes = world.level.slippingPast;
  const isNear = (foe: Body): boolean => world.acoustics.carries(leader, foe, NEAR) && foe.id in world.level.lastSeen;
  for (const foe of world.crowd.foes) {
    const squad = foe.mind?.squad;
    if (!squad || typeof passes[squad] === 'string') continue;
    if (hasNoticed(world, party, foe)) passes[squad] = 'seen';
    else if (passes[squad] === undefined && isNear(foe)) passes[squad] = cellOf(leader);
  }
  for (const [name, from] of Object.entries(passes)) {
    const squad = typeof from === 'string' ? [] : world.crowd.squad(name).filter(({ hp }) => hp > 0);
    if (typeof from === 'string' || squad.length === 0 || squad.some((foe) => stepsBetween(foe, leader) < CLEAR))
      continue;
    const field = world.distances.to(world.level.start ?? from, true);
    const gained = field.stepsFrom(leader) - field.stepsFrom(from);
    if (gained < 0) delete passes[name];
    else if (gained >= CLEAR) {
      passes[name] = 'passed';
      reward(world, party, squad);
    }
  }
}
