import { holds } from '../game/story/conditions.ts';
import { isInReach } from '../world/battle/shapes.ts';
import { featuresOf } from '../world/bodies/cells.ts';
import { creatureOf, reachOf } from '../world/bodies/stats.ts';
import { nearest } from '../world/grid/flood.ts';
import { type Cell, directionTo, sameCell, stepsBetween } from '../world/grid/geometry.ts';
import type { Interaction } from '../world/party/interaction.ts';
import { interactionFor } from '../world/party/interaction.ts';
import { worthExploring } from '../world/party/journeys.ts';
import { hasSeen, isPlayingDead, partySees, threatsInSight } from '../world/party/knowledge.ts';
import { streamFrom } from '../world/random.ts';
import { ALARM_STEP } from '../world/stakes/meter.ts';
import { restingPlaces, woundsOfParty } from '../world/stakes/wounds.ts';
import type { Body } from '../world/state.ts';
import { shop } from './building.ts';
import type { Player } from './player.ts';
import type { RouteWorker } from './route-worker.ts';
import { isDreaded } from './wary.ts';

const POUNCE = 5;
/** A prudent bot makes for the stairs once the alarm is here, and rests at once with this many wounds. */
const LEAVES_AT = 2.7 * ALARM_STEP;
const RESTS_WITH = 5;

interface Sighting extends Cell {
  level: string;
}

/** Finds a bot's way through a run: it meets everyone, sees everything, hunts what it has seen, and goes down. */
export class Explorer {
  private readonly player: Player;
  private readonly routes: RouteWorker;
  private readonly isPrudent: boolean;
  /** Where each foe and townsperson was last seen. */
  private readonly foes = new Map<string, Sighting>();
  private readonly folk = new Map<string, Sighting>();
  /** How the quests stood when each was last spoken to. They may have more to say once that changes. */
  private readonly heard = new Map<string, string>();
  private patrols = 0;
  /** The level on which it last found nothing left to do but look again. */
  exhausted: string | null = null;

  constructor(player: Player, routes: RouteWorker, isPrudent: boolean) {
    this.isPrudent = isPrudent;
    this.routes = routes;
    this.player = player;
  }

  look(): void {
    const { world } = this.player;
    const sighting = ({ x, y }: Cell): Sighting => ({ x, y, level: world.level.id });
    for (const foe of world.crowd.foes) {
      if (!partySees(world, foe) || creatureOf(world.content, foe).oblivious) continue;
      if (!isDreaded(world, foe) && !isPlayingDead(world, foe)) this.foes.set(foe.id, sighting(foe));
    }
    for (const npc of world.crowd.npcs) if (partySees(world, npc)) this.folk.set(npc.id, sighting(npc));
    for (const [id, cell] of this.here(this.foes)) {
      const foe = world.crowd.get(id);
      if (partySees(world, cell) && (foe === undefined || !sameCell(foe, cell) || isPlayingDead(world, foe)))
        this.foes.delete(id);
    }
  }

  /** The foe in sight that it can get at soonest, if that is a few steps' work. Farther ones are hunted. */
  prey(): Body[] {
    const { player } = this;
    const { world, body } = player;
    const foes = threatsInSight(world, body).filter((foe) => !isDreaded(world, foe));
    const within = (cell: Cell): Body[] =>
      foes.filter((foe) => isInReach(world.terrain, cell, foe, reachOf(world, body)));
    const spot = foes.length === 0 ? undefined : player.find((cell) => within(cell).length > 0, POUNCE);
    return spot === undefined ? [] : within(spot);
  }

  /** Sets out for whatever is next. */
  goOn(): void {
    const { player } = this;
    const isPressed = this.isPrudent && player.world.level.alarm.meter >= LEAVES_AT;
    if (this.rest(RESTS_WITH) || this.talk() || this.meet() || (isPressed && (this.rest(1) || this.descend()))) return;
    if ((!isPressed && this.hunt()) || player.give({ type: 'explore' }) || this.hunt()) return;
    if (this.routes.seek() || this.rest(1) || this.descend() || this.venture()) return;
    this.exhausted = player.world.level.id;
    this.patrol();
  }

  /** Goes to where a foe was last seen. */
  hunt(): boolean {
    const { player } = this;
    const cells = this.here(this.foes).map(([, cell]) => cell);
    if (cells.length === 0) return false;
    const spot = player.find((cell) => cells.some((other) => stepsBetween(other, cell) <= 1));
    return spot !== undefined && player.walkTo(spot);
  }

  private here(sightings: Map<string, Sighting>): [string, Sighting][] {
    return [...sightings].filter(([, { level }]) => level === this.player.world.level.id);
  }

  private talk(): boolean {
    const { player } = this;
    const { world, body } = player;
    const { quests } = world.state;
    const story = JSON.stringify([
      quests,
      Object.keys(quests).filter((quest) => quests[quest] === 'active' && holds(player.game, { 'quest-met': quest })),
    ]);
    for (const [id, cell] of this.here(this.folk)) {
      if (this.heard.get(id) === story) continue;
      const spot = player.find((each) => stepsBetween(each, cell) === 1);
      if (spot !== undefined && spot.steps > 0 && player.walkTo(spot)) return true;
      const npc = world.crowd.get(id);
      const interaction = interactionFor(world, body);
      if (npc !== undefined && interaction?.type === 'talk' && stepsBetween(body, npc) === 1) {
        // With two beside it, walking into the one that it wants turns it to face them.
        if (interaction.body !== npc && !this.heard.has(`turned:${id}:${story}`)) {
          this.heard.set(`turned:${id}:${story}`, story);
          return player.give({ type: 'step', direction: directionTo(body, npc) });
        }
        player.give({ type: 'interact' });
        if (this.isPrudent) shop(player);
      }
      this.heard.set(id, story);
      return true;
    }
    return false;
  }

  /** Goes where exploring by itself does not: over hazards and through crawlspaces. */
  private venture(): boolean {
    const { player } = this;
    const { world, body } = player;

    const isStairs = (cell: Cell): boolean => world.terrain.tileAt(cell) === '>';
    const isNew = worthExploring(world, body);
    const goal = nearest(world.terrain, body, (cell) => isStairs(cell) || isNew(cell), {
      enters: (cell) => hasSeen(world, cell),
    });
    if (goal === undefined) return false;
    if (player.walkTo(goal)) return true;
    player.sneak(true);
    return player.walkTo(goal);
  }

  /** Walks up to a place, and there does what the interact key would, if that is the wanted thing. */
  private use(place: Cell | undefined, wanted: Interaction['type']): boolean {
    const { player } = this;
    const { world, body } = player;
    if (place === undefined) return false;
    if (!sameCell(place, body)) return player.walkTo(place);
    return interactionFor(world, body)?.type === wanted && player.give({ type: 'interact' });
  }

  private meet(): boolean {
    const { world } = this.player;
    return this.use(
      featuresOf(world, 'meeting').find((each) => hasSeen(world, each)),
      'meeting',
    );
  }

  private rest(wounds: number): boolean {
    const { world } = this.player;
    const isDue = this.isPrudent && woundsOfParty(world) >= wounds;
    return (
      isDue &&
      this.use(
        restingPlaces(world).find((each) => hasSeen(world, each)),
        'rest',
      )
    );
  }

  /** Of the ways that it knows, the calmest if it is short of wakes, and otherwise the seed's whim. */
  private descend(): boolean {
    const { world } = this.player;
    const { seed, wakes } = world.state;
    const dread = ({ to }: { to: string }): number =>
      streamFrom(seed, 'way', to).getUniform() +
      (this.isPrudent && (wakes ?? 2) < 2 ? (world.content.floor[to]?.danger ?? 0) : 0);
    const known = featuresOf(world, 'stairs').filter(
      (each) => world.terrain.tileAt(each) === '>' && hasSeen(world, each),
    );
    return known.toSorted((first, second) => dread(first) - dread(second)).some((stairs) => this.use(stairs, 'stairs'));
  }

  /** With nothing left to do, it looks over the ground again for whatever has wandered off. */
  private patrol(): void {
    const { player } = this;
    const { terrain } = player.world;
    const ground = [...terrain.cells()].filter((cell) => terrain.isWalkable(cell) && player.isSafe(cell));
    // A prime stride scatters its goals without drawing on any random stream.
    const goal = ground[(++this.patrols * 7919) % Math.max(1, ground.length)];
    if (goal !== undefined) player.walkTo(goal);
  }
}
