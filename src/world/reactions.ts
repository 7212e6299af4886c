import { workCharms } from './charms/rules.ts';
import { salvage } from './items/trade.ts';
import { noteMoment } from './story/banter.ts';
import type { World } from './world.ts';

/** Lets charms, salvage and banter answer the new events. What a charm does sets off no charm, so none can loop. */
export function react(world: World): void {
  const { events, answered } = world;
  if (answered === events.length) return;
  for (const event of events.slice(answered)) workCharms(world, event);
  for (const event of events.slice(answered)) {
    salvage(world, event);
    noteMoment(world, event);
  }
  world.answered = events.length;
}
