import { addAggro, huntersOf, retarget, shedAggro } from '../../battle/aggro.ts';
import { changeGauge, FULL_GAUGE, gaugeOf } from '../../battle/gauge.ts';
import { attackOf, foeOf, roleOf } from '../../bodies/stats.ts';
import { number, whole } from '../../content/fields.ts';
import type { Cell } from '../../grid/geometry.ts';
import { CARDINALS, cellsAround, OFFSETS, shifted } from '../../grid/geometry.ts';
import { remember } from '../../grid/sight.ts';
import { foreseeMeeting } from '../../ground/foresight.ts';
import { meet } from '../../ground/reactions.ts';
import { shatter } from '../../ground/things.ts';
import { scorch } from '../../minds/backstage/fire.ts';
import { makeNoise } from '../../minds/noise.ts';
import { jolt } from '../../minds/reflexes.ts';
import { raiseAlarm } from '../../stakes/meter.ts';
import type { Body } from '../../state.ts';
import type { World } from '../../world.ts';
import { always, causeOfCast, effect, harmTo, percent, total } from '../entry.ts';

/** How badly a foe needs turning from whom it hunts. */
function urgencyOf(world: World, foe: Body): number {
  const prey = world.crowd.get(foe.target);
  const role = prey && roleOf(world.content, prey);
  if (prey === undefined || role === 'defender') return 0;
  return role === 'healer' ? 40 : 12;
}

export const MIND_EFFECTS = {
  taunt: effect({
    about: "Draws a lump of aggro, as a multiple of the user's attack.",
    options: number(0.01),
    onBody: ({ world, user }, power, body) => {
      if (user === undefined || body.mind === null) return;
      addAggro(world, body, user, power * attackOf(world, user));
      retarget(world, body, true);
    },
    words: () => 'taunts',
    worth: ({ world, recipients }) =>
      recipients.some((foe) => foeOf(world.content, foe)?.dreadful)
        ? { harm: Number.NEGATIVE_INFINITY }
        : { taunt: total(recipients, (foe) => urgencyOf(world, foe)) },
  }),
  'shed-aggro': effect({
    about: 'Every foe forgets that share of its aggro for them.',
    options: number(0.01, 1),
    onBody: ({ world }, share, body) => {
      for (const foe of world.crowd.roused) shedAggro(world, foe, body, (foe.aggro[body.id] ?? 0) * share);
    },
    words: (share, { isBrief }) => (isBrief ? 'sheds aggro' : `sheds ${percent(share)} aggro`),
    worth: ({ world, recipients }) => ({ shed: total(recipients, (body) => huntersOf(world, body).length) }),
  }),
  blast: effect({
    about: 'Staggers a foe, however little harm it does, and shatters the glass beside its cells.',
    options: always,
    onBody: ({ world, user, aim }, _always, body) => jolt(world, body, user ?? aim, 0),
    once: ({ world, cells }) => {
      for (const cell of cells) for (const way of CARDINALS) shatter(world, shifted(cell, OFFSETS[way]));
    },
    words: () => 'staggers',
    worth: (plan) => harmTo(plan, () => 0.2),
  }),
  flame: effect({
    about: "Lights the ground, and adds that much to an alien's retreat gauge, even in the ducts overhead.",
    options: number(0.01, 1),
    once: (cast, heat) => {
      const { world, user, recipients, cells } = cast;
      if (user !== undefined) scorch(world, user, heat, [...recipients], [...cells]);
      meet(world, cells, 'fire', causeOfCast(cast));
    },
    answers: () => ['fire'],
    foresee: ({ world, cells }) => foreseeMeeting(world, cells, 'fire'),
    words: () => 'lights the ground',
    worth: (plan) => harmTo(plan, (body) => Number(foeOf(plan.world.content, body)?.class === 'alien')),
  }),
  noise: effect({
    about: 'Makes a noise that carries that many cells, where it is aimed.',
    options: whole(1, 40),
    once: ({ world, aim, user }, loudness) =>
      makeNoise(world, aim, { name: 'boom', loudness, sense: 'heard-combat', by: user ?? null }),
    words: () => 'loud',
    worth: () => ({}),
  }),
  alarm: effect({
    about: "Raises the floor's alarm, on which a step is 100. Below 0 it lowers it, as far as its last step.",
    options: number(-1000, 1000),
    once: ({ world }, amount) => raiseAlarm(world, amount),
    words: (amount) => `${amount > 0 ? '+' : ''}${amount} alarm`,
    worth: () => ({}),
  }),
  reveal: effect({
    about: 'Maps the floor within that many cells of where it is aimed.',
    options: whole(1, 200),
    once: ({ world, aim }, radius) => {
      const { terrain, level } = world;
      const isOpen = (cell: Cell): boolean => terrain.tileAt(cell) !== '#';
      for (const cell of cellsAround(aim, radius))
        if (terrain.contains(cell) && cellsAround(cell, 1).some(isOpen)) remember(level.seen, terrain.indexOf(cell));
      world.knownDistances.forget();
    },
    words: (radius) => `maps ${radius} cells round`,
    worth: () => ({}),
  }),
  gauge: effect({
    about: "Adds to the user's party gauge, where a bar is 100. Below 0 it is a price.",
    options: number(-300, 300),
    once: ({ world, user }, amount) => user && changeGauge(world, user, amount),
    words: (amount) => `${amount > 0 ? '+' : ''}${amount} gauge`,
    worth: ({ world, user }, amount) => ({
      buff: Number(amount > 0 && user !== undefined && gaugeOf(world, user) < FULL_GAUGE),
    }),
  }),
};
