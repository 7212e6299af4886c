import type { Command } from '../machines/commands.ts';
import type { Game } from '../machines/game.ts';
import { engagedWith } from '../world/battle/aggro.ts';
import { canStepNow } from '../world/bodies/movement.ts';
import { nearest, type Reached, trail } from '../world/grid/flood.ts';
import { type Cell, directionTo } from '../world/grid/geometry.ts';
import { foesInSight, hasSeen, knownBodyAt } from '../world/party/knowledge.ts';
import type { Body } from '../world/state.ts';
import type { World } from '../world/world.ts';

/** A bot's eyes and hands. It gives the commands that a player can, and finds ways only over ground it has seen. */
export class Player {
  readonly game: Game;
  readonly world: World;
  /** Whether the command was accepted. */
  readonly give: (command: Command) => boolean;

  constructor(game: Game, give: (command: Command) => boolean) {
    this.game = game;
    this.world = game.world;
    this.give = give;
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
  /** Between fights. */
  prepare(): void;
  /** One tick of a fight against the foes in sight, of which there is at least one. */
  fight(foes: Body[]): void;
  /** One tick of a leader who is down, or of a chain attack. */
  recover(): void;
}
