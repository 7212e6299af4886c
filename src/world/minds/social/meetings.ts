import { isFreeAndSafe, isRestful } from '../../bodies/cells.ts';
import { creatureOf } from '../../bodies/stats.ts';
import { stepsTo } from '../../bodies/walking.ts';
import { least } from '../../choose.ts';
import { neighbours, squaredDistance, stepsBetween } from '../../grid/geometry.ts';
import { hasLineOfFire } from '../../grid/sight.ts';
import type { Body } from '../../state.ts';
import { ticks } from '../../time.ts';
import type { World } from '../../world.ts';
import { claimOn } from './roles.ts';
import type { Talk } from './state.ts';
import { breakOff, endTalk, speakerIn, talkOf } from './talks.ts';

/** Brings idle people together, and watches who joins and who leaves. */

const TICKS_BETWEEN_LOOKS = 10;
const FARTHEST_PARTNER = 16;
const JOINING_DISTANCE = { player: 2, companion: 4, other: 4 };
const MOST_MEMBERS = 4;
/** Longer than the slowest step, during which a tree does not run. */
const ABSENCE = ticks(2);
const LONGEST_SILENCE = ticks(20);
const PARTING = ticks(5);
const STANDING_STILL = 10;

function isPresent(world: World, { mind, hp, target }: Body): boolean {
  return mind !== null && hp > 0 && target === null && world.now - mind.social.idleAt <= ABSENCE;
}

function isFreeToTalk(world: World, body: Body): boolean {
  const { mind } = body;
  if (mind === null || mind.asleep || mind.social.talkativeAt > world.now || mind.claims.includes(claimOn('patrol')))
    return false;
  return isPresent(world, body) && talkOf(world, body) === undefined;
}

/** Foes talk within their squad, and townsfolk with anyone. */
function companyOf(world: World, body: Body): Body[] {
  const circle = body.from === 'npc' ? world.crowd.npcs : world.crowd.squad(body.mind?.squad);
  return circle.filter(
    (other) => other !== body && stepsBetween(other, body) <= FARTHEST_PARTNER && isFreeToTalk(world, other),
  );
}

function answersTo(world: World, body: Body, name: string): boolean {
  return body.kind === name || (body.from === 'foe' && creatureOf(world.content, body).class === name);
}

function enrol(talk: Talk, body: Body): void {
  talk.members.push(body.id);
  if (body.mind !== null) body.mind.social.talk = talk.members[0] ?? null;
}

/** It begins the conversation that the party has heard least. */
function strikeUp(world: World, host: Body): void {
  const { heard, talks } = world.level.society;
  const company = companyOf(world, host);
  const choices = Object.values(world.content.conversation).flatMap(({ id, between: [first, second] }) => {
    const guests = answersTo(world, host, first) ? company.filter((other) => answersTo(world, other, second)) : [];
    const guest = least(guests, (other) => stepsBetween(other, host));
    return guest === undefined ? [] : [{ id, guest }];
  });
  const choice = least(choices, ({ id }) => (heard[id] ?? 0) + world.random.getUniform());
  if (choice === undefined) return;
  const room = neighbours(host).filter(
    (cell) => world.terrain.canStep(host, cell) && isFreeAndSafe(world, cell) && isRestful(world, cell),
  );
  const middle = least(room, (cell) => squaredDistance(cell, choice.guest));
  if (middle === undefined || stepsTo(world, choice.guest, middle) > 2 * FARTHEST_PARTNER) return;
  const talk: Talk = {
    ...middle,
    conversation: choice.id,
    members: [],
    line: 0,
    movedOnAt: world.now,
    newcomer: null,
    playerJoined: false,
    broken: null,
  };
  talks[host.id] = talk;
  enrol(talk, host);
  enrol(talk, choice.guest);
}

/** A player who steps up joins in, with the companions close by, unless they come with a weapon out. */
function admitParty(world: World, talk: Talk, speaker: Body): void {
  const { party } = world.crowd;
  const player = party.find(
    (member) =>
      world.charts.isDriven(member.id) &&
      stepsBetween(member, talk) <= JOINING_DISTANCE.player &&
      hasLineOfFire(world.terrain, member, talk),
  );
  if (player === undefined) return;
  if (player.drawn) breakOff(world, talk, undefined, true);
  if (!talk.playerJoined) talk.newcomer = player.id;
  talk.playerJoined = true;
  if (world.now - player.movedAt < STANDING_STILL) return;
  for (const member of party) {
    if (!world.charts.isDriven(member.id) && stepsBetween(member, talk) <= JOINING_DISTANCE.companion)
      member.attention = { whom: speaker.id, since: world.now };
  }
}

function tend(world: World, talk: Talk): void {
  if (world.now - talk.movedOnAt > LONGEST_SILENCE || (talk.broken !== null && world.now - talk.broken.at > PARTING)) {
    endTalk(world, talk);
    return;
  }
  for (const id of talk.members.slice(0, 2)) {
    const body = world.crowd.get(id);
    if (body === undefined || !isPresent(world, body) || talkOf(world, body) !== talk)
      breakOff(world, talk, id, world.crowd.get(body?.target)?.team === 'party');
  }
  const speaker = speakerIn(world, talk);
  if (talk.broken !== null || speaker === undefined) return;
  if (speaker.team !== 'foe') admitParty(world, talk, speaker);
  const passer = companyOf(world, speaker).find((other) => stepsBetween(other, talk) <= JOINING_DISTANCE.other);
  if (passer === undefined || talk.line === 0 || talk.newcomer !== null || talk.members.length >= MOST_MEMBERS) return;
  enrol(talk, passer);
  talk.newcomer = passer.id;
}

export function advanceConversations(world: World): void {
  if (world.now % TICKS_BETWEEN_LOOKS !== 0) return;
  for (const talk of Object.values(world.level.society.talks)) tend(world, talk);
  for (const body of world.crowd.thinkers) if (isFreeToTalk(world, body)) strikeUp(world, body);
}
