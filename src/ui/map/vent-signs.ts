import { BOLD } from '../../terminal/cell-grid.ts';
import { isInReach } from '../../world/battle/shapes.ts';
import { cellsAround } from '../../world/grid/geometry.ts';
import { LUNGE } from '../../world/minds/backstage/springing.ts';
import { hasSeen } from '../../world/party/knowledge.ts';
import { ticks } from '../../world/time.ts';
import type { World } from '../../world/world.ts';
import type { Viewport } from './viewport.ts';

const LINGERS = ticks(0.7);
/** Two frames each, since none of it may be told by colour alone. */
const SIGNS = {
  crawl: { frames: ['((', '))'], colour: 0xb890ff },
  rattle: { frames: ['*!', '!*'], colour: 0xff6048 },
  drip: { frames: ["*'", '*,'], colour: 0xb4f060 },
};

/** Marks where the party last heard something in the ducts. What made the sound is never drawn. */
export function paintVentSigns(world: World, view: Viewport): void {
  for (const { mind } of world.crowd.backstage) {
    const sound = mind?.stalking?.sound;
    if (!sound || world.now - sound.at > LINGERS) continue;
    const { frames, colour } = SIGNS[sound.kind];
    const { terrain } = world;
    for (const cell of sound.kind === 'crawl' ? [] : cellsAround(sound, LUNGE)) {
      if (terrain.isWalkable(cell) && hasSeen(world, cell) && isInReach(terrain, sound, cell, LUNGE))
        view.tint(cell, colour, 0.16);
    }
    view.tint(sound, colour, 0.2);
    [...(frames[Math.floor(world.now / 6) % 2] ?? '')].forEach((character, column) => {
      view.write(view.indexOf(sound, column), character, colour, BOLD);
    });
  }
}
