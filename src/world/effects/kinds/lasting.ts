import * as z from 'zod';
import { circleAround } from '../../battle/shapes.ts';
import { definition } from '../../content/content.ts';
import { effectList } from '../../content/effects.ts';
import { number, reference, shorthand, whole } from '../../content/fields.ts';
import { scriptSchema } from '../../content/script.ts';
import type { Cell } from '../../grid/geometry.ts';
import { cellOf } from '../../grid/geometry.ts';
import { foreseeLaying } from '../../ground/foresight.ts';
import { layGround } from '../../ground/reactions.ts';
import { ticks } from '../../time.ts';
import type { Cast } from '../entry.ts';
import { causeOfCast, effect } from '../entry.ts';
import { summon, summonsOf } from '../summons.ts';

/** An art may land an art that lands an art, and no more. */
const DEEPEST_ART = 3;
const MOST_ZONES = 50;

const radius = whole(0, 10).optional().describe('Round where it is aimed. Without it, the cells that it lands on.');

function cellsWithin({ world, aim, cells, isSparing }: Cast, radius: number | undefined): Cell[] {
  return radius === undefined || isSparing ? cells.map(cellOf) : circleAround(world.terrain, aim, radius);
}

export const LASTING_EFFECTS = {
  ground: effect({
    about: 'Lays a ground.',
    options: shorthand('ground', z.strictObject({ ground: reference('ground'), radius })),
    once: (cast, { ground, radius }) =>
      layGround(
        cast.world,
        cellsWithin(cast, radius),
        definition(cast.world.content, 'ground', ground),
        causeOfCast(cast),
      ),
    foresee: (cast, { ground, radius }) =>
      foreseeLaying(cast.world, cellsWithin(cast, radius), definition(cast.world.content, 'ground', ground)),
    answers: ({ ground }, content) => {
      const { element } = definition(content, 'ground', ground);
      return element === undefined ? [] : [element];
    },
    words: ({ ground }, { content }) => `lays ${content.ground[ground]?.name.toLowerCase()}`,
    worth: ({ world, recipients, appraise }, { ground }) => {
      const { effects, harmful } = definition(world.content, 'ground', ground);
      return harmful ? { harm: recipients.length } : { ...appraise(effects), harm: 0.2 };
    },
  }),
  zone: effect({
    about: 'Repeats effects on whoever stands in the cells: on enemies if they do harm, and otherwise on friends.',
    options: z.strictObject({
      seconds: number(0.1, 120),
      every: number(0.25, 60).default(1),
      radius,
      effects: effectList.refine((list) => list.length > 0, 'should have an effect'),
    }),
    leaning: ({ effects }) => effects,
    once: (cast, { seconds, every, radius, effects }) => {
      const { world, user, side, source, depth = 0 } = cast;
      if (user === undefined || depth >= DEEPEST_ART || world.level.zones.length >= MOST_ZONES) return;
      const times = { nextAt: world.now + 1, every: ticks(every), until: world.now + ticks(seconds) };
      world.level.zones.push({
        cells: cellsWithin(cast, radius),
        effects: structuredClone(effects),
        user: user.id,
        side,
        source,
        ...times,
      });
    },
    words: ({ seconds, every, effects }, { list, isBrief }) =>
      isBrief ? `a zone for ${seconds} s` : `${list(effects)} every ${every} s for ${seconds} s`,
    worth: ({ appraise }, { seconds, every, effects }) => {
      const { harm = 0, ...rest } = appraise(effects);
      // Nobody stays in it to the end.
      return { ...rest, harm: harm * Math.min(3, seconds / every) };
    },
  }),
  summon: effect({
    about: "Calls up creatures that fight on the user's side, and take no slot. Eight at most serve one caller.",
    options: shorthand(
      'foe',
      z.strictObject({ foe: reference('foe'), seconds: number(1, 600).default(20), count: whole(1, 8).default(1) }),
    ),
    once: ({ world, user, aim }, { foe, seconds, count }) => {
      for (let called = 0; user !== undefined && called < count; called++)
        summon(world, user, foe, seconds, world.terrain.isWalkable(aim) ? aim : user);
    },
    words: ({ foe, seconds, count }, { content }) =>
      `summons ${count > 1 ? `${count} × ` : ''}${content.foe[foe]?.name} for ${seconds} s`,
    worth: ({ world, user }, { count }) =>
      user && summonsOf(world, user).length < count ? { harm: 4 * count, buff: count } : {},
  }),
  art: effect({
    about: 'Lands another art at once, aimed at the same place, whatever its range or cooldown.',
    options: reference('art'),
    once: ({ world, user, aim, recipients: [target], depth = 0 }, art) => {
      if (user !== undefined && depth < DEEPEST_ART)
        world.followUps.push({ follows: definition(world.content, 'art', art), user, aim, target, depth: depth + 1 });
    },
    words: (art, { content }) => `then ${content.art[art]?.name}`,
    worth: () => ({ harm: 1, buff: 1 }),
  }),
  script: effect({
    about: 'Runs story actions, where it is aimed.',
    options: scriptSchema.refine((actions) => actions.length > 0, 'should have an action'),
    once: ({ world, user, aim }, script) =>
      world.scriptCalls.push({ script, speaker: user?.id ?? null, at: cellOf(aim) }),
    words: () => '',
    worth: () => ({}),
  }),
};
