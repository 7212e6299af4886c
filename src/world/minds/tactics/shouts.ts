import { creatureOf } from '../../bodies/stats.ts';
import { cellOf, stepsBetween } from '../../grid/geometry.ts';
import { mixSeed } from '../../random.ts';
import { NEVER, ticks } from '../../time.ts';
import type { Thought } from '../node.ts';
import { learnOf } from '../senses.ts';
import { sayAloud } from '../social/speech.ts';
import type { Notice } from './state.ts';

const SHOUT_CARRIES = 14;
/** A notice is worded only when it is news, and small talk waits for a lull. */
const NEWS_AFTER = ticks(10);
const LULL = ticks(4);
const SMALL_TALK: readonly Notice[] = ['entered-cover', 'advancing', 'lost-sense'];
/** These tell the squad whom it is about, and where. */
const POINTING: readonly Notice[] = ['warning', 'attacking'];

/** Says something aloud. With no `text` it is a wordless call. */
export function shout({ world, self, mind }: Thought, text: string | null): void {
  if (text !== null) sayAloud(world, self, text, false);
  for (const mate of [self, ...world.crowd.squad(mind.squad)]) if (mate.mind) mate.mind.tactics.shoutAt = world.now;
  if (world.crowd.party.some((member) => world.acoustics.carries(self, member, SHOUT_CARRIES)))
    world.emit({ type: 'foe.shouted', body: self.id, text, at: cellOf(self) });
}

export function notifySquad(thought: Thought, notice: Notice): void {
  const { world, self, mind, target } = thought;
  const isNews = world.now - (mind.notices[notice] ?? NEVER) > NEWS_AFTER;
  const squad = world.crowd.squad(mind.squad);
  mind.notices[notice] = world.now;
  for (const mate of squad) {
    if (mate === self || mate.mind === null || stepsBetween(self, mate) > SHOUT_CARRIES) continue;
    mate.mind.notices[notice] = world.now;
    if (POINTING.includes(notice) && target !== undefined) learnOf(world, mate, target, mind.lastSensed ?? self);
  }
  // One shout at a time: the first of a think is the one that matters.
  if (
    !isNews ||
    mind.tactics.shoutAt === world.now ||
    (SMALL_TALK.includes(notice) && world.now - mind.tactics.shoutAt < LULL)
  )
    return;
  const lines = creatureOf(world.content, self).shouts[notice] ?? [];
  // The choice of words leaves the world's dice alone.
  const text = lines[mixSeed(world.now, self.id) % lines.length];
  if (text !== undefined || (notice === 'attacking' && squad.length > 1)) shout(thought, text ?? null);
}
