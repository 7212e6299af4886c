import { artsOf, whyNotAim, whyNotArt } from '../../world/battle/arts.ts';
import { BAR, gaugeOf } from '../../world/battle/gauge.ts';
import { isExposed } from '../../world/battle/shapes.ts';
import { likeliestAim, readyTalentOf } from '../../world/battle/talents.ts';
import { isAble } from '../../world/bodies/stats.ts';
import { upgradesOnOffer } from '../../world/builds/upgrades.ts';
import type { Cell } from '../../world/grid/geometry.ts';
import { DIRECTIONS, OFFSETS, shifted } from '../../world/grid/geometry.ts';
import { bagItems, roomFor } from '../../world/items/bag.ts';
import { canWear } from '../../world/items/gear.ts';
import { whyNotSwallow } from '../../world/items/herbs.ts';
import { shrineBeside } from '../../world/items/shrines.ts';
import { priceOf, saleable, stockOf, traderBeside } from '../../world/items/trade.ts';
import { hasAbility, interactionFor } from '../../world/party/interaction.ts';
import { crossesHazard, knownStairs, wayTo, wayToExplore } from '../../world/party/journeys.ts';
import { foesInSight, knownBodyAt } from '../../world/party/knowledge.ts';
import type { Body } from '../../world/state.ts';
import { whyNotThrow } from '../../world/stealth/throwing.ts';
import { calledFor } from '../battle/called-for.ts';
import { chainChoices, mayChain } from '../battle/chain.ts';
import { aimOf } from '../battle/fighting.ts';
import { switchFacts, whyNotSwitch } from '../party/switching.ts';
import { whyLocked } from '../routes/snapshots.ts';
import { openPoints } from '../routes/stations.ts';
import { hasHandsFull, routeAtHand } from '../routes/working.ts';
import type { GameState } from '../state.ts';
import { openChoice, optionsOf } from '../story/choices.ts';
import type { Command } from './commands.ts';
import { isTimely } from './commands.ts';

/** Lists the commands that would be accepted now. It asks the rules' own tests, and changes nothing. */

const when = (holds: boolean, ...commands: Command[]): Command[] => (holds ? commands : []);

function walks(game: GameState, body: Body): Command[] {
  const { world, party } = game;
  const isOpen = (cell: Cell): boolean =>
    world.terrain.canStep(body, cell) &&
    (body.sneaking || !world.terrain.isCrawlspace(cell)) &&
    knownBodyAt(world, cell)?.team !== 'foe';
  const leadsTo = (tile: '<' | '>'): boolean => {
    const goal = knownStairs(world, body, tile);
    const path = goal && wayTo(world, body, goal, false);
    return path !== undefined && !crossesHazard(world, body, path);
  };
  return [
    ...DIRECTIONS.flatMap((direction) => when(isOpen(shifted(body, OFFSETS[direction])), { type: 'step', direction })),
    ...when(!party.inBattle && wayToExplore(world, body) !== undefined, { type: 'explore' }),
    ...when(leadsTo('>'), { type: 'stairs', way: 'down' }),
    ...when(leadsTo('<'), { type: 'stairs', way: 'up' }),
    ...when(!(body.sneaking && world.terrain.isCrawlspace(body)), { type: 'sneak' }),
    ...when(mayInteract(game, body), { type: 'interact' }),
  ];
}

function mayInteract({ world, party }: GameState, body: Body): boolean {
  const type = hasAbility(world, body, 'interact') ? interactionFor(world, body)?.type : undefined;
  if (type === 'revive') return gaugeOf(world, body) >= BAR;
  return type !== undefined && !(party.inBattle && ['shrine', 'meeting', 'rest'].includes(type));
}

function casts(game: GameState, body: Body): Command[] {
  const { world, party } = game;
  if (hasHandsFull(game, body)) return [];
  const arts = artsOf(world, body).flatMap((art, slot) =>
    art.shape === 'ally'
      ? party.bodies.flatMap((ally) =>
          when(whyNotArt(world, body, art, ally) === null, { type: 'art', slot, ally: ally.id }),
        )
      : when(whyNotArt(world, body, art, aimOf(world, body, art)) === null, { type: 'art', slot }),
  );
  const talent = readyTalentOf(world, body);
  const isAimed = talent !== undefined && whyNotAim(world, body, talent, likeliestAim(world, body, talent)) === null;
  return [...arts, ...when(isAimed, { type: 'talent' })];
}

function uses({ world, party }: GameState, body: Body): Command[] {
  const foes = foesInSight(world, body);
  return bagItems(world).flatMap((item) => {
    const use = { type: 'use', item: item.id } as const;
    if (item.type === 'herb')
      return party.bodies.flatMap((each) =>
        when(whyNotSwallow(world, each, item) === undefined, { ...use, who: each.id }),
      );
    if (item.type === 'scroll') return when(isExposed(world.terrain, body, body), use);
    return foes.flatMap((foe) =>
      when(item.type === 'throwable' && whyNotThrow(world, body, foe) === undefined, { ...use, who: foe.id }),
    );
  });
}

function switches(game: GameState): Command[] {
  const facts = switchFacts(game, game.host);
  const members = game.party.active
    .slice(1)
    .filter((member) => whyNotSwitch(game, game.host, { type: 'switch.to', member, facts }) === undefined);
  const called = calledFor(game, game.host)?.member.id ?? '';
  return [
    ...members.map((member): Command => ({ type: 'switch.to', member })),
    ...when(members.includes(called), { type: 'switch.called' }),
  ];
}

function chainSteps(game: GameState): Command[] {
  const { party } = game;
  if (!party.isChaining)
    return when(mayChain(game, party) && party.leader.sheet.arts.length > 0, { type: 'chain.begin' });
  return [
    ...chainChoices(game, party).map(({ caster, slot }): Command => ({ type: 'chain.cast', member: caster.id, slot })),
    { type: 'chain.end' },
  ];
}

function outfits({ world, party }: GameState, body: Body): Command[] {
  const trader = traderBeside(world, body);
  const charms = shrineBeside(world, body)?.charms ?? [];
  return [
    { type: 'equip.best' },
    ...party.roster.flatMap((member) =>
      upgradesOnOffer(world, member).map(({ id }): Command => ({ type: 'upgrade', member, upgrade: id })),
    ),
    ...party.active.flatMap((member) => [
      ...bagItems(world).flatMap((item) =>
        when(canWear(world, member, item), { type: 'equip', member, item: item.id }),
      ),
      ...charms.map((item): Command => ({ type: 'charm.take', item, member })),
    ]),
    ...(trader === undefined ? [] : stockOf(world, trader)).flatMap((item) =>
      when(priceOf(world, item) <= world.state.bolts && roomFor(world, item.id) > 0, { type: 'buy', item: item.id }),
    ),
    ...(trader === undefined ? [] : saleable(world)).map(({ id }): Command => ({ type: 'sell', item: id })),
  ];
}

function routeWork(game: GameState, body: Body): Command[] {
  const place = routeAtHand(game, body);
  if (place === undefined) return [];
  const { route, point } = place;
  if (route.participant(body.id) !== undefined) return [{ type: 'route.press' }, { type: 'route.release' }];
  return when(whyLocked(game, route) === null && openPoints(route).includes(point), { type: 'route.press' });
}

/** The host's. Those that take any cell or text, such as `goto`, are too many to list. */
export function acceptedCommands(game: GameState): Command[] {
  const { world, party, host } = game;
  if (world.state.outcome !== null) return [];
  const body = game.drivenBy(host);
  const choice = openChoice(game);
  const candidates: Command[] = [
    { type: 'stop' },
    ...(isAble(world, body)
      ? [...walks(game, body), ...routeWork(game, body), ...casts(game, body), ...uses(game, body)]
      : []),
    ...when(body.hp > 0, { type: 'weapon' }),
    ...foesInSight(world, body).map(({ id }): Command => ({ type: 'target', foe: id })),
    ...switches(game),
    ...chainSteps(game),
    ...(party.inBattle ? [] : outfits(game, body)),
    ...(choice === undefined ? [] : optionsOf(game, choice)).map((_, index): Command => ({ type: 'choose', index })),
    ...when(party.chart.context.newcomer !== null && !party.isWiping, { type: 'admit', replacing: null }),
  ];
  return candidates.filter(({ type }) => isTimely(game, host, type));
}
