import type { Game } from '../../game/game.ts';
import type { Banner } from '../../machines/banners.ts';
import type { Content } from '../../world/content/content.ts';
import type { Settings } from '../../world/content/settings.ts';
import type { GameEvent } from '../../world/events.ts';
import { stepsBetween } from '../../world/grid/geometry.ts';
import { partySees } from '../../world/party/knowledge.ts';
import type { Seat } from '../../world/state.ts';

/** Which of the game's events a player is told of, and which of those ring the bell. */

/** The events that are news only to the seat that caused them. */
const PERSONAL = new Set<GameEvent['type']>([
  'party.switched',
  'party.switchUndone',
  'party.switchRefused',
  'cursor.moved',
  'journey.ended',
]);

/** The events that tell of a body to the eye alone. A shout or a noise in the vents is heard through walls. */
const SEEN_ONLY = new Set<GameEvent['type']>([
  'art.begun',
  'art.landed',
  'art.interrupted',
  'body.moved',
  'body.slammed',
  'body.downed',
  'body.revived',
  'foe.turned',
  'vent.used',
]);

/** What bands do among themselves is news only where the party can see it, and their small change never is. */
function concernsTheParty({ world, party }: Game, event: GameEvent): boolean {
  if (event.type === 'foe.defeated') return event.byParty || (!event.byBand && partySees(world, event.at));
  const subject = world.crowd.get('member' in event ? event.member : 'body' in event ? event.body : null);
  if (subject === undefined || subject.team === 'party') return true;
  if (subject.team === 'wanderer') {
    if (event.type === 'party.left') return true;
    if (['member.levelled', 'item.used', 'art.interrupted'].includes(event.type)) return false;
    const isChatter = ['member.barked', 'party.roamed', 'party.retreated'].includes(event.type);
    return partySees(world, subject) && (!isChatter || (!party.inBattle && stepsBetween(subject, party.leader) <= 6));
  }
  if (SEEN_ONLY.has(event.type) && !partySees(world, subject)) return false;
  const isBandsAffair =
    world.crowd.wanderers.some(({ id }) => id in subject.aggro) && !party.active.some((id) => id in subject.aggro);
  return (
    !isBandsAffair || (partySees(world, subject) && ['body.hurt', 'body.swung', 'art.landed'].includes(event.type))
  );
}

export function isNews(game: Game, seat: Seat, event: GameEvent): boolean {
  if (event.type === 'body.hid') return game.seatDriving(event.body) === seat;
  const causedBy = ('seat' in event && event.seat) || game.host.id;
  return (!PERSONAL.has(event.type) || causedBy === seat.id) && concernsTheParty(game, event);
}

export function ringsBell({ switch: switching, wipe }: Settings, event: GameEvent): boolean {
  if (event.type === 'party.wiped') return wipe.bell && event.phase === 'defeated';
  const bells: Partial<Record<GameEvent['type'], boolean>> = {
    'party.switched': switching.bell,
    'cursor.moved': switching.cursorBell,
    'party.switchRefused': switching.refusedBell,
  };
  return bells[event.type] === true;
}

/** "NAME joined the party", "NAME left the party", and a boss's fall. */
export function bannerFor(content: Content, event: GameEvent): Banner | undefined {
  const foe = event.type === 'foe.defeated' ? content.foe[event.kind] : undefined;
  if (foe?.boss) return { subject: foe.id, isGood: true, text: `${foe.name} is beaten!` };
  if (event.type !== 'party.joined' && event.type !== 'party.left') return undefined;
  const isGood = event.type === 'party.joined';
  return {
    subject: event.member,
    isGood,
    text: `${content.member[event.member]?.name ?? event.member} ${isGood ? 'joined' : 'left'} the party`,
  };
}
