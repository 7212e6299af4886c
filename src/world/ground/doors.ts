import type { Answer } from '../answer.ts';
import { ACCEPTED, refuse } from '../answer.ts';
import { face } from '../bodies/movement.ts';
import { whyNotAble } from '../bodies/stats.ts';
import { neighbours, OFFSETS, shifted, squaredDistance } from '../grid/geometry.ts';
import type { Body } from '../state.ts';
import type { World } from '../world.ts';
import { putGround } from './reactions.ts';

/** Shuts the open door beside a body. With none, it bars a shut one. */
export function workDoor(world: World, body: Body): Answer {
  const { terrain } = world;
  const unable = whyNotAble(world, body);
  if (unable !== null) return refuse(unable);
  const ahead = shifted(body, OFFSETS[body.facing]);
  const doors = neighbours(body)
    .filter((cell) => "+'".includes(terrain.tileAt(cell)) && terrain.isWalkable(cell))
    .sort((first, second) => squaredDistance(first, ahead) - squaredDistance(second, ahead));
  const door = doors.find((cell) => terrain.tileAt(cell) === "'") ?? doors[0];
  if (door === undefined) return refuse('nothing-here', 'There is no door here to shut or bar.');
  if (world.crowd.at(door) !== undefined) return refuse('blocked', 'Someone is in the doorway.');
  face(body, door);
  if (terrain.tileAt(door) === "'") {
    terrain.setTile(door, '+');
    world.emit({ type: 'door.shut', at: door });
    return ACCEPTED;
  }
  const bar = Object.values(world.content.ground).find(({ barsDoors }) => barsDoors);
  if (bar === undefined) return refuse('nothing-here', 'There is nothing to bar it with.');
  putGround(world, door, bar, body.id);
  world.emit({ type: 'door.barred', at: door });
  return ACCEPTED;
}
