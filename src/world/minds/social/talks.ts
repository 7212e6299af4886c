import { face } from '../../bodies/movement.ts';
import { stepsBetween } from '../../grid/geometry.ts';
import type { Body } from '../../state.ts';
import { ticks } from '../../time.ts';
import type { World } from '../../world.ts';
import type { Memory } from '../mind.ts';
import type { NodeStatus, Thought } from '../node.ts';
import { beSeen } from './errands.ts';
import { partyHears, sayAloud } from './speech.ts';
import type { Talk } from './state.ts';

/** A conversation that is under way: whose turn it is, and how it ends. */

const QUIET_SECONDS = { least: 20, most: 45 };

export function talkOf(world: World, { id, mind }: Body): Talk | undefined {
  const talk = world.level.society.talks[mind?.social.talk ?? ''];
  return talk?.members.includes(id) ? talk : undefined;
}

/** The two speakers stand next to the middle, and listeners a little farther out. */
export function distanceKeptIn(talk: Talk, { id }: Body): number {
  return talk.members.indexOf(id) < 2 ? 1 : 2;
}

export function isInPosition(talk: Talk, body: Body): boolean {
  return stepsBetween(body, talk) <= distanceKeptIn(talk, body);
}

/** Nobody speaks until the two have met. */
export function speakerIn(world: World, talk: Talk): Body | undefined {
  if (talk.broken !== null) return world.crowd.get(talk.broken.lastWord);
  const pair = world.bodiesOf(talk.members.slice(0, 2));
  return talk.line > 0 || pair.every((body) => isInPosition(talk, body)) ? pair[talk.line % 2] : undefined;
}

export function endTalk(world: World, talk: Talk): void {
  const quiet = ticks(world.random.getUniformInt(QUIET_SECONDS.least, QUIET_SECONDS.most));
  for (const { mind } of world.bodiesOf(talk.members)) {
    if (mind !== null) Object.assign(mind.social, { talk: null, talkativeAt: world.now + quiet });
  }
  delete world.level.society.talks[talk.members[0] ?? ''];
}

/** Ends a conversation early, because of what has happened to one of its speakers. The other has the last word. */
export function breakOff(world: World, talk: Talk, cause: string | undefined, byPlayer: boolean): void {
  if (talk.broken !== null) return;
  talk.broken = { at: world.now, byPlayer, lastWord: talk.members.find((id) => id !== cause) ?? null };
  for (const { mind } of world.bodiesOf(talk.members)) if (mind !== null) mind.social.saying = null;
}

/** A player speaks to someone, who leaves off talking to anyone else. */
export function accost(world: World, body: Body): void {
  const talk = talkOf(world, body);
  if (talk !== undefined) breakOff(world, talk, body.id, true);
}

function finishLine(world: World, talk: Talk, speaker: Body): void {
  const conversation = world.content.conversation[talk.conversation];
  talk.line++;
  if (talk.line < (conversation?.lines.length ?? 0)) return;
  const { heard } = world.level.society;
  if (partyHears(world, speaker)) heard[talk.conversation] = (heard[talk.conversation] ?? 0) + 1;
  const guest = world.crowd.get(talk.members[1])?.mind;
  if (guest && conversation?.routine !== undefined) guest.social.routine = { id: conversation.routine, step: 0 };
  endTalk(world, talk);
}

/** A word to whoever has joined or broken in comes before the next line. */
export function speak(thought: Thought, memory: Memory): NodeStatus {
  const { world, self } = thought;
  const talk = talkOf(world, self);
  const conversation = world.content.conversation[talk?.conversation ?? ''];
  if (talk === undefined || conversation === undefined || speakerIn(world, talk) !== self) return 'failure';
  beSeen(thought, 'talking');
  if (memory.until === undefined) {
    const newcomer = world.crowd.get(talk.newcomer);
    const toNewcomer = newcomer && (newcomer.team === 'party' ? conversation.greeting : conversation.welcome);
    const text = talk.broken === null ? (toNewcomer ?? conversation.lines[talk.line]) : conversation.interrupted;
    const partner = world.crowd.get(talk.members.find((id) => id !== self.id));
    face(self, newcomer ?? partner ?? talk);
    memory.isAside = Number(toNewcomer !== undefined);
    const isNews = world.level.society.heard[conversation.id] === undefined;
    memory.until = text === undefined ? world.now : sayAloud(world, self, text, isNews);
    talk.newcomer = null;
    talk.movedOnAt = world.now;
  }
  if (world.now < memory.until) return 'running';
  if (talk.broken !== null) endTalk(world, talk);
  else if (memory.isAside === 0) finishLine(world, talk, self);
  return 'success';
}
