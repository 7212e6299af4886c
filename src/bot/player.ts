import type { Command } from '../game/commands/commands.ts';
import type { Game } from '../game/game.ts';
import { engagedWith } from '../world/battle/aggro.ts';
import { isInReach } from '../world/battle/shapes.ts';
import { canHit } from '../world/battle/weapons.ts';
import { canStepNow } from '../world/bodies/movement.ts';
import { reachOf } from '../world/bodies/stats.ts';
import { nearest, type Reached, trail } from '../world/grid/flood.ts';
import { type Cell, directionTo } from '../world/grid/geometry.ts';
import { foesInSight, hasSeen, knownBodyAt } from '../world/party/knowledge.ts';
import type { Body } from '../world/state.ts';
import type { World } from '../world/world.ts';

export const SKILLS = ['switching', 'ground', 'items', 'builds'] as const;
export type Skill = (typeof SKILLS)[number];

/** A bot's eyes and hands. It gives the commands that a player can, and finds ways only over ground it has seen. */
export class Player {
  readonly game: Game;
  readonly world: World;
  /** Whether the command was accepted. */
  readonly give: (command: Command) => boolean;

  /** Where it is walking in a fight, in order to answer a threat from there. */
  goal: Reached | undefined;
  private readonly without: readonly Skill[];

  constructor(game: Game, give: (command: Command) => boolean, without: readonly Skill[]) {
    this.without = without;
    this.game = game;
    this.world = game.world;
    this.give = give;
  }

  does(skill: Skill): boolean {
    return !this.without.includes(skill);
  }

  get body(): Body {
    return this.game.party.leader;
  }

  get isWalking(): boolean {
    return this.game.host.journey !== null;
  }

  /** The foes in sight that are in the fight, nearest first. */
  get attackers(): Body[] {
    const { world, body } = this;
    return foesInSight(world, body, engagedWith(world, body));
  }

  isSafe(cell: Cell): boolean {
    return this.isOpen(cell) && !this.world.terrain.isHazard(cell);
  }

  isOpen(cell: Cell): boolean {
    const { world } = this;
    const fits = this.body.sneaking || !world.terrain.isCrawlspace(cell);
    return fits && hasSeen(world, cell) && knownBodyAt(world, cell)?.team !== 'foe';
  }

  /** The nearest wanted cell, over hazards only if there is no other way. */
  find(wanted: (cell: Cell) => boolean, within: number = Number.POSITIVE_INFINITY): Reached | undefined {
    const { terrain } = this.world;
    const isGood = (cell: Cell): boolean => wanted(cell) && !terrain.isHazard(cell);
    return (
      nearest(terrain, this.body, isGood, { within, enters: (cell) => this.isSafe(cell) }) ??
      nearest(terrain, this.body, isGood, { within, enters: (cell) => this.isOpen(cell) })
    );
  }

  stepToward(end: Reached | undefined): void {
    const [next] = end === undefined ? [] : trail(end);
    if (next !== undefined && canStepNow(this.world, this.body))
      this.give({ type: 'step', direction: directionTo(this.body, next) });
  }

  walkTo(goal: Cell): boolean {
    return this.give({ type: 'goto', goal, crossesHazards: true }) && this.isWalking;
  }

  sneak(wanted: boolean): void {
    if (this.body.sneaking !== wanted) this.give({ type: 'sneak' });
  }

  attack(foe: Body): void {
    if (this.body.target !== foe.id) this.give({ type: 'target', foe: foe.id });
    if (!this.body.drawn) this.give({ type: 'weapon' });
  }
}

/** How a bot differs from the others. Finding the way through a run is common to all. */
export interface Style {
  /** Whether it creeps up on foes that have not noticed it. */
  sneaks: boolean;
  /** Whether it shops, rests its wounded, and leaves a floor whose alarm is high. */
  isPrudent: boolean;
  /** Between fights. */
  prepare(): void;
  /** One tick of a fight against the foes in sight, of which there is at least one. */
  fight(foes: Body[]): void;
  /** One tick of a leader who is down, or of a chain attack. */
  recover(): void;
}

const FARTHEST_CHARGE = 40;

/** Walks to where the driven body can strike a foe, or one of the others if that one is walled in. */
export function closeIn(player: Player, foe: Body, others: readonly Body[]): void {
  const { world, body } = player;
  if (!canStepNow(world, body) || (canHit(world, body, foe) && !world.terrain.isHazard(body))) return;
  const reach = reachOf(world, body);
  const spotFor = (foes: readonly Body[]) =>
    player.find((cell) => foes.some((each) => isInReach(world.terrain, cell, each, reach)), FARTHEST_CHARGE);
  player.stepToward(spotFor([foe]) ?? spotFor(others));
}
