import { aimAtCell } from '../../game/battle/fighting.ts';
import type { Command } from '../../game/commands/commands.ts';
import { refuse } from '../../world/answer.ts';
import { isAimed } from '../../world/battle/areas.ts';
import { artsOf, landingOfArt, whyNotAim, whyNotArt } from '../../world/battle/arts.ts';
import { isExposed } from '../../world/battle/shapes.ts';
import { attackOf, talentOf } from '../../world/bodies/stats.ts';
import type { Art, Item } from '../../world/content/battle.ts';
import { foresee, foreseeAnswers } from '../../world/effects/applying.ts';
import type { Landing } from '../../world/effects/landing.ts';
import { selfLanding } from '../../world/effects/landing.ts';
import { castOf } from '../../world/effects/recipients.ts';
import { describeEffects } from '../../world/effects/wording.ts';
import type { Cell } from '../../world/grid/geometry.ts';
import { sameCell } from '../../world/grid/geometry.ts';
import type { Foreseen } from '../../world/ground/foresight.ts';
import { foreseeStriking } from '../../world/ground/foresight.ts';
import { landingOfThing } from '../../world/ground/things.ts';
import { bagItems, countOf } from '../../world/items/bag.ts';
import { hasSeen, partySees } from '../../world/party/knowledge.ts';
import type { Body } from '../../world/state.ts';
import { landingOf, landingsOfThrow, THROWING_RANGE } from '../../world/stealth/throwing.ts';
import type { World } from '../../world/world.ts';
import { describeArt, describeThrow } from '../wording/effect-words.ts';

/** What a player can aim at a cell, and what would come of it. */

export interface Preview {
  cells: readonly Cell[];
  changes: Foreseen[];
  /** The foes whose threats it would end. */
  answers: Body[];
}

export interface Missile {
  title: string;
  about: string;
  range: number;
  command(at: Cell): Command;
  /** Why it cannot go there, or will not get there, in words. */
  obstacle(at: Cell): string | undefined;
  landings(at: Cell): Landing[];
}

function thrown(world: World, body: Body, item: Item | undefined): Missile {
  return {
    title: item === undefined ? 'Throw a bolt' : `Throw: ${item.name} × ${countOf(world, item.id)}`,
    about: (item && describeThrow(world, item, body)) || item?.about || 'Foes who hear it land will go and look.',
    range: THROWING_RANGE,
    command: (at) => ({ type: 'throw', at, ...(item && { item: item.id }) }),
    obstacle: (at) => (sameCell(landingOf(world, body, at), at) ? undefined : 'It will hit a wall and fall short.'),
    landings: (at) => landingsOfThrow(world, body, landingOf(world, body, at), item),
  };
}

function read(world: World, body: Body, scroll: Item): Missile {
  return {
    title: `Read: ${scroll.name} × ${countOf(world, scroll.id)}`,
    about: describeEffects(world.content, scroll.effects, attackOf(world, body)),
    range: THROWING_RANGE,
    command: (at) => ({ type: 'use', item: scroll.id, at }),
    obstacle: (at) => (isExposed(world.terrain, body, at) ? undefined : refuse('no-line').message),
    landings: (at) => [{ ...selfLanding(body, scroll.effects, at), isDecisive: true }],
  };
}

export function missileOfArt(world: World, body: Body, art: Art, command: Missile['command']): Missile {
  return {
    title: art.name,
    about: describeArt(world, art, body),
    range: isAimed(art) || art.shape === 'ally' ? art.range : 0,
    command,
    obstacle: (at) => {
      const aim = aimAtCell(world, body, art, at);
      const reason = (art === talentOf(world.content, body) ? whyNotAim : whyNotArt)(world, body, art, aim);
      return reason === null ? undefined : refuse(reason).message;
    },
    landings: (at) => [landingOfArt(world, body, art, aimAtCell(world, body, art, at))],
  };
}

/** Bolts never run out, and come first. */
export function missilesOf(world: World, body: Body): { items: Missile[]; arts: Missile[] } {
  const ofType = (wanted: Item['type']): Item[] => bagItems(world).filter(({ type }) => type === wanted);
  return {
    items: [
      ...[undefined, ...ofType('throwable')].map((item) => thrown(world, body, item)),
      ...ofType('scroll').map((scroll) => read(world, body, scroll)),
    ],
    arts: artsOf(world, body).map((art, slot) => missileOfArt(world, body, art, (at) => ({ type: 'art', slot, at }))),
  };
}

/** Only what the party has seen is shown. */
export function previewOf(world: World, missile: Missile, at: Cell): Preview {
  const landings = missile.landings(at);
  const isKnown = (cell: Cell): boolean => hasSeen(world, cell);
  const cells = landings.flatMap((landing) =>
    landing.effects.flatMap((effect) => castOf(world, landing, effect)?.cells ?? []),
  );
  const things = landings.flatMap(({ aim }) => landingOfThing(world, aim, undefined) ?? []);
  const struck =
    missile.command(at).type === 'throw'
      ? foreseeStriking(
          world,
          landings.map(({ aim }) => aim),
        )
      : [];
  return {
    cells: cells.filter(isKnown),
    answers: [...landings, ...things]
      .flatMap((landing) => foreseeAnswers(world, landing))
      .filter((foe) => partySees(world, foe)),
    changes: [...struck, ...landings.flatMap((landing) => foresee(world, landing))].filter(isKnown),
  };
}

/** "fire on 14 cells, steam on 2". */
export function changesInWords({ changes }: Preview): string {
  const names = [...new Set(changes.map(({ name }) => name))];
  const countOf = (name: string): number =>
    new Set(changes.filter((each) => each.name === name).map(({ x, y }) => `${x} ${y}`)).size;
  return names.map((name) => `${name} on ${countOf(name)} ${countOf(name) === 1 ? 'cell' : 'cells'}`).join(', ');
}
