import { type Content, TRAVELLER } from '../world/content/content.ts';
import { fieldActive, sheetOf } from '../world/party/fielding.ts';
import { forgetMissingContent } from '../world/reconcile.ts';
import { Game, type GameOptions, PLAYER_PARTY, type Snapshot } from './game.ts';
import { bindMembers } from './party/changes.ts';
import type { PartyContext } from './party/party-machine.ts';

/**
 * Goes on from a snapshot exactly as its game would have. Where the content has changed since, whatever it no longer
 * has is dropped, so that no change of content makes a save unreadable.
 */
export function restoreGame(content: Content, saved: Snapshot, options: GameOptions = {}): Game {
  const snapshot = structuredClone(saved);
  const lists = snapshot.charts[`party:${PLAYER_PARTY}`]?.context as PartyContext;
  const { bodies, start } = snapshot.world.level;
  const spot = bodies.find(({ id }) => id === lists.active[0]) ?? start ?? { x: 0, y: 0 };
  const exists = (member: string): boolean => content.member[member] !== undefined;
  const gone = lists.roster.filter((member) => !exists(member));
  lists.roster = lists.roster.some(exists) ? lists.roster.filter(exists) : [TRAVELLER];
  lists.active = lists.active.some(exists) ? lists.active.filter(exists) : lists.roster.slice(0, 1);
  if (lists.newcomer !== null && !exists(lists.newcomer)) lists.newcomer = null;
  for (const member of gone) delete snapshot.charts[`member:${member}`];
  forgetMissingContent(snapshot.world, content);

  const game = new Game(content, snapshot, options);
  for (const member of game.party.roster) sheetOf(game.world, member);
  fieldActive(game.world, game.party.active, spot);
  bindMembers(game, game.party);
  return game;
}
