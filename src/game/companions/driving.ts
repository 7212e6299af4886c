import type { MemberEvent } from '../../machines/member.ts';
import { autoAttack, sheathe } from '../../world/battle/weapons.ts';
import { isAble } from '../../world/bodies/stats.ts';
import { attentionOf, bark } from '../../world/companions/chatter.ts';
import { intend, tuningOf } from '../../world/companions/follower.ts';
import { recover } from '../../world/companions/travel.ts';
import { stepsBetween } from '../../world/grid/geometry.ts';
import type { Body } from '../../world/state.ts';
import { hideWithLeader } from '../../world/stealth/lockers.ts';
import { TICKS_PER_SECOND } from '../../world/time.ts';
import type { Party } from '../party/party.ts';
import { mayBeTakenBack } from '../party/switching.ts';
import type { GameState } from '../state.ts';
import { BEHAVIOURS } from './activities.ts';
import type { Companion } from './companion.ts';
import { escortsOf, taggedOwnerOf } from './escorts.ts';
import type { Turn } from './turn.ts';

/** Runs every steered body: tells its chart what has changed, then does what the chart's state asks. */

/** The longest chain of news that one tick can bring, such as a fight that begins with a telegraph underfoot. */
const MOST_NEWS = 4;

/** A party's members, and the NPCs that the player's is escorting. */
export function companionsOf(game: GameState, party: Party): readonly Body[] {
  if (party.isBand) return party.bodies;
  const escorts = escortsOf(game);
  return escorts.length === 0 ? party.bodies : party.bodies.concat(escorts);
}

function turnsOf(game: GameState, party: Party): Turn[] {
  const { world, companions: service } = game;
  const bodies = companionsOf(game, party);
  const keepsClose = party.isDistressed || party.mode === 'follow';
  const { head, inBattle } = party;
  const turns: Turn[] = [];
  for (const body of bodies) {
    const companion = service.get(body.id);
    if (companion === undefined) continue;
    const owner = taggedOwnerOf(world, companion) ?? head;
    const line = turns.find((turn) => turn.owner === owner)?.line ?? [];
    if (
      companion.isFollowing &&
      !companion.isPossessed &&
      body.hp > 0 &&
      companion.activity !== 'route' &&
      body !== owner
    )
      line.push(body);
    const tuning = tuningOf(world.content, companion.context.preset);
    turns.push({
      game,
      world,
      body,
      owner,
      line,
      companion,
      service,
      config: keepsClose ? companion.closeConfig : companion.config,
      tuning,
      inBattle,
      // One who is still catching up listens when it gets there.
      attention: companion.activity === 'travel.follow' ? undefined : attentionOf(world, body),
      choice: undefined,
    });
  }
  return turns;
}

/** Sends news, and drops the plans that belonged to the activity that it ends. */
export function tell(companion: Companion, body: Body, event: MemberEvent): void {
  const before = companion.activity;
  companion.send(event);
  if (companion.activity !== before) body.path = [];
}

/** The news that holds in any activity: a fall, a rising, and the start or end of a fight. */
export function updateCondition(companion: Companion, body: Body, inBattle: boolean): void {
  if (body.hp <= 0 !== (companion.activity === 'downed'))
    tell(companion, body, { type: body.hp <= 0 ? 'fell' : 'stood' });
  if (inBattle && companion.isTravelling) tell(companion, body, { type: 'battle.began' });
  if (!inBattle && companion.isFighting) tell(companion, body, { type: 'battle.ended' });
  if (body.post !== null && !['ordered.hold', 'downed', 'route'].includes(companion.activity)) body.post = null;
  if (companion.isPossessed) body.intent = null;
  else if (!inBattle) {
    sheathe(body);
    body.target = null;
  }
}

function keepInRange(turn: Turn): void {
  const { world, body, owner, companion, service, config } = turn;
  if (companion.activity === 'route') return;
  const isFar =
    !companion.isPossessed && body.hp > 0 && owner.hp > 0 && stepsBetween(body, owner) > config.recoveryDistance;
  if (isFar && !companion.isFar && companion.isFollowing && config.recovery === 'ask') bark(world, body, 'lost');
  service.noteRange(companion, isFar);
  if (!isFar || !companion.isFollowing || config.recovery !== 'teleport') return;
  recover(turn);
  service.noteRange(companion, false);
}

/** Followers hide when their leader does, unless they have been found and are fighting for it. */
function shouldHide({ world, body, owner, line }: Turn): boolean {
  return owner.hiding !== null && line.includes(body) && world.now - body.hurtAt > 3 * TICKS_PER_SECOND;
}

export function driveCompanions(game: GameState, party: Party): void {
  for (const turn of turnsOf(game, party)) {
    const { world, body, owner, companion } = turn;
    updateCondition(companion, body, turn.inBattle);
    keepInRange(turn);
    if (companion.isPossessed || !isAble(world, body)) continue;
    body.sneaking = owner.sneaking || world.terrain.isCrawlspace(body);
    if (shouldHide(turn)) {
      intend(turn, 'hiding');
      hideWithLeader(turn);
      continue;
    }
    body.hiding = null;
    for (let count = 0; count < MOST_NEWS; count++) {
      const news = BEHAVIOURS[companion.activity].notice?.(turn);
      if (!news) break;
      tell(companion, body, news);
    }
    if (mayBeTakenBack(game, body.id) && !['battle.dodging', 'route'].includes(companion.activity))
      autoAttack(world, body);
    else BEHAVIOURS[companion.activity].act?.(turn);
  }
}
