import { bestHerbFor, swallow } from '../items/herbs.ts';
import type { Body } from '../state.ts';
import type { World } from '../world.ts';
import { wandererOf } from './register.ts';

/** A wanderer carries a few herbs of its own. */

export function hasRoomFor(world: World, body: Body, item: string): boolean {
  const herbs = wandererOf(world, body.id)?.herbs;
  return (
    herbs !== undefined && herbs.length < world.settings.wanderers.herbs && world.content.item[item]?.type === 'herb'
  );
}

export function takeOwnHerb(world: World, body: Body): void {
  const herbs = wandererOf(world, body.id)?.herbs ?? [];
  const herb = bestHerbFor(
    world,
    body,
    herbs.flatMap((id) => world.content.item[id] ?? []),
  );
  if (herb !== undefined && swallow(world, body, herb).ok) herbs.splice(herbs.indexOf(herb.id), 1);
}
