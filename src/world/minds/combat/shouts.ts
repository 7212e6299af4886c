import { creatureOf } from '../../bodies/stats.ts';
import { cellOf, stepsBetween } from '../../grid/geometry.ts';
import { mixSeed } from '../../random.ts';
import { NEVER, ticks } from '../../time.ts';
import type { World } from '../../world.ts';
import type { Mind } from '../mind.ts';
import type { Thought } from '../node.ts';
import { learnOf } from '../senses.ts';
import { sayAloud } from '../social/speech.ts';
import type { Notice } from './state.ts';

const SHOUT_CARRIES = 14;
/** A notice is worded only when it is news, and small talk waits for a lull. */
const NEWS_AFTER = ticks(10);
const LULL = ticks(4);
const SMALL_TALK: readonly Notice[] = ['entered-cover', 'advancing', 'lost-sense', 'heard-backstage'];
/** These tell the squad whom it is about, and where. */
const POINTING: readonly Notice[] = ['warning', 'attacking'];

/** Says something aloud. With no `text` it is a wordless call. */
export function shout({ world, self, mind }: Thought, text: string | null): void {
  if (text !== null) sayAloud(world, self, text, false);
  for (const mate of [self, ...world.crowd.squad(mind.squad)]) if (mate.mind) mate.mind.tactics.shoutAt = world.now;
  if (world.crowd.party.some((member) => world.acoustics.carries(self, member, SHOUT_CARRIES)))
    world.emit({ type: 'foe.shouted', body: self.id, text, at: cellOf(self) });
}

/** Calls out one of its kind's lines for a notice. With none, it gives a wordless call if there is anyone to hear. */
export function shoutAbout(thought: Thought, notice: Notice): void {
  const { world, self, mind } = thought;
  const isSmallTalk = SMALL_TALK.includes(notice);
  // One shout at a time: the first of a think is the one that matters.
  if (mind.tactics.shoutAt === world.now || (isSmallTalk && world.now - mind.tactics.shoutAt < LULL)) return;
  const { shouts, warnings } = creatureOf(world.content, self);
  const lines = shouts[notice] ?? [];
  // The choice of words leaves the world's dice alone.
  const text = lines[mixSeed(world.now, self.id) % lines.length];
  const hasOtherWords = notice === 'warning' && warnings.length > 0;
  if (text !== undefined || (!hasOtherWords && world.crowd.squad(mind.squad).length > 1)) shout(thought, text ?? null);
}

export function giveNotice(world: World, mind: Mind, notice: Notice): void {
  mind.notices[notice] = world.now;
  for (const mate of world.crowd.squad(mind.squad)) if (mate.mind !== null) mate.mind.notices[notice] = world.now;
}

export function notifySquad(thought: Thought, notice: Notice): void {
  const { world, self, mind, target } = thought;
  const isNews = world.now - (mind.notices[notice] ?? NEVER) > NEWS_AFTER;
  giveNotice(world, mind, notice);
  if (notice === 'suspicious-warning') mind.social.calledOutAt = world.now;
  if (POINTING.includes(notice) && target !== undefined) {
    for (const mate of world.crowd.squad(mind.squad))
      if (mate !== self && stepsBetween(self, mate) <= SHOUT_CARRIES)
        learnOf(world, mate, target, mind.lastSensed ?? self);
  }
  if (isNews) shoutAbout(thought, notice);
}
