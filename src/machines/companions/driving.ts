import { autoAttack, sheathe } from '../../world/battle/weapons.ts';
import { isAble } from '../../world/bodies/stats.ts';
import { attentionOf } from '../../world/companions/attention.ts';
import { bark } from '../../world/companions/barks.ts';
import { intend } from '../../world/companions/companion.ts';
import { tuningOf } from '../../world/companions/presets.ts';
import { recover } from '../../world/companions/travel.ts';
import { stepsBetween } from '../../world/grid/geometry.ts';
import type { Body } from '../../world/state.ts';
import { hideWithLeader } from '../../world/stealth/lockers.ts';
import { TICKS_PER_SECOND } from '../../world/time.ts';
import type { Game } from '../game.ts';
import type { Party } from '../party/party.ts';
import { mayBeTakenBack } from '../party/switching.ts';
import { BEHAVIOURS } from './activities.ts';
import { escortsOf, taggedOwnerOf } from './escorts.ts';
import type { Instance } from './instance.ts';
import type { MemberEvent } from './member-machine.ts';
import type { Turn } from './turn.ts';

/** Runs every steered body: tells its chart what has changed, then does what the chart's state asks. */

/** The longest chain of news that one tick can bring, such as a fight that begins with a telegraph underfoot. */
const MOST_NEWS = 4;

/** A party's members, and the NPCs that the player's is escorting. */
export function chargesOf(game: Game, party: Party): readonly Body[] {
  if (party.isBand) return party.bodies;
  const escorts = escortsOf(game);
  return escorts.length === 0 ? party.bodies : party.bodies.concat(escorts);
}

function turnsOf(game: Game, party: Party): Turn[] {
  const { world, companions: service } = game;
  const bodies = chargesOf(game, party);
  const keepsClose = party.isDistressed || party.mode === 'follow';
  const { head, inBattle } = party;
  const turns: Turn[] = [];
  for (const body of bodies) {
    const instance = service.instance(body.id);
    if (instance === undefined) continue;
    const owner = taggedOwnerOf(world, instance) ?? head;
    const line = turns.find((turn) => turn.owner === owner)?.line ?? [];
    if (instance.isFollowing && !instance.isPossessed && body.hp > 0 && instance.activity !== 'route' && body !== owner)
      line.push(body);
    const tuning = tuningOf(world.content, instance.context.preset);
    turns.push({
      game,
      world,
      body,
      owner,
      line,
      instance,
      service,
      config: keepsClose ? instance.closeConfig : instance.config,
      tuning,
      inBattle,
      // One who is still catching up listens when it gets there.
      attention: instance.activity === 'travel.follow' ? undefined : attentionOf(world, body),
      choice: undefined,
    });
  }
  return turns;
}

/** Sends news, and drops the plans that belonged to the activity that it ends. */
export function tell(instance: Instance, body: Body, event: MemberEvent): void {
  const before = instance.activity;
  instance.send(event);
  if (instance.activity !== before) body.path = [];
}

/** The news that holds in any activity: a fall, a rising, and the start or end of a fight. */
export function updateCondition(instance: Instance, body: Body, inBattle: boolean): void {
  if (body.hp <= 0 !== (instance.activity === 'downed'))
    tell(instance, body, { type: body.hp <= 0 ? 'fell' : 'stood' });
  if (inBattle && instance.isTravelling) tell(instance, body, { type: 'battle.began' });
  if (!inBattle && instance.isFighting) tell(instance, body, { type: 'battle.ended' });
  if (body.post !== null && !['ordered.hold', 'downed', 'route'].includes(instance.activity)) body.post = null;
  if (instance.isPossessed) body.intent = null;
  else if (!inBattle) {
    sheathe(body);
    body.target = null;
  }
}

function keepInRange(turn: Turn): void {
  const { world, body, owner, instance, service, config } = turn;
  if (instance.activity === 'route') return;
  const isFar =
    !instance.isPossessed && body.hp > 0 && owner.hp > 0 && stepsBetween(body, owner) > config.recoveryDistance;
  if (isFar && !instance.isFar && instance.isFollowing && config.recovery === 'ask') bark(world, body, 'lost');
  service.noteRange(instance, isFar);
  if (!isFar || !instance.isFollowing || config.recovery !== 'teleport') return;
  recover(turn);
  service.noteRange(instance, false);
}

/** Followers hide when their leader does, unless they have been found and are fighting for it. */
function shouldHide({ world, body, owner, line }: Turn): boolean {
  return owner.hiding !== null && line.includes(body) && world.now - body.hurtAt > 3 * TICKS_PER_SECOND;
}

export function driveCompanions(game: Game, party: Party): void {
  for (const turn of turnsOf(game, party)) {
    const { world, body, owner, instance } = turn;
    updateCondition(instance, body, turn.inBattle);
    keepInRange(turn);
    if (instance.isPossessed || !isAble(world, body)) continue;
    body.sneaking = owner.sneaking || world.terrain.isCrawlspace(body);
    if (shouldHide(turn)) {
      intend(turn, 'hiding');
      hideWithLeader(turn);
      continue;
    }
    body.hiding = null;
    for (let count = 0; count < MOST_NEWS; count++) {
      const news = BEHAVIOURS[instance.activity].notice?.(turn);
      if (!news) break;
      tell(instance, body, news);
    }
    if (mayBeTakenBack(game, body.id) && !['battle.dodging', 'route'].includes(instance.activity))
      autoAttack(world, body);
    else BEHAVIOURS[instance.activity].act?.(turn);
  }
}
