import { creatureOf } from '../../bodies/stats.ts';
import type { Remarks } from '../../content/society.ts';
import { cellOf } from '../../grid/geometry.ts';
import { mixSeed } from '../../random.ts';
import type { Body } from '../../state.ts';
import { ticks } from '../../time.ts';
import type { World } from '../../world.ts';

/** A town is full of small sounds, and below ground a voice carries. */
const EARSHOT = { npc: 7, foe: 12 };

export function partyHears(world: World, speaker: Body): boolean {
  const range = speaker.from === 'npc' ? EARSHOT.npc : EARSHOT.foe;
  return world.crowd.party.some((member) => world.acoustics.carries(speaker, member, range));
}

/** Says something aloud, and gives the time at which it ends. What is not `isNews` stays out of the log. */
export function sayAloud(world: World, speaker: Body, text: string, isNews = true): number {
  const until = world.now + ticks(1.5 + text.length / 22);
  if (speaker.mind !== null) speaker.mind.social.saying = { text, until };
  if (!isNews || !partyHears(world, speaker)) return until;
  if (speaker.from === 'foe') world.emit({ type: 'foe.shouted', body: speaker.id, text, at: cellOf(speaker) });
  else world.emit({ type: 'line.said', who: speaker.id, text, scripted: false });
  return until;
}

/** Says one of the lines that its kind, or else its class, has for an occasion. */
export function remark(world: World, speaker: Body, linesIn: (remarks: Remarks) => string[], isNews = true): void {
  const { content } = world;
  const remarks = content.remarks[speaker.kind] ?? content.remarks[creatureOf(content, speaker).class];
  const lines = remarks === undefined ? [] : linesIn(remarks);
  const text = lines[mixSeed(world.now, speaker.id) % lines.length];
  if (text !== undefined) sayAloud(world, speaker, text, isNews);
}
