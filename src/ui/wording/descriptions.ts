import type { Game } from '../../machines/game.ts';
import { routeSnapshot } from '../../machines/routes/snapshots.ts';
import { bandOfWanderer } from '../../machines/wanderers/joining.ts';
import { isArea } from '../../world/battle/shapes.ts';
import { featuresAt } from '../../world/bodies/cells.ts';
import { creatureOf, healthOf, maxHpOf, roleOf } from '../../world/bodies/stats.ts';
import type { Art, Item } from '../../world/content/battle.ts';
import type { Content } from '../../world/content/content.ts';
import type { Cell } from '../../world/grid/geometry.ts';
import { TILES } from '../../world/grid/tiles.ts';
import { isPlayingDead } from '../../world/minds/tactics/corpse-trap.ts';
import { hasSeen, partySees } from '../../world/party/vision.ts';
import type { Body, Feature, Seat } from '../../world/state.ts';
import type { Bindings } from '../input/bindings.ts';
import { bottomToTop } from '../map/ground.ts';
import { capitalised, identify, levelOf, secondsIn } from './names.ts';
import { occupationOf } from './social-words.ts';
import { stanceOf } from './tactics-words.ts';
import { ventNote } from './vent-words.ts';
import { DOINGS } from './wanderer-words.ts';

const DOING: Record<string, string> = {
  resting: 'Resting',
  listening: 'Listening',
  following: 'Following {}',
  settling: 'Finding a place to stand',
  holding: 'Holding, as ordered',
  moving: 'Moving, as ordered',
  'coming-to-help': 'Coming to lend a hand',
  helping: 'Lending a hand',
  hiding: 'Hiding',
  guarding: 'Guarding {}',
  returning: 'Coming back to {}',
  'falling-back': 'Falling back to {}',
  attacking: 'Attacking {}',
  positioning: 'Closing on {}',
  dodging: 'Getting clear of a heavy attack',
  reviving: 'Reviving {}',
  healing: 'Healing {}',
};

const WHY: Record<string, string> = {
  'leaders-target': "the leader's target",
  'hunting-me': 'it is on me',
  closest: 'the closest',
  front: 'to hold its front',
  side: 'from its side',
  back: 'from behind',
  range: 'for a clear shot',
  combo: 'the combo is open',
  opener: 'to open a combo',
  'many-hurt': 'several are hurt',
  ailing: 'to cure',
  buff: 'to strengthen',
  guard: 'under attack',
  shed: 'to shake it off',
  taunt: 'to draw it off',
  group: 'they are bunched',
  damage: 'it is ready',
};

/** What a companion is doing and why, in one line: "Healing Bryn: lowest, 24%". */
export function intentOf(game: Game, body: Body, viewer: Seat): string {
  const { world } = game;
  if (body.hp <= 0) return 'Down';
  const seat = game.seatDriving(body.id);
  if (seat !== undefined && seat !== viewer) return `Played by ${seat.visitor?.name ?? 'the host'}`;
  if (body.intent === null) return seat === undefined ? 'Ready' : 'In your hands';
  const { doing, whom, why } = body.intent;
  const art = world.content.art[doing.replace(/^art:/, '')];
  const template = doing.startsWith('art:')
    ? `${art?.name}${whom === null ? '' : ' on {}'}`
    : (DOING[doing] ?? capitalised(doing));
  const patient = world.crowd.get(whom) ?? body;
  const reason = why === 'lowest' ? `lowest, ${Math.round(healthOf(world, patient) * 100)}%` : WHY[why ?? ''];
  return (
    template.replace('{}', whom === null ? 'the party' : identify(game, whom).name) +
    (reason === undefined ? '' : `: ${reason}`)
  );
}

export function statusesOf({ world }: Game, body: Body): { text: string; colour: string }[] {
  return body.statuses
    .flatMap(({ id, until }) => {
      const status = world.content.status[id];
      return status === undefined
        ? []
        : {
            rank: status.combo * 2 + Number(status.harmful),
            text: `${status.name} ${secondsIn(until - world.now)}`,
            colour: status.colour,
          };
    })
    .sort((first, second) => second.rank - first.rank);
}

export function effectsOfItem(content: Content, item: Item, keys: Bindings): string {
  const signed = (value: number, unit: string): string | false =>
    value !== 0 && `${value > 0 ? '+' : ''}${Math.round(value)}${unit}`;
  return [
    signed(item.attack, ' attack'),
    signed(item.defence, ' defence'),
    signed(item.hp, ' HP'),
    signed(item.critical * 100, '% criticals'),
    signed((item.recharge - 1) * 100, '% cooldowns'),
    signed((item.aggro - 1) * 100, '% aggro'),
    item.heal > 0 && `heals ${Math.round(item.heal * 100)}%`,
    item.cures && 'cures',
    item.type === 'throwable' && `thrown with ${keys.keyOf('throw')}`,
    ...item.statuses.map(({ status, seconds }) => `${content.status[status]?.name} for ${seconds} s`),
  ]
    .filter(Boolean)
    .join(', ');
}

export function effectsOfArt(content: Content, art: Art): string {
  return [
    art.power > 0 && `${art.power}× ${isArea(art) ? art.shape : 'hit'}`,
    art.heal > 0 && `${art.heal}× heal`,
    art.taunt > 0 && 'taunt',
    ...art.statuses.map(({ status }) => content.status[status]?.name),
    art.shape === 'party' && 'for all',
    art.cures && 'cures',
    art.shedAggro > 0 && 'sheds aggro',
    art.from !== undefined && `${art.from} bonus`,
  ]
    .filter(Boolean)
    .join(', ');
}

const TILE_NOTES: Record<string, string> = {
  '+': 'Walk into it to open it.',
  '~': 'It blocks walking, but not sight.',
  '=': 'It blocks walking and shots, but not sight.',
  '%': 'It blocks walking, but not sight.',
  '"': 'Foes see less far into it.',
  _: 'Only those who sneak fit in.',
  '^': 'It hurts whoever stands on it.',
  '|': 'Something else opens it.',
};

function describeBody(game: Game, body: Body, viewer: Seat, keys: Bindings): string[] {
  const { world } = game;
  if (isPlayingDead(world, body)) return ['A body, lying very still', 'There is not a mark on it.'];
  const statuses = statusesOf(game, body).map(({ text }) => ` · ${text}s`);
  const heading = `${identify(game, body.id).name} · ${levelOf(world.content, body)} · ${body.hp}/${maxHpOf(world, body)} HP${statuses.join('')}`;
  const band = bandOfWanderer(game, body);
  if (band !== undefined)
    return [
      heading,
      `A wandering ${roleOf(world.content, body)}, ${DOINGS[band.brain]}. ${keys.keyOf('orders')} has the wanderers.`,
    ];
  if (body.from === 'member') return [heading, intentOf(game, body, viewer)];
  const doing = occupationOf(world, body);
  const { awareness = 'unaware', mood = 'neutral' } = body.mind ?? {};
  const mind = body.target === null ? capitalised(awareness) : `Hunting ${identify(game, body.target).name}`;
  return [
    body.from === 'foe'
      ? `${heading} · ${mind}${mood === 'neutral' ? '' : `, ${mood}`}${stanceOf(body)}${doing}`
      : heading + doing,
    creatureOf(world.content, body).about,
  ];
}

function describeRoute(game: Game, target: string, keys: Bindings): string[] {
  const route = game.routes.here.find((each) => each.target === target);
  if (route === undefined) return [];
  const { label, phase, required } = routeSnapshot(game, route);
  const hands = required === 1 ? 'One can do it.' : `It takes ${required}, and companions come by themselves.`;
  return [
    label,
    phase === 'completed' ? 'It is done.' : `Stand beside it and press ${keys.keyOf('interact')}. ${hands}`,
  ];
}

function describeFeature(game: Game, feature: Feature, keys: Bindings): string[] {
  const { world, party } = game;
  if (feature.type === 'route') return describeRoute(game, feature.target, keys);
  const { content } = world;
  if (feature.type === 'locker')
    return ['Locker', `${keys.keyOf('interact')} hides in it. Foes miss you, unless they saw you go in.`];
  if (feature.type === 'savePoint')
    return ['Save point', `Step on it to save${feature.respawn ? ', and to wake here after a defeat' : ''}.`];
  const item = feature.type === 'item' ? content.item[feature.item] : undefined;
  if (item !== undefined) return [`${item.name} · ${effectsOfItem(content, item, keys)}`, item.about];
  const recruit =
    feature.type === 'trigger' && !party.roster.includes(feature.trigger.recruit ?? '')
      ? content.member[feature.trigger.recruit ?? '']
      : undefined;
  if (recruit !== undefined) return [`${recruit.name} · ${recruit.role} · waiting to join`, recruit.about];
  const scenery = feature.type === 'scenery' ? content.scenery[feature.scenery] : undefined;
  return scenery === undefined ? [] : [scenery.name, scenery.about];
}

/** What the party knows of a cell: a heading and a line. */
export function describeCell(game: Game, cell: Cell, viewer: Seat, keys: Bindings): string[] {
  const { world } = game;
  if (!hasSeen(world, cell)) return ['Unseen', 'Nobody has been near enough to see.'];
  const body = world.crowd.at(cell);
  if (body !== undefined && partySees(world, cell)) return describeBody(game, body, viewer, keys);
  const tile = world.terrain.tileAt(cell);
  const name =
    tile === '^'
      ? (world.content.region[world.level.region ?? '']?.hazardName ?? 'Hazard')
      : capitalised(TILES[tile].name);
  return (
    bottomToTop(featuresAt(world, cell))
      .map((feature) => describeFeature(game, feature, keys))
      .findLast((lines) => lines.length > 0) ?? [
      name,
      tile === '*' ? ventNote(world, cell, partySees(world, cell)) : (TILE_NOTES[tile] ?? ''),
    ]
  );
}
