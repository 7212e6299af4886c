import { engagedWith, isEngaged } from '../battle/aggro.ts';
import { circleAround } from '../battle/shapes.ts';
import { areEnemies, healthOf } from '../bodies/stats.ts';
import { least } from '../choose.ts';
import type { Effect, Whom } from '../content/effects.ts';
import type { ThreatAnswer } from '../content/threats.ts';
import type { Cell } from '../grid/geometry.ts';
import { cellOf, sameCell, stepsBetween } from '../grid/geometry.ts';
import { hasLineOfFire, SIGHT_RADIUS } from '../grid/sight.ts';
import type { Allegiance, Body } from '../state.ts';
import type { World } from '../world.ts';
import { entryOf } from './catalogue.ts';
import { conditionHolds } from './conditions.ts';
import type { Cast } from './entry.ts';
import { isCareful } from './entry.ts';
import type { Landing } from './landing.ts';
import { isDecisive } from './landing.ts';

/** Whom one effect of a landing lands on, and on which cells. */

const NEAR = 2;

function bodiesIn(world: World, { user }: Landing, cells: readonly Cell[], side: Allegiance): Body[] {
  const fits = (body: Body): boolean => {
    if (user === undefined || side === 'everyone') return body.from !== 'npc';
    const isSpared = user.from === 'member' && isCareful(world, user) && !isEngaged(world, body, user);
    return side === 'friends' ? !areEnemies(user, body) : areEnemies(user, body) && !isSpared;
  };
  return cells.flatMap((cell) => world.crowd.at(cell) ?? []).filter(fits);
}

/** Its party, or a foe's own kind near by. */
function alliesOf(world: World, user: Body): readonly Body[] {
  if (user.team !== 'foe') return world.partyBodiesOf(user);
  return world.crowd.foes.filter((foe) => foe.alliance === user.alliance && stepsBetween(foe, user) <= SIGHT_RADIUS);
}

/** Those round a cell who are fighting the user. A rule never starts a fight with one that stands by. */
function foesBy(world: World, user: Body, centre: Cell, radius: number): Body[] {
  const enemies =
    user.team === 'foe'
      ? world.crowd.candidatesFor(user).filter((other) => areEnemies(user, other))
      : engagedWith(world, user).filter(({ target }) => target !== null);
  return enemies.filter(
    (foe) => !sameCell(foe, centre) && stepsBetween(foe, centre) <= radius && hasLineOfFire(world.terrain, centre, foe),
  );
}

export function pickRecipients(world: World, landing: Landing, to: Whom, radius = NEAR): readonly Body[] {
  const { user, other, aim, cells } = landing;
  if (to === 'friends' || to === 'enemies' || to === 'everyone') return bodiesIn(world, landing, cells, to);
  if (user === undefined) return [];
  switch (to) {
    case 'self':
      return [user];
    case 'other':
      return other === undefined || (areEnemies(user, other) && !hasLineOfFire(world.terrain, user, other))
        ? []
        : [other];
    case 'party':
      return alliesOf(world, user);
    case 'weakest':
      return [
        least(
          alliesOf(world, user).filter(({ hp }) => hp > 0),
          (body) => healthOf(world, body),
        ) ?? user,
      ];
    case 'foes':
      return foesBy(world, user, user, radius);
    case 'foes-by-other':
      return foesBy(world, user, aim, radius);
  }
}

const HOLDS_BACK: readonly ThreatAnswer[] = ['interrupt', 'move', 'root'];

/** A foe in the middle of a threat is not stopped or moved by an ordinary art. */
function shrugsOff({ content }: World, landing: Landing, effect: Effect, body: Body): boolean {
  if (body.threat === null || body === landing.user || isDecisive(landing)) return false;
  const [entry, options] = entryOf(effect);
  return entry.answers?.(options, content).some((answer) => HOLDS_BACK.includes(answer)) === true;
}

/** A landing narrowed to one effect, or none if its `when` holds of nobody. */
export function castOf(world: World, landing: Landing, effect: Effect): Cast | undefined {
  const { to, within, when } = effect;
  const { user } = landing;
  const [{ raises, onBody }] = entryOf(effect);
  const area =
    within === undefined
      ? landing
      : { ...landing, cells: circleAround(world.terrain, landing.aim, within), recipients: undefined };
  const picked =
    to === undefined
      ? (area.recipients ?? bodiesIn(world, area, area.cells, area.side))
      : pickRecipients(world, area, to, within);
  const holdsOf = (body: Body): boolean => when === undefined || conditionHolds(world, when, { body, user });
  const recipients = picked.filter(
    (body) => (body.hp > 0 || raises) && !body.backstage && holdsOf(body) && !shrugsOff(world, landing, effect, body),
  );
  // What is done once is asked about its user.
  const isOff =
    onBody === undefined && user !== undefined ? !holdsOf(user) : when !== undefined && recipients.length === 0;
  if (isOff) return undefined;
  const isBySide = to === undefined || to === 'friends' || to === 'enemies' || to === 'everyone';
  if (isBySide) return { ...area, world, recipients, side: to ?? area.side };
  return { ...area, world, recipients, cells: recipients.map(cellOf), aim: cellOf(recipients[0] ?? area.aim) };
}
