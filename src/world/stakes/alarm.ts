import { addAggro, engagedWith } from '../battle/aggro.ts';
import { isFreeAndSafe, nearestFreeCell } from '../bodies/cells.ts';
import { MOST_BODIES, spawnCreature } from '../bodies/make.ts';
import { areEnemies, foeOf } from '../bodies/stats.ts';
import type { Alarm, AlarmStep } from '../content/stakes.ts';
import { flood } from '../grid/flood.ts';
import type { Cell } from '../grid/geometry.ts';
import { cellOf, stepsBetween } from '../grid/geometry.ts';
import { callAliens } from '../minds/backstage/director.ts';
import { hint, stimulate } from '../minds/senses.ts';
import { partySees } from '../party/knowledge.ts';
import { packLeadersOn, packOf } from '../places/packs.ts';
import { pickWeighted } from '../random.ts';
import type { Body } from '../state.ts';
import { ticks } from '../time.ts';
import type { World } from '../world.ts';
import { ALARM_STEP, alarmOf, raiseAlarmByTime, stepOf } from './meter.ts';

/** What the steps of an alarm bring, and how a floor that is roused behaves. */

/** How far off a squad sets out, in steps. */
const SETS_OUT = { nearest: 18, farthest: 40 };
const DIN = { every: ticks(4), loudness: 8, forEachStep: 3 };
const FEUD_WITHIN = 4;

function ownPack(world: World): string[] {
  const { content, level, random } = world;
  const kind = pickWeighted(
    random,
    packLeadersOn(content, content.floor[level.id] ?? { depth: level.depth, favours: [] }),
  );
  return kind === undefined ? [] : packOf(kind, random);
}

/** Out of sight, and as near to the wanted distance as the map allows. */
function startingPlace(world: World, leader: Body): Cell | undefined {
  const { terrain, random } = world;
  const unseen = flood(terrain, leader, {
    within: SETS_OUT.farthest,
    enters: (cell) => !terrain.isHazard(cell) && !terrain.isCrawlspace(cell),
  }).filter((cell) => isFreeAndSafe(world, cell) && !partySees(world, cell));
  return random.getItem(unseen.filter(({ steps }) => steps >= SETS_OUT.nearest)) ?? unseen.at(-1);
}

function send(world: World, { as, foes }: AlarmStep['sends'][number], squad: string, leader: Body): void {
  const start = startingPlace(world, leader);
  const level = world.content.floor[world.level.id]?.level ?? leader.sheet.level;
  for (const foe of foes.length > 0 ? foes : ownPack(world)) {
    const cell = start && nearestFreeCell(world, start);
    if (cell === undefined || world.level.bodies.length >= MOST_BODIES) return;
    const body = spawnCreature(world, { foe, level, squad, sent: as }, cell);
    body.post = as === 'patrol' ? cellOf(leader) : null;
    if (body.mind !== null) body.mind.alertness = 'aggressive';
  }
}

function shutDoors(world: World): void {
  const { terrain, crowd } = world;
  for (const cell of terrain.cells())
    if (terrain.tileAt(cell) === "'" && crowd.at(cell) === undefined) terrain.setTile(cell, '+');
  world.emit({ type: 'doors.shut' });
}

function bring(world: World, alarm: Alarm, leader: Body): void {
  const step = ++world.level.alarm.step;
  const { sends, shutsDoors, callsAlien, script } = stepOf(alarm, step);
  world.emit({ type: 'alarm.rose', step });
  for (const [index, squad] of sends.entries()) send(world, squad, `alarm-${step}-${index}`, leader);
  if (shutsDoors) shutDoors(world);
  if (callsAlien) callAliens(world, leader);
  world.scriptCalls.push({ script, speaker: null, at: cellOf(leader) });
}

/** A fight is heard farther with each step, so that one draws in the next. */
function carryDin(world: World, leader: Body): void {
  const loudness = DIN.loudness + DIN.forEachStep * world.level.alarm.step;
  for (const foe of world.crowd.foes) {
    const isIdle = foe.target === null && !foeOf(world.content, foe)?.boss && foe.partOf === null;
    if (foe.mind !== null && isIdle && world.acoustics.carries(leader, foe, loudness))
      hint(world, foe.mind, 'heard-combat', leader, 1);
  }
}

/** Squads of different kinds that meet in one fight turn on each other. */
function startFeuds(world: World, leader: Body): void {
  const fighters = engagedWith(world, leader).filter(({ mind }) => mind?.squad);
  for (const foe of fighters) {
    const rival = fighters.find(
      (other) =>
        other.alliance !== foe.alliance &&
        other.mind?.squad !== foe.mind?.squad &&
        stepsBetween(other, foe) <= FEUD_WITHIN &&
        !areEnemies(foe, other),
    );
    if (rival === undefined) continue;
    world.crowd.setHunts(foe, [...foe.hunts, rival.alliance]);
    for (const [one, other] of [
      [foe, rival],
      [rival, foe],
    ] as const)
      addAggro(world, one, other, 2 * Math.max(1, ...Object.values(one.aggro)));
    world.emit({ type: 'foes.feuded', body: foe.id, with: rival.id });
  }
}

/** Call it once a second. */
export function advanceAlarm(world: World, leader: Body): void {
  const alarm = alarmOf(world);
  const { level, crowd, charts } = world;
  for (const foe of leader.hiding === null ? crowd.foes : [])
    if (foe.mind?.placement.sent === 'hunter' && foe.hp > 0) stimulate(world, foe, 'heard-combat', leader, 1);
  if (alarm === undefined) return;
  raiseAlarmByTime(world);
  if (level.alarm.meter >= (level.alarm.step + 1) * ALARM_STEP) bring(world, alarm, leader);
  if (!charts.playerParty().inBattle) return;
  if (world.now % DIN.every === 0) carryDin(world, leader);
  startFeuds(world, leader);
}
