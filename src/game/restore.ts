import * as z from 'zod';
import type { PartyContext } from '../machines/party.ts';
import { maxHpOf } from '../world/bodies/stats.ts';
import { type Content, TRAVELLER, withWanderers } from '../world/content/content.ts';
import { fieldActive, sheetOf } from '../world/party/fielding.ts';
import { forgetMissingContent } from '../world/reconcile/reconcile.ts';
import type { Body, WorldState } from '../world/state.ts';
import { advanceChain } from './battle/chain.ts';
import type { Inspect } from './chart.ts';
import { faultIn, inspector } from './checks.ts';
import { possessedEscort } from './companions/taking-escorts.ts';
import { Game } from './game.ts';
import { bindMembers } from './party/changes.ts';
import { closeCursorIfStale } from './party/cursor.ts';
import { PLAYER_PARTY } from './party/party.ts';
import { setActive } from './party/roster.ts';
import { unseatDisplaced } from './seats/seat.ts';
import { migrate, type Snapshot } from './snapshot.ts';
import { syncBands } from './wanderers/bands.ts';

function bodiesIn({ level, visited }: WorldState): Body[] {
  return [level, ...Object.values(visited)].flatMap(({ bodies }) => bodies);
}

function forgetMissingMembers(lists: PartyContext, content: Content): void {
  const exists = (member: string): boolean => content.member[member] !== undefined;
  lists.roster = lists.roster.some(exists) ? lists.roster.filter(exists) : [TRAVELLER];
  lists.active = lists.active.some(exists) ? lists.active.filter(exists) : lists.roster.slice(0, 1);
  if (lists.newcomer !== null && !exists(lists.newcomer)) lists.newcomer = null;
}

/**
 * Goes on from a snapshot exactly as its game would have. Where the content has changed since, whatever it no longer
 * has is dropped, so that no change of content makes a save unreadable.
 */
export function restoreGame(given: Content, saved: Snapshot, options: { inspect?: Inspect } = {}): Game {
  const fault = faultIn(z.strictObject({ inspect: inspector.optional() }), options);
  if (fault !== undefined) throw new Error(`A game cannot be restored: ${fault}.`);
  const snapshot = structuredClone(saved);
  migrate(snapshot);
  const content = withWanderers(given, snapshot.world);
  const lists = snapshot.charts[`party:${PLAYER_PARTY}`]?.context as PartyContext;
  const { bodies, start } = snapshot.world.level;
  const spot = bodies.find(({ id }) => id === lists.active[0]) ?? start ?? { x: 0, y: 0 };
  const before = bodiesIn(snapshot.world);
  forgetMissingMembers(lists, content);
  const dropped = forgetMissingContent(snapshot.world, content);
  const left = new Set(bodiesIn(snapshot.world));
  for (const body of before) if (!left.has(body)) delete snapshot.charts[`member:${body.id}`];
  const game = new Game(content, snapshot, options.inspect);
  game.dropped = dropped;
  const { world, party } = game;
  for (const member of party.roster) sheetOf(world, member);
  fieldActive(world, party.active, spot);
  party.drivenEscort = possessedEscort(game);
  unseatDisplaced(game, party);
  bindMembers(game, party);
  if (party.active.length > content.settings.party.maxActive) setActive(game, party, [...party.active]);
  for (const body of bodiesIn(world.state)) body.hp = Math.min(body.hp, maxHpOf(world, body));
  syncBands(game);
  game.routes.arrive();
  advanceChain(game, party);
  for (const seat of world.state.seats) closeCursorIfStale(game, seat);
  // A loaded save raises no banners.
  world.events.length = 0;
  return game;
}
