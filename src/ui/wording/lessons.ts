import { calledFor } from '../../game/battle/called-for.ts';
import { mayChain } from '../../game/battle/chain.ts';
import { aimOf } from '../../game/battle/fighting.ts';
import type { Command } from '../../game/commands/commands.ts';
import { isAnyoneFree } from '../../game/party/switching.ts';
import { routeSnapshot } from '../../game/routes/snapshots.ts';
import { huntersOf } from '../../world/battle/aggro.ts';
import { artsOf, whyNotArt } from '../../world/battle/arts.ts';
import { BAR, gaugeOf } from '../../world/battle/gauge.ts';
import { readyTalentOf, threateningFoes } from '../../world/battle/talents.ts';
import { targetOf } from '../../world/battle/weapons.ts';
import { featuresOf } from '../../world/bodies/cells.ts';
import { foeOf, roleOf } from '../../world/bodies/stats.ts';
import { leaningOf } from '../../world/effects/catalogue.ts';
import { effectsOfArt } from '../../world/effects/short-keys.ts';
import type { GameEvent } from '../../world/events.ts';
import { type Cell, cellsAround, stepsBetween } from '../../world/grid/geometry.ts';
import { thingAt } from '../../world/ground/things.ts';
import { interactionFor } from '../../world/party/interaction.ts';
import { seenStairs } from '../../world/party/journeys.ts';
import { foesInSight, isKnown, partySees, threatsInSight } from '../../world/party/knowledge.ts';
import type { Body } from '../../world/state.ts';
import { guardOf } from '../../world/threats/guarding.ts';
import type { RouteKeys } from '../input/route-keys.ts';
import type { SeatView } from '../session/seat-view.ts';
import { mayJoin } from '../session/situation.ts';
import type { Speech } from '../session/speech.ts';
import { capitalised, identify } from './names.ts';
import { answersInWords } from './threat-words.ts';

export interface Learner extends SeatView {
  readonly speech: Speech;
  readonly controls: { readonly routes: RouteKeys };
}

/** An accepted command of the player's, an event, or the pause key, which sends no command. */
export type Deed = Command | GameEvent | { type: 'pause' };

export interface Lesson {
  id: string;
  /** Whether it may be shown in a fight, and over a conversation. */
  isUrgent?: boolean;
  /** Whether there is no getting on without it, so that it stays however long it is ignored. */
  isVital?: boolean;
  /** The hint, if this is the moment for it. Keys are written in braces. */
  hint(session: Learner): string | false | undefined;
  isDoneBy(deed: Deed, session: Learner): boolean;
}

const anyOf =
  (...types: Deed['type'][]): Lesson['isDoneBy'] =>
  ({ type }) =>
    types.includes(type);

function near<Thing extends Cell>({ game, body }: Learner, things: readonly Thing[], steps: number): Thing | undefined {
  return things.find((thing) => stepsBetween(thing, body) <= steps && partySees(game.world, thing));
}

function approach({ game, body, keys }: Learner, other: Body, verb: string): string {
  const [key, { name }] = [keys.keyOf('interact'), identify(game, other.id)];
  return `${stepsBetween(body, other) > 1 ? 'Walk up and press' : 'Press'} {${key}} to ${verb} ${name}.`;
}

function talkedTo({ type }: Deed, { game, body }: Learner): Body | undefined {
  const interaction = type === 'interact' ? interactionFor(game.world, body) : undefined;
  return interaction?.type === 'talk' ? interaction.body : undefined;
}

/** What a newcomer has to learn, most pressing first. */
export const LESSONS: Lesson[] = [
  {
    id: 'fallen',
    isUrgent: true,
    hint: ({ game, seat, body, keys }) =>
      body.hp <= 0 &&
      isAnyoneFree(game, seat) &&
      `You are down. {${keys.keyOf('switch-next')}} takes over someone who stands.`,
    isDoneBy: (deed, { game }) => deed.type === 'party.switched' && game.world.crowd.get(deed.from)?.hp === 0,
  },
  {
    id: 'revive',
    isUrgent: true,
    hint: ({ game, body, party, keys }) => {
      const fallen = party.bodies.find(({ hp }) => hp <= 0);
      if (fallen === undefined || body.hp <= 0 || !party.inBattle || gaugeOf(game.world, body) < BAR) return false;
      return `${identify(game, fallen.id).name} is down. Stand beside them and press {${keys.keyOf('interact')}} to revive.`;
    },
    isDoneBy: (deed, { body }) => deed.type === 'body.revived' && deed.by === body.id,
  },
  {
    id: 'fight',
    isUrgent: true,
    hint: ({ game, body, party, speech, keys }) =>
      (party.inBattle || speech.current === undefined) &&
      threatsInSight(game.world, body).length > 0 &&
      (body.drawn
        ? 'Your weapon is out. Walk up to a foe, and you swing by yourself.'
        : `Walk into a foe to fight it, or press {${keys.keyOf('weapon')}}. You then swing by yourself.`),
    isDoneBy: (deed, { body }) => deed.type === 'body.swung' && deed.body === body.id,
  },
  {
    id: 'art',
    isUrgent: true,
    hint: ({ game: { world }, body, party, keys }) => {
      const arts = party.inBattle ? artsOf(world, body) : [];
      const slot = arts.findIndex(
        (art) =>
          leaningOf(effectsOfArt(art)) === 'harms' && whyNotArt(world, body, art, aimOf(world, body, art)) === null,
      );
      return (
        slot >= 0 && `Press {${keys.arts[slot]}} for ${arts[slot]?.name}, an art. Each takes a moment to recharge.`
      );
    },
    isDoneBy: anyOf('art'),
  },
  {
    id: 'guarded',
    isUrgent: true,
    hint: ({ game, body, keys }) => {
      const target = targetOf(game.world, body);
      const isWasted = target?.threat === null && guardOf(game.world, target) < 1;
      return isWasted && `Your target is guarded by what stands beside it. {${keys.keyOf('target')}} picks another.`;
    },
    isDoneBy: (deed, { game }) =>
      deed.type === 'target' && game.world.crowd.roused.some((foe) => guardOf(game.world, foe) < 1),
  },
  {
    id: 'talent',
    isUrgent: true,
    hint: ({ game: { world }, body, party, keys }) => {
      const talent = party.inBattle && world.level.depth > 0 && readyTalentOf(world, body);
      return (
        talent &&
        `★ is a talent, which only you can use. {${keys.keyOf('talent')}} aims ${talent.name}; again, and it goes.`
      );
    },
    isDoneBy: anyOf('talent'),
  },
  {
    id: 'aim',
    isUrgent: true,
    hint: ({ game: { world }, body, party, keys }) => {
      const foes = party.inBattle ? foesInSight(world, body) : [];
      const cell = foes
        .flatMap((foe) => cellsAround(foe, 1))
        .find((each) => thingAt(world, each) && partySees(world, each));
      return (
        cell !== undefined &&
        `Foes are by the ${thingAt(world, cell)?.kind.name.toLowerCase()}. Hit it: {${keys.keyOf('throw')}} throws a bolt, and {${keys.keyOf('aim')}} aims an art.`
      );
    },
    isDoneBy: (deed) => deed.type === 'throw' || (deed.type === 'art' && deed.at !== undefined),
  },
  {
    id: 'chain',
    isUrgent: true,
    hint: ({ game, party, keys, isVisitor }) =>
      !isVisitor &&
      mayChain(game, party) &&
      `The gauge is full. {${keys.keyOf('chain')}} stops time, and you chain arts together.`,
    isDoneBy: anyOf('chain.begin'),
  },
  {
    id: 'pause',
    isUrgent: true,
    hint: ({ party, pace, keys, isVisitor }) => {
      if (isVisitor || !party.inBattle) return false;
      return pace === 'turn'
        ? `Nothing moves until you do. {${keys.keyOf('pause')}} lets a moment pass.`
        : `{${keys.keyOf('pause')}} pauses, whenever you want time to think.`;
    },
    isDoneBy: anyOf('pause'),
  },
  {
    id: 'gambits',
    isUrgent: true,
    hint: ({ game, party, body, keys, isVisitor }) => {
      const { world } = game;
      const healer =
        party.inBattle &&
        !isVisitor &&
        !world.crowd.roused.some((foe) => foeOf(world.content, foe)?.boss) &&
        party.bodies.find((each) => roleOf(world.content, each) === 'healer');
      const hunters = healer ? huntersOf(world, healer).filter((foe) => isKnown(world, foe)) : [];
      const other = party.bodies.find(
        (each) =>
          each !== body && each !== healer && each.target !== null && hunters.every(({ id }) => id !== each.target),
      );
      return (
        hunters.length > 0 &&
        other &&
        `You could have ${identify(game, other.id).name} guard your healer. {${keys.keyOf('party')}} and then {G} sets how each fights.`
      );
    },
    isDoneBy: anyOf('gambits.set', 'gambits.use'),
  },
  {
    id: 'walk',
    isVital: true,
    isUrgent: true,
    hint: ({ keys }) => `You are the @. Walk with {${keys.walking.replace('Arrows', 'the arrow keys')}}.`,
    isDoneBy: anyOf('step', 'goto', 'run', 'explore'),
  },
  {
    id: 'gate',
    isVital: true,
    hint: (session) => {
      const { game, keys, controls } = session;
      const route = game.routes.here.find(({ points }) => near(session, points, 7) !== undefined);
      const snapshot = route && routeSnapshot(game, route);
      if (snapshot?.phase !== 'idle' || snapshot.required < 2 || snapshot.locked !== null) return false;
      if (!controls.routes.isAtRoute) return `The ¤ takes ${snapshot.required} of you. Go and stand beside it.`;
      const verb = controls.routes.latches || snapshot.pattern !== 'hold' ? 'Press' : 'Hold';
      return `${verb} {${keys.keyOf('interact')}}, and help comes by itself.`;
    },
    isDoneBy: (deed, { body }) =>
      deed.type === 'route.completed' && deed.participants.length > 1 && deed.participants.includes(body.id),
  },
  {
    id: 'sneak',
    hint: ({ game: { world }, body, keys }) =>
      world.level.depth > 0 &&
      threatsInSight(world, body).some(
        (foe) => foe.mind?.awareness === 'unaware' && !foeOf(world.content, foe)?.boss,
      ) &&
      `They have not seen you. {${keys.keyOf('sneak')}} sneaks, and slipping past earns experience.`,
    isDoneBy: anyOf('sneak'),
  },
  {
    id: 'hide',
    hint: (session) =>
      near(session, featuresOf(session.game.world, 'locker'), 3) &&
      `Beside a locker, ∏, press {${session.keys.keyOf('interact')}} to hide from foes who have not seen you.`,
    isDoneBy: (deed, { body }) => deed.type === 'body.hid' && deed.body === body.id,
  },
  {
    id: 'switch',
    hint: ({ party, keys }) =>
      party.active.length > 2 &&
      `You can be any of them. {${keys.keyOf('switch-next')}} takes over the next member, {${keys.keyOf('switch-previous')}} goes back.`,
    isDoneBy: anyOf('party.switched'),
  },
  {
    id: 'recruit',
    hint: (session) => {
      const { game, isVisitor } = session;
      const willing = game.world.crowd.npcs.filter((each) => mayJoin(game, each));
      const npc = isVisitor ? undefined : near(session, willing, 6);
      return npc && `! marks someone who may join. ${approach(session, npc, 'ask')}`;
    },
    isDoneBy: (deed, session) => {
      const { npc } = session.game.world.content;
      // One who joins at once is no longer standing there to be talked to.
      if (deed.type === 'party.joined') return Object.values(npc).some((each) => each?.recruit?.member === deed.member);
      return npc[talkedTo(deed, session)?.kind ?? '']?.recruit !== undefined;
    },
  },
  {
    id: 'talk',
    hint: (session) => {
      const npc = session.isVisitor ? undefined : near(session, session.game.world.crowd.npcs, 3);
      return npc && approach(session, npc, 'talk to');
    },
    isDoneBy: (deed, session) => talkedTo(deed, session) !== undefined,
  },
  {
    id: 'invite',
    hint: (session) => {
      // Guests can wait until the player has fought with the party that they have.
      const isReady = !session.isVisitor && session.preferences.learned.includes('fight');
      const wanderer = isReady ? near(session, session.game.world.crowd.wanderers, 4) : undefined;
      return wanderer && `A wanderer! ${approach(session, wanderer, 'team up with')}`;
    },
    isDoneBy: anyOf('invite', 'fill', 'band.join'),
  },
  {
    id: 'stairs',
    hint: (session) => {
      const { game, keys, isVisitor } = session;
      return (
        !isVisitor &&
        near(session, seenStairs(game.world, '>'), 6) &&
        `Stand on the stairs, >, and press {${keys.keyOf('interact')}} to go down.`
      );
    },
    isDoneBy: (deed) => deed.type === 'floor.entered' && deed.depth > 0,
  },
  {
    id: 'explore',
    hint: ({ game, keys }) =>
      game.world.level.depth > 0 && `{${keys.keyOf('explore')}} explores for you, and stops when something turns up.`,
    isDoneBy: anyOf('explore'),
  },
];

/** The first threat of each kind is taught while it lasts, until the player has answered one. */
export function threatLessons({ game: { world } }: Learner): Lesson[] {
  return Object.values(world.content.threat).map((threat) => ({
    id: `threat-${threat.id}`,
    isUrgent: true,
    isVital: true,
    hint: ({ game, seat, body, keys }) => {
      const foe = threateningFoes(game.world).find((each) => each.threat?.id === threat.id);
      const call = foe && calledFor(game, seat);
      const [talent, switching] = [
        keys.keyOf('talent'),
        call?.member === body ? '' : `{${keys.keyOf('switch-called')}}, then `,
      ];
      const isCalled = call?.why === 'threat' && call.foe === foe;
      const how = threat.answers.some((answer) => answer === 'switch' || answer === 'take-over')
        ? `Press {${keys.keyOf('switch-called')}}.`
        : isCalled
          ? `Press ${switching}{${talent}} twice.`
          : `{${keys.keyOf('throw')}} hits a thing by it.`;
      return foe && `${threat.name}! ${capitalised(answersInWords(threat))}. ${how}`;
    },
    isDoneBy: (deed) => deed.type === 'threat.answered' && deed.threat === threat.id,
  }));
}
