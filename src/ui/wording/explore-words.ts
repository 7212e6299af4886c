import type { Landmark } from '../../game/story/landmarks.ts';
import { type Cell, directionTo, squaredDistance, stepsBetween } from '../../world/grid/geometry.ts';
import { knownStairs, riskyFrontier, seenStairs } from '../../world/party/journeys.ts';
import type { Bindings } from '../input/bindings.ts';
import type { SeatView } from '../session/seat-view.ts';
import { uncapitalised } from './names.ts';

/** What exploring says when it calls somewhere, and when it is done. */

const MOST_NAMED = 2;

function nameOf({ type, name }: Landmark): string {
  return type === 'route' ? uncapitalised(name) : name;
}

export function arrivalLine(landmark: Landmark, keys: Bindings): string {
  const key = keys.keyOf('interact');
  return {
    recruit: `You stop by ${landmark.name}, who may join. ${key} talks.`,
    errand: `You stop by ${landmark.name}, who wants a word. ${key} talks.`,
    trader: `You stop by ${landmark.name}, who trades. ${key} shows the wares.`,
    route: `You stop: there is work here. ${key} to ${nameOf(landmark)}.`,
    meeting: `You stop by ${uncapitalised(landmark.name)}. ${key} takes a look.`,
    rest: `You stop at a save point. ${key} rests, once, and heals every wound.`,
    boss: `You stop before ${landmark.name}.`,
    shrine: `You stop at a shrine. ${key} shows its charms.`,
  }[landmark.type];
}

export function exploredLine({ game: { world }, body, keys }: SeatView, left: Landmark[], leadsOn: boolean): string {
  const placed = (name: string, at: Cell): string =>
    `${name} (${stepsBetween(body, at) <= 1 ? 'here' : directionTo(body, at)})`;
  const frontier = riskyFrontier(world, body);
  const rank = ({ type, at }: Landmark): number => (type === 'boss' ? -1 : squaredDistance(at, body));
  const names = [
    ...left
      .toSorted((first, second) => rank(first) - rank(second))
      .map((landmark) => placed(nameOf(landmark), landmark.at)),
    ...(frontier === undefined ? [] : [placed('a way past a hazard or crawlspace', frontier)]),
  ];
  const more = names.length > MOST_NAMED ? ` and ${names.length - MOST_NAMED} more` : '';
  return [
    names.length === 0 ? 'There is nothing left to explore here.' : 'Explored.',
    names.length > 0 && `Left: ${names.slice(0, MOST_NAMED).join(', ')}${more}.`,
    leadsOn && `${keys.keyOf('explore')} leads back.`,
    knownStairs(world, body, '>') === undefined
      ? seenStairs(world, '>').length > 0 && 'The way down is shut.'
      : `${keys.keyOf('stairs-down')} goes to the stairs.`,
  ]
    .filter(Boolean)
    .join(' ');
}
