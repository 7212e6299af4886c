import { autoAttack } from '../../world/battle/weapons.ts';
import { isAble } from '../../world/bodies/stats.ts';
import { bark } from '../../world/companions/chatter.ts';
import type { Follower } from '../../world/companions/follower.ts';
import { intend, tuningOf } from '../../world/companions/follower.ts';
import { recover } from '../../world/companions/travel.ts';
import { stepsBetween } from '../../world/grid/geometry.ts';
import { leaveBadGround } from '../../world/ground/escaping.ts';
import { CLOSE_RANKS } from '../../world/party/distress.ts';
import type { Body } from '../../world/state.ts';
import type { Party } from '../party/party.ts';
import { mayBeTakenBack } from '../party/switching.ts';
import type { GameState } from '../state.ts';
import { BEHAVIOURS, noticeHiding } from './activities.ts';
import type { Companion } from './companion.ts';
import { escortsOf, taggedOwnerOf } from './escorts.ts';
import type { CompanionService } from './service.ts';

/** Runs every steered body: tells its chart what it notices, then does what the chart's state asks. */

/** The longest chain of news that one tick can bring, such as a fight that begins with a telegraph underfoot. */
const MOST_NEWS = 4;

/** A party's members, and the NPCs that the player's is escorting. */
export function companionsOf(game: GameState, party: Party): readonly Body[] {
  return party.isBand ? party.bodies : [...party.bodies, ...escortsOf(game)];
}

function followersOf(game: GameState, party: Party): [Follower, Companion][] {
  const { world } = game;
  const keepsClose = party.isDistressed || party.mode === 'follow';
  const { head, inBattle } = party;
  const followers: [Follower & { line: Body[] }, Companion][] = [];
  for (const body of companionsOf(game, party)) {
    const companion = game.companions.get(body.id);
    if (companion === undefined) continue;
    const owner = taggedOwnerOf(world, companion) ?? head;
    const line = followers.find(([other]) => other.owner === owner)?.[0].line ?? [];
    if (
      companion.isFollowing &&
      !companion.isPossessed &&
      body.hp > 0 &&
      companion.activity !== 'route' &&
      body !== owner
    )
      line.push(body);
    const config = keepsClose
      ? { ...companion.config, leashDistance: Math.min(CLOSE_RANKS, companion.config.leashDistance) }
      : companion.config;
    followers.push([
      { world, body, owner, line, config, inBattle, tuning: tuningOf(world.content, companion.context.preset) },
      companion,
    ]);
  }
  return followers;
}

function keepInRange(follower: Follower, companion: Companion, service: CompanionService): void {
  const { world, body, owner, config } = follower;
  if (companion.activity === 'route') return;
  const isFar =
    !companion.isPossessed && body.hp > 0 && owner.hp > 0 && stepsBetween(body, owner) > config.recoveryDistance;
  if (isFar && !companion.isFar && companion.isFollowing && config.recovery === 'ask') bark(world, body, 'lost');
  service.noteRange(companion, isFar);
  if (!isFar || !companion.isFollowing || config.recovery !== 'teleport') return;
  recover(follower);
  service.noteRange(companion, false);
}

export function driveCompanions(game: GameState, party: Party): void {
  for (const [follower, companion] of followersOf(game, party)) {
    const { world, body, owner } = follower;
    keepInRange(follower, companion, game.companions);
    if (companion.isPossessed || !isAble(world, body)) continue;
    body.sneaking = owner.sneaking || world.terrain.isCrawlspace(body);
    for (let count = 0; count < MOST_NEWS; count++) {
      const news = noticeHiding(follower, companion) ?? BEHAVIOURS[companion.activity].notice?.(follower, companion);
      if (!news) break;
      companion.send(news);
    }
    if (companion.activity !== 'hiding') body.hiding = null;
    if (leaveBadGround(world, body)) {
      autoAttack(world, body);
      intend(follower, 'escaping');
    } else if (mayBeTakenBack(game, body.id) && !['battle.dodging', 'route', 'hiding'].includes(companion.activity))
      autoAttack(world, body);
    else BEHAVIOURS[companion.activity].act?.(follower, companion, game);
  }
}
