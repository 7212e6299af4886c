import { featuresOf, nearestFreeCell, removeFeature } from '../bodies/cells.ts';
import { MOST_BODIES, spawnCreature } from '../bodies/make.ts';
import type { Verbs } from '../content/script.ts';
import { cellOf } from '../grid/geometry.ts';
import { learnOf } from '../minds/senses.ts';
import type { Cue, World } from '../world.ts';

/** What scripts do to the map. */

export function openGates(world: World, name: string): void {
  for (const gate of featuresOf(world, 'gate').filter((each) => each.name === name)) {
    removeFeature(world, gate);
    world.terrain.setTile(gate, "'");
    world.emit({ type: 'gate.opened', at: cellOf(gate) });
  }
}

/** Foes called up by another foe join its fight, and have no post to go back to. */
export function spawnFoes(world: World, { foe, level, count, at }: Verbs['spawn'], cue: Cue): void {
  const caller = world.crowd.foes.find(({ id }) => id === cue.speaker);
  const markers = featuresOf(world, 'marker').filter(({ name }) => name === at);
  for (let index = 0; index < count && world.level.bodies.length < MOST_BODIES; index++) {
    const cell = nearestFreeCell(world, markers[index % markers.length] ?? cue.at);
    if (cell === undefined) return;
    const body = spawnCreature(
      world,
      {
        foe,
        level: level ?? caller?.sheet.level ?? world.crowd.party[0]?.sheet.level,
        squad: caller?.mind?.squad ?? undefined,
      },
      cell,
    );
    if (caller === undefined) continue;
    body.post = null;
    const enemy = world.crowd.get(caller.target);
    if (enemy !== undefined) learnOf(world, body, enemy, enemy);
  }
}
