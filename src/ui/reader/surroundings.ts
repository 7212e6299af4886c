import { calledFor } from '../../game/battle/called-for.ts';
import { aimOf } from '../../game/battle/fighting.ts';
import { artsOf, whyNotArt } from '../../world/battle/arts.ts';
import { BAR, gaugeOf } from '../../world/battle/gauge.ts';
import { readyTalentOf, threateningFoes } from '../../world/battle/talents.ts';
import { targetOf } from '../../world/battle/weapons.ts';
import { creatureOf, maxHpOf } from '../../world/bodies/stats.ts';
import type { ThreatDefinition } from '../../world/content/threats.ts';
import { percent } from '../../world/effects/entry.ts';
import {
  type Cell,
  cellsAround,
  DIRECTIONS,
  OFFSETS,
  sameCell,
  shifted,
  squaredDistance,
} from '../../world/grid/geometry.ts';
import { thingAt } from '../../world/ground/things.ts';
import { waitingRecruits } from '../../world/party/interaction.ts';
import { hasSeen, partySees } from '../../world/party/knowledge.ts';
import { woundsOfParty } from '../../world/stakes/wounds.ts';
import type { Body, Feature } from '../../world/state.ts';
import { threatOf } from '../../world/threats/guarding.ts';
import type { Session } from '../session/session.ts';
import { mayJoin } from '../session/situation.ts';
import { describeCell, groundSeenAt } from '../wording/look-words.ts';
import { capitalised, identify, identityOf } from '../wording/names.ts';
import { nextAlarmOf } from '../wording/stakes-words.ts';
import { statusesOf, withoutSeconds } from '../wording/status-words.ts';
import { answersInWords, callInWords, threatHeading } from '../wording/threat-words.ts';

/** What the map and its panels show, as sentences. Each stands alone, since only those that change are said. */

const MOST_FOES = 5;
const MOST_THINGS = 4;
const WORTH_NAMING = new Set<Feature['type']>(['item', 'stairs', 'savePoint', 'route', 'meeting']);

/** "3 east 1 north", which is also the way to walk there. */
export function wayTo(from: Cell, to: Cell): string {
  const leg = (steps: number, back: string, on: string): string[] =>
    steps === 0 ? [] : [`${Math.abs(steps)} ${steps < 0 ? back : on}`];
  return [...leg(to.x - from.x, 'west', 'east'), ...leg(to.y - from.y, 'north', 'south')].join(' ') || 'here';
}

function conditionOf({ game, body: driven }: Session, body: Body): string {
  const name = `${body === driven ? 'You, ' : ''}${identify(game, body.id).name}`;
  // A status's seconds would have the line said again at every turn.
  const statuses = statusesOf(game, body).map(({ text }) => withoutSeconds(text));
  return `${name}: ${[body.hp <= 0 ? 'down' : `${body.hp} of ${maxHpOf(game.world, body)} HP`, ...statuses].join(', ')}.`;
}

function footingOf({ game: { world }, body }: Session): string[] {
  const doomed = world.crowd.foes.flatMap(({ windUp }) => windUp?.cells ?? []);
  const isDoomed = (cell: Cell): boolean => doomed.some((each) => sameCell(each, cell));
  const ways = (holds: (cell: Cell) => boolean): string =>
    DIRECTIONS.filter((way) => holds(shifted(body, OFFSETS[way]))).join(', ');
  const isOpen = (cell: Cell): boolean => world.terrain.isWalkable(cell);
  const isHarmful = (cell: Cell): boolean => isDoomed(cell) || world.terrain.isHazard(cell);
  const [open, shut, harmful] = [ways(isOpen), ways((cell) => !isOpen(cell)), ways(isHarmful)];
  const safe = ways((cell) => isOpen(cell) && !isHarmful(cell) && world.crowd.at(cell) === undefined);
  const walls = shut === '' ? 'Open all round.' : shut.length < open.length ? `Blocked: ${shut}.` : `Open: ${open}.`;
  if (isHarmful(body))
    return [
      `${isDoomed(body) ? 'A heavy attack is about to land on you!' : 'The ground here hurts!'} Safe: ${safe || 'no cell next to you'}.`,
    ];
  return harmful === '' ? [walls] : [walls, `Dangerous: ${harmful}.`];
}

function landmarksOf({ game, party, body, seat, keys }: Session): string[] {
  const { world } = game;
  const nearest = <Place extends Cell>(places: Place[], count: number): Place[] =>
    places.sort((first, second) => squaredDistance(first, body) - squaredDistance(second, body)).slice(0, count);
  const strangers = world.level.bodies.filter(
    (each) => each.team !== 'party' && !each.backstage && partySees(world, each),
  );
  const target = targetOf(world, body);
  // A training dummy is scenery until it is fought.
  const foes = strangers.filter(
    (each) => each.team === 'foe' && (each === target || !creatureOf(world.content, each).oblivious),
  );
  const recruits = waitingRecruits(world, body).filter((each) => hasSeen(world, each));
  const things: Cell[] = [
    // Bystanders move at every turn, and would drown out a fight.
    ...strangers.filter((each) => !party.inBattle && !foes.includes(each)),
    ...world.crowd.party.filter((each) => each !== body && each.hp <= 0),
    ...recruits,
    ...world.level.features.filter(
      (each) =>
        (WORTH_NAMING.has(each.type) || thingAt(world, each)?.feature === each) &&
        partySees(world, each) &&
        world.crowd.at(each) === undefined,
    ),
  ];
  const heading = (cell: Cell): string => describeCell(game, cell, seat, keys)[0] ?? '';
  // What the map tells by a sign beside the letter.
  const markOn = (thing: Cell): string => {
    const other = strangers.find((each) => each === thing);
    if (other?.team === 'wanderer') return ', a wanderer';
    const isWilling = other === undefined ? recruits.some((each) => each === thing) : mayJoin(game, other);
    return isWilling ? ', who may join' : '';
  };
  return [
    ...nearest(foes, MOST_FOES).map(
      (foe) => `${foe === target ? 'Target: ' : ''}${heading(foe)}, ${wayTo(body, foe)}.`,
    ),
    ...(foes.length > MOST_FOES ? [`${foes.length} foes are in sight.`] : []),
    ...(foes.length === 0 ? ['No foe is in sight.'] : []),
    ...nearest(things, MOST_THINGS).map(
      (thing) => `${heading(thing).split(' · ')[0]}${markOn(thing)}, ${wayTo(body, thing)}.`,
    ),
  ];
}

/** Each kind of ground near by, at its nearest cell. */
function groundsOf({ game: { world }, body }: Session): string[] {
  const cells = cellsAround(body, 6)
    .filter((cell) => world.ground.isCovered(cell) && partySees(world, cell))
    .sort((first, second) => squaredDistance(second, body) - squaredDistance(first, body));
  const nearest = new Map(cells.map((cell) => [groundSeenAt(world, cell), cell]));
  return [...nearest].flatMap(([ground, cell]) => (ground ? `${ground.name}, ${wayTo(body, cell)}.` : []));
}

function meansOf({ game: { world }, party, body, keys }: Session): string[] {
  const ready = artsOf(world, body).flatMap((art, slot) =>
    whyNotArt(world, body, art, aimOf(world, body, art)) === null ? `${keys.arts[slot]} ${art.name}` : [],
  );
  const talents = party.bodies.flatMap(
    (member) => readyTalentOf(world, member)?.name.concat(' of ', identityOf(world.content, member).name) ?? [],
  );
  return [
    `Arts ready: ${ready.join(', ') || 'none'}.`,
    `Talents ready: ${talents.join(', ') || 'none'}.`,
    `Gauge: ${Math.floor(gaugeOf(world, body) / BAR)} of 3.`,
  ];
}

function threatsOf({ game, seat, body, keys }: Session): string[] {
  const { world } = game;
  const call = calledFor(game, seat);
  return threateningFoes(world).map((foe) => {
    const threat = threatOf(world, foe) as ThreatDefinition;
    const key = keys.keyOf(call?.member === body ? 'talent' : 'switch-called');
    const remedy = call?.why === 'threat' && call.foe === foe ? ` ${key}: ${callInWords(game, call)}.` : '';
    return `Threat! ${identify(game, foe.id).name}, ${wayTo(body, foe)}: ${threatHeading(game, foe)}. ${capitalised(answersInWords(threat))}.${remedy}`;
  });
}

function stakesOf({ game: { world } }: Session): string[] {
  const next = nextAlarmOf(world);
  const alarm =
    next && `Alarm ${world.level.alarm.step}, ${percent(Math.floor(next.share * 4) / 4)} of the way to ${next.name}.`;
  return [
    ...(alarm === undefined ? [] : [alarm]),
    ...(world.isAtRisk ? [`Wakes: ${world.state.wakes}. Wounds: ${woundsOfParty(world)}.`] : []),
  ];
}

/** The most pressing first. */
export function surroundingsOf(session: Session): string[] {
  const { game, party, body } = session;
  const { name, depth } = game.world.level;
  const stance = body.hiding === null ? (body.sneaking ? ', sneaking' : '') : ', hiding';
  return [
    `${name}, floor ${depth}${stance}.`,
    ...stakesOf(session),
    ...footingOf(session),
    ...threatsOf(session),
    ...party.bodies.map((member) => conditionOf(session, member)),
    ...landmarksOf(session),
    ...groundsOf(session),
    ...(party.inBattle ? meansOf(session) : []),
    `At ${body.x} ${body.y}.`,
  ];
}
