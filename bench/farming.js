// Leaves a party farming with no input, and watches a floor's wanderers for an hour.
// Usage: npm run bench farming [SEEDS] [FLOOR] [MEMBERS]
import { createGame, loadContent } from '../dist/index.js';

const [seeds = 20, depth = 1, size = 4] = process.argv.slice(2).map(Number);
const MINUTE = 60 * 20;
/** Longer than a field takes to refill, with a walk across the floor. */
const STALL = 2 * MINUTE;
const { content } = await loadContent();
const { level } = Object.values(content.floor).find((floor) => floor.depth === depth);

function arrive(seed, members) {
  const game = createGame({ content, seed });
  for (const member of ['bryn', 'tala', 'oswin', 'ferro', 'pike'].slice(0, members - 2))
    game.execute({ type: 'recruit', member });
  for (const who of game.party.roster) game.execute({ type: 'level', who, level });
  game.execute({ type: 'floor', depth });
  return game;
}

function farm(seed) {
  const game = arrive(seed, size);
  const { world, party } = game;
  const row = { seed, kills: 0, level: 0, moves: 0, unannounced: 0, dropped: 0, retreats: 0, wipes: 0, longestLull: 0 };
  const placed = new Set(world.level.features);
  const kills = () => Object.values(world.state.defeated).reduce((total, count) => total + count, 0);
  /** Where this tick's kills fell. A band may make one of its own elsewhere on the same tick. */
  const ourKills = new Set();
  let lastKill = 0;
  let isAnnounced = false;
  game.onEvent((event) => {
    const isOurs = party.active.includes(event.member);
    if (event.type === 'party.roamed' && isOurs) {
      isAnnounced = true;
      row.moves++;
    }
    if (event.type === 'party.retreated' && isOurs) row.retreats++;
    if (event.type === 'foe.defeated' && !event.byBand) ourKills.add(`${event.at.x} ${event.at.y}`);
  });
  game.execute({ type: 'mode', mode: 'farm' });
  for (let tick = 0; tick < 10 * MINUTE; tick++) {
    const wasRoaming = party.brain === 'roaming';
    const before = kills();
    isAnnounced = false;
    ourKills.clear();
    game.tick();
    if (party.brain === 'roaming' && !wasRoaming && !isAnnounced) row.unannounced++;
    const hasKilled = kills() > before;
    if (hasKilled) lastKill = world.state.tick;
    for (const feature of world.level.features) {
      if (feature.type === 'item' && !placed.has(feature) && ourKills.has(`${feature.x} ${feature.y}`)) row.dropped++;
      placed.add(feature);
    }
    row.longestLull = Math.max(row.longestLull, Math.round((world.state.tick - lastKill) / 20));
  }
  return { ...row, kills: kills(), level: party.leader.sheet.level, wipes: world.state.wipes };
}

const rows = Array.from({ length: seeds }, (_, index) => farm(index + 1));
console.log(`${size} members of level ${level} farm floor ${depth} for ten minutes.`);
console.table(rows);

const idle = arrive(1, 2);
const counts = [];
const names = new Set();
for (let tick = 0; tick < 60 * MINUTE; tick++) {
  idle.tick();
  if (tick % 200 !== 0) continue;
  counts.push(idle.world.crowd.wanderers.length);
  for (const { id } of idle.world.crowd.wanderers) names.add(id);
}
const mean = (part) => (part.reduce((total, count) => total + count, 0) / part.length).toFixed(1);
console.log(
  `Over an hour: ${Math.min(...counts)} to ${Math.max(...counts)} wanderers, ${mean(counts.slice(0, 60))} in the first ten minutes and ${mean(counts.slice(-60))} in the last, under ${names.size} names.`,
);
const failed = rows.filter(
  (row) => row.level <= level || row.unannounced + row.dropped > 0 || row.longestLull * 20 > STALL,
);
process.exitCode = failed.length > 0 ? 1 : 0;
