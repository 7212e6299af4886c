// The scene that every measure of drawing uses: seven members in a lit cave, in a fight that never ends.
import { shippedContent } from '../../src/files/content/loading.ts';
import { newGame } from '../../src/game/new-game.ts';
import { ScreenWriter } from '../../src/terminal/screen-writer.ts';
import { Shell } from '../../src/ui/session/shell.ts';
import { Stage } from '../../src/ui/stage.tsx';
import { circleAround } from '../../src/world/battle/shapes.ts';
import { least } from '../../src/world/choose.ts';
import { flood } from '../../src/world/grid/flood.ts';
import { directionTo, neighbours, squaredDistance } from '../../src/world/grid/geometry.ts';

export const TICK = 50;
const SEVEN = ['kael', 'mira', 'bryn', 'oswin', 'tala', 'ferro', 'pike'];

export function cpuOf(work) {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

export function percentile(values, share) {
  return values.toSorted((first, second) => first - second)[
    Math.min(values.length - 1, Math.floor(values.length * share))
  ];
}

/** The floor is too large for any of the screens, and `area` multiplies its cells. The foes neither fall nor fell anyone. */
export function fight({ foes = 8, kinds = ['rat', 'tusker'], area = 1, hasFire = false } = {}) {
  const content = shippedContent();
  for (const kind of kinds) Object.assign(content.foe[kind], { hp: 1e6, attack: 0.1, memorySeconds: 3600, floors: [] });
  const floor = Object.values(content.floor).find(({ depth }) => depth === 1);
  Object.assign(floor, { packs: 0, vaults: 0, wanderers: 0 });
  for (const side of ['width', 'height']) floor[side] = Math.round(floor[side] * Math.sqrt(area * 2));
  content.settings.party.startingRoster = SEVEN;
  const game = newGame(content, { seed: 1 });
  game.execute({ type: 'floor', depth: 1 });
  const { terrain } = game.world;
  const roomAt = (cell) => circleAround(terrain, cell, 6).filter((each) => terrain.isWalkable(each)).length;
  const hall = flood(
    terrain,
    least(flood(terrain, game.party.leader), (cell) => -roomAt(cell)),
  );
  for (const [index, who] of SEVEN.entries()) game.execute({ type: 'place', who, at: hall[index] });
  const ground = flood(terrain, game.party.leader).filter(({ steps }) => steps >= 3);
  for (let index = 0; index < foes; index++)
    game.execute({ type: 'spawn', foe: kinds[index % kinds.length], at: ground[index] });
  if (hasFire) {
    content.ground.fire.seconds = 3600;
    game.execute({ type: 'ground', ground: 'fire', at: ground.find(({ steps }) => steps >= 7), radius: 2 });
  }
  game.execute({ type: 'weapon' });
  return game;
}

/** Plays a game as the terminal does: a beat and a frame every tick, and the panels on every third. */
export function drawn(game, size) {
  let beats = 0;
  const storage = { defaults: {}, slots: () => [], autosave: () => ({ ok: true }) };
  const shell = new Shell({ storage, audience: 'script', clock: () => beats * TICK });
  shell.size = size;
  shell.play({ game, pace: 'real' });
  const stage = new Stage(shell);
  const writer = new ScreenWriter('true');
  const post = { ...game.party.leader };
  /** The leader runs round the fight, so that the map scrolls and the light moves. */
  const circle = () => {
    const { world, party } = game;
    const angle = beats / 20;
    const goal = { x: post.x + 4 * Math.cos(angle), y: post.y + 4 * Math.sin(angle) };
    const open = neighbours(party.leader).filter(
      (cell) => world.terrain.canStep(party.leader, cell) && world.crowd.at(cell)?.team !== 'foe',
    );
    const next = least(open, (cell) => squaredDistance(cell, goal));
    if (next !== undefined) game.execute({ type: 'step', direction: directionTo(party.leader, next) });
  };
  return {
    close: () => stage.close(),
    beat: () => {
      if (beats % 3 === 0) circle();
      beats++;
      shell.session.beat();
    },
    frame: async () => {
      if (beats % 3 === 0) {
        shell.refresh();
        // React renders what a refresh has changed in a task of its own.
        await new Promise((done) => setImmediate(done));
      }
      const grid = stage.frame();
      return { grid, bytes: Buffer.byteLength(writer.changesTo(grid)) };
    },
  };
}

/** The mean CPU of a tick and of a frame in milliseconds, and of a frame's bytes, after a warm-up. */
export async function costOf(game, size, frames, onFrame = () => {}) {
  const player = drawn(game, size);
  const total = { tick: 0, frame: 0, bytes: 0 };
  let steps = 0;
  for (let index = -frames; index < frames; index++) {
    const tick = cpuOf(player.beat);
    const before = process.cpuUsage();
    const { grid, bytes } = await player.frame();
    const { user, system } = process.cpuUsage(before);
    if (index < 0) continue;
    steps += Number(game.party.leader.movedAt >= game.world.now - 1);
    total.tick += tick / frames;
    total.frame += (user + system) / 1000 / frames;
    total.bytes += bytes / frames;
    onFrame(grid);
  }
  player.close();
  if (steps < frames / 4 || !game.party.inBattle) throw new Error('The scene was not a scrolling fight.');
  return total;
}
