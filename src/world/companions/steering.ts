import type { CompanionConfig } from '../content/settings.ts';
import { type Cell, stepsBetween } from '../grid/geometry.ts';

/** Steering decides and never moves anything. The world finds the paths and does the walking. */

export type OrderMode = 'follow' | 'hold' | 'move';

export interface SteeringState {
  mode: OrderMode;
  target: Cell | null;
  possessed: boolean;
}

export interface SteeringInput {
  /** Seconds since the last step. */
  dt: number;
  ownerPosition: Cell;
  position: Cell;
  velocity: Cell;
  ownerAlive: boolean;
  companionAlive: boolean;
  pathAvailable: boolean;
  /** The way to the waypoint is shut. */
  blocked?: boolean | undefined;
  /** The next cell of a path that the world found. */
  waypoint?: Cell | undefined;
  /** Someone or something to stop for and look at. */
  attentionPosition?: Cell | undefined;
  /** Which way the owner faces, for `followOffset`. Without it the owner faces north. */
  ownerFacing?: Cell | undefined;
  /** How many followers are ahead of it in line. */
  placeInLine?: number | undefined;
  /** The length of the path to `navigationTarget`, where that is not a straight line. */
  pathLength?: number | undefined;
}

export interface Steering {
  /** In cells a second. */
  desiredVelocity: Cell;
  arrived: boolean;
  /** False when the body should be left alone. */
  applySteering: boolean;
  /** Where it wants a path to. */
  navigationTarget: Cell | null;
  needsPath: boolean;
  needsRecovery: boolean;
  lookDirection: Cell | null;
  state: SteeringState;
}

const ON_THE_SPOT = 0.5;

/** A vector one step long, where a diagonal step counts as one. */
function heading(from: Cell, to: Cell): Cell | null {
  const distance = stepsBetween(from, to);
  return distance === 0 ? null : { x: (to.x - from.x) / distance, y: (to.y - from.y) / distance };
}

export function speedOf(velocity: Cell): number {
  return Math.max(Math.abs(velocity.x), Math.abs(velocity.y));
}

/** The point that a follower trails: its owner, shifted by `followOffset`. */
export function anchorOf({ followOffset }: CompanionConfig, owner: Cell, facing: Cell = { x: 0, y: -1 }): Cell {
  const { aside, behind } = followOffset;
  return { x: owner.x - facing.y * aside - facing.x * behind, y: owner.y + facing.x * aside - facing.y * behind };
}

export function trailingDistance(config: CompanionConfig, placeInLine: number): number {
  return config.followDistance + config.perSlotSpacing * placeInLine;
}

export function steer(config: CompanionConfig, state: SteeringState, input: SteeringInput): Steering {
  const { position, ownerPosition } = input;
  const answer: Steering = {
    desiredVelocity: { x: 0, y: 0 },
    arrived: false,
    applySteering: false,
    navigationTarget: null,
    needsPath: false,
    needsRecovery: false,
    lookDirection: null,
    state,
  };
  if (!input.companionAlive || state.possessed || (state.mode === 'follow' && !input.ownerAlive)) return answer;

  answer.applySteering = true;
  answer.needsRecovery = input.ownerAlive && stepsBetween(position, ownerPosition) > config.recoveryDistance;
  const and = (more: Partial<Steering>): Steering => Object.assign(answer, more);
  if (input.attentionPosition !== undefined) return and({ lookDirection: heading(position, input.attentionPosition) });
  const goal = state.mode === 'follow' ? anchorOf(config, ownerPosition, input.ownerFacing) : state.target;
  if (state.mode === 'hold' || goal === null) return and({ arrived: true });

  answer.navigationTarget = { x: goal.x, y: goal.y };
  const distance = input.pathLength ?? stepsBetween(position, goal);
  if (state.mode === 'move' && distance < ON_THE_SPOT)
    return and({ arrived: true, state: { ...state, mode: 'hold', target: null } });

  // One who is walking goes right up to its place, and one who stands allows some slack: no stop and start.
  const gap = state.mode === 'move' ? distance : distance - trailingDistance(config, input.placeInLine ?? 0);
  if (state.mode === 'follow' && gap <= (speedOf(input.velocity) > 0 ? 0 : config.followSlack))
    return and({ arrived: true, lookDirection: heading(position, ownerPosition) });
  if (!input.pathAvailable || input.blocked === true) return and({ needsPath: true });

  const way = heading(position, input.waypoint ?? goal) ?? { x: 0, y: 0 };
  const pace = state.mode === 'follow' && gap > config.catchUpDistance ? config.catchUpSpeed : config.walkSpeed;
  const speed = input.dt > 0 ? Math.min(pace, gap / input.dt) : pace;
  return and({ desiredVelocity: { x: way.x * speed, y: way.y * speed }, lookDirection: way });
}

/**
 * One who was resting in its place takes `followDelay` to set off after its owner. `delayLeft` is how much of that is
 * still to run, in seconds. In the game the member's chart keeps this time instead.
 */
export function afterDelay(
  config: CompanionConfig,
  steering: Steering,
  dt: number,
  delayLeft: number,
): { steering: Steering; delayLeft: number } {
  if (steering.state.mode !== 'follow' || !steering.applySteering) return { steering, delayLeft: 0 };
  if (steering.arrived) return { steering, delayLeft: config.followDelay };
  if (delayLeft < 1e-9) return { steering, delayLeft: 0 };
  return { steering: { ...steering, desiredVelocity: { x: 0, y: 0 } }, delayLeft: Math.max(0, delayLeft - dt) };
}
