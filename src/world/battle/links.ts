import { comboStepOf } from '../companions/arts.ts';
import type { Art } from '../content/battle.ts';
import type { Ground } from '../content/grounds.ts';
import { optionsIn } from '../effects/catalogue.ts';
import { effectsOfArt } from '../effects/short-keys.ts';
import type { Cell } from '../grid/geometry.ts';
import { cellOf, directionTo, OFFSETS, sameCell, shifted } from '../grid/geometry.ts';
import type { Body } from '../state.ts';
import { answersIn } from '../threats/answering.ts';
import type { World } from '../world.ts';
import { cellsOf, isFriendly } from './areas.ts';
import { isArea } from './shapes.ts';
import { wouldTake } from './statuses.ts';

/** What makes one art of a chain attack follow on from those before it. */

/** In a chain attack an art has no range, and lands on its victim whatever its shape. */
export function paintInChain({ terrain }: World, caster: Body, art: Art, victim: Body): Cell[] {
  const area = isArea(art) ? cellsOf(terrain, art, caster, victim).filter((cell) => !sameCell(cell, victim)) : [];
  return [...area, cellOf(victim)];
}

/** Time stands still in a chain attack, so whatever was laid on this tick was laid in it. */
function freshGroundAt({ ground, content, now }: World, cell: Cell): Ground[] {
  return (['floor', 'gas'] as const).flatMap((layer) => {
    const patch = ground.patchAt(cell, layer);
    return (patch?.since === now && content.ground[patch.id]) || [];
  });
}

function groundLink(world: World, caster: Body, art: Art, victim: Body): string | undefined {
  const effects = effectsOfArt(art);
  const answers = answersIn(world.content, effects);
  for (const ground of paintInChain(world, caster, art, victim).flatMap((cell) => freshGroundAt(world, cell))) {
    const element = answers.find((each) => each in ground.meets);
    if (element !== undefined) return `${element} on the ${ground.name.toLowerCase()}`;
  }
  const ways = [
    ...optionsIn(effects, 'push').map(() => directionTo(caster, victim)),
    ...optionsIn(effects, 'pull').map(() => directionTo(victim, caster)),
  ];
  // A boss does not budge, but is ground into whatever is laid round it.
  const ends = ways.map((way) => shifted(victim, OFFSETS[way]));
  const [into] = ends.flatMap((cell) => freshGroundAt(world, cell));
  return into && `into the ${into.name.toLowerCase()}`;
}

/** How an art would follow on, in a few words, if it would. */
export function linkOf(world: World, caster: Body, art: Art, victim: Body | undefined): string | undefined {
  if (victim === undefined || isFriendly(art)) return undefined;
  const step = comboStepOf(world, art);
  return step !== undefined && wouldTake(world, victim, step) ? step.name : groundLink(world, caster, art, victim);
}
