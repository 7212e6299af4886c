import type { Game } from '../../game/game.ts';
import { routeSnapshot } from '../../game/routes/snapshots.ts';
import { bandOfWanderer } from '../../game/wanderers/joining.ts';
import { isReady } from '../../world/battle/arts.ts';
import { chargeOf } from '../../world/battle/talents.ts';
import { featuresAt } from '../../world/bodies/cells.ts';
import { creatureOf, foeOf, maxHpOf, physiqueOf, roleOf, talentOf } from '../../world/bodies/stats.ts';
import type { Ground } from '../../world/content/grounds.ts';
import { percent } from '../../world/effects/entry.ts';
import { describeEffects } from '../../world/effects/wording.ts';
import type { Cell } from '../../world/grid/geometry.ts';
import { TILES } from '../../world/grid/tiles.ts';
import { hasSeen, isPlayingDead, knownBodyAt, partySees } from '../../world/party/knowledge.ts';
import type { Body, Feature, Seat } from '../../world/state.ts';
import { guardOf, threatOf } from '../../world/threats/guarding.ts';
import type { World } from '../../world/world.ts';
import type { Bindings } from '../input/bindings.ts';
import { bottomToTop } from '../map/ground.ts';
import { mayJoin } from '../session/situation.ts';
import { describeItem } from './effect-words.ts';
import { bearingOf, occupationOf } from './foe-words.ts';
import { followedGambit } from './gambit-words.ts';
import { intentOf } from './intent-words.ts';
import { capitalised, identify, levelOf } from './names.ts';
import { offerWords, wayWords } from './stakes-words.ts';
import { statusesOf } from './status-words.ts';
import { answersInWords, threatHeading } from './threat-words.ts';
import { ventNote } from './vent-words.ts';
import { DOINGS } from './wanderer-words.ts';

const TILE_NOTES: Record<string, string> = {
  '+': 'Walk into it to open it.',
  '~': 'It blocks walking, but not sight.',
  '=': 'It blocks walking and shots, but not sight.',
  '%': 'It blocks walking, but not sight.',
  '"': 'Foes see less far into it. It burns.',
  _: 'Only those who sneak fit in.',
  '^': 'It hurts whoever stands on it.',
  '|': 'Something else opens it.',
};

function defencesOf({ content }: World, body: Body): string {
  const { resists, immune } = physiqueOf(content, body);
  const elements = Object.entries(resists).map(([element, share]) =>
    share >= 1
      ? `immune to ${element}`
      : `takes ${percent(Math.abs(share))} ${share < 0 ? 'more' : 'less'} from ${element}`,
  );
  const words = [
    ...elements,
    ...immune.map((status) => `immune to ${content.status[status]?.name}`),
    foeOf(content, body)?.small && 'small enough to drown',
  ].filter(Boolean);
  return words.length === 0 ? '' : `${capitalised(words.join(', '))}.`;
}

/** The topmost ground that was laid there, as far as the party can tell. */
export function groundSeenAt(world: World, cell: Cell): Ground | undefined {
  const laid = world.ground
    .at(cell)
    .filter(({ tile, seconds }) => tile === undefined && (seconds === 0 || partySees(world, cell)));
  return laid.find(({ harmful }) => harmful) ?? laid[0];
}

function talentNote(world: World, body: Body): string | undefined {
  const talent = talentOf(world.content, body);
  return (
    talent &&
    `${talent.name} is ${isReady(world, body, talent) ? 'ready' : `${percent(chargeOf(world, body, talent))} charged`}`
  );
}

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
  if (body.from === 'member')
    return [
      heading,
      [intentOf(game, body, viewer), followedGambit(world, body), talentNote(world, body), defencesOf(world, body)]
        .filter(Boolean)
        .join('. '),
    ];
  const threat = threatOf(world, body);
  if (threat !== undefined)
    return [
      `${heading} · ${threatHeading(game, body)}`,
      `${threat.about} With a talent, an item or the ground, ${answersInWords(threat)}.`,
    ];
  const doing = occupationOf(world, body);
  const { awareness = 'unaware', mood = 'neutral' } = body.mind ?? {};
  const mind = body.target === null ? capitalised(awareness) : `Hunting ${identify(game, body.target).name}`;
  return [
    body.from === 'foe'
      ? `${heading} · ${mind}${mood === 'neutral' ? '' : `, ${mood}`}${bearingOf(body)}${doing}`
      : heading + doing,
    [
      body.partOf && `Part of ${identify(game, body.partOf.whole).name}.`,
      guardOf(world, body) < 1 && 'Guarded from blows just now.',
      body.summoned && `Called by ${identify(game, body.summoned.by).name}.`,
      creatureOf(world.content, body).about,
      mayJoin(game, body) && `May join as ${offerWords(world, world.content.npc[body.kind]?.recruit?.member ?? '')}.`,
      defencesOf(world, body),
    ]
      .filter(Boolean)
      .join(' '),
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
  if (feature.type === 'savePoint') {
    const rest = world.isAtRisk
      ? feature.rested
        ? ' Its one rest is spent.'
        : ' It gives one rest, which heals every wound.'
      : '';
    return ['Save point', `Step on it to save${feature.respawn ? ', and to wake here after a defeat' : ''}.${rest}`];
  }
  const meeting = feature.type === 'meeting' ? content.meeting[feature.meeting] : undefined;
  if (meeting !== undefined) return [meeting.name, meeting.about];
  const way = feature.type === 'stairs' ? wayWords(world, feature.to) : undefined;
  if (feature.type === 'stairs' && way !== undefined)
    return [`Stairs down to ${way}`, content.floor[feature.to]?.about ?? ''];
  const item = feature.type === 'item' ? content.item[feature.item] : undefined;
  if (item !== undefined) return [`${item.name} · ${describeItem(content, item, keys)}`, item.about];
  const recruit =
    feature.type === 'trigger' && !party.roster.includes(feature.trigger.recruit ?? '')
      ? content.member[feature.trigger.recruit ?? '']
      : undefined;
  if (recruit !== undefined)
    return [
      `${recruit.name} · ${recruit.role} · waiting to join`,
      `${recruit.about} ${capitalised(offerWords(world, recruit.id))}.`,
    ];
  const scenery = feature.type === 'scenery' ? content.scenery[feature.scenery] : undefined;
  const struck = scenery?.struck && ` Struck: ${describeEffects(content, scenery.struck.effects)}.`;
  return scenery === undefined ? [] : [scenery.name, scenery.about + (struck ?? '')];
}

/** What the party knows of a cell: a heading and a line. */
export function describeCell(game: Game, cell: Cell, viewer: Seat, keys: Bindings): string[] {
  const { world } = game;
  if (!hasSeen(world, cell)) return ['Unseen', 'Nobody has been near enough to see.'];
  const body = knownBodyAt(world, cell);
  if (body !== undefined) return describeBody(game, body, viewer, keys);
  const ground = groundSeenAt(world, cell);
  const isBare = featuresAt(world, cell).every((feature) => describeFeature(game, feature, keys).length === 0);
  if (ground !== undefined && isBare)
    return [[ground.name, describeEffects(world.content, ground.effects)].filter(Boolean).join(' · '), ground.about];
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
