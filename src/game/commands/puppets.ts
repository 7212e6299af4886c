import { ACCEPTED, type Answer, refuse } from '../../world/answer.ts';
import type { Direction } from '../../world/grid/geometry.ts';
import { readTree } from '../../world/minds/grammar.ts';
import { switchesOf } from '../../world/minds/inspecting.ts';
import { shutDownCritically } from '../../world/minds/reflexes.ts';
import { puppetOf, revealFrom } from '../../world/party/knowledge.ts';
import type { Seat } from '../../world/state.ts';
import type { GameState } from '../state.ts';

/** The developer's two ways into a mind: taking its body, and flipping the switches of its tree. */

/** Naming nobody, or the seat's own member, lets go. */
export function takePuppet(game: GameState, seat: Seat, who: string | undefined): Answer {
  const { world } = game;
  if (who === undefined || who === game.drivenBy(seat).id) {
    delete seat.puppet;
    return ACCEPTED;
  }
  const body = world.crowd.get(who);
  if (body === undefined) return refuse('unknown-member', `Nobody called "${who}" is on this map.`);
  if (body.mind === null || (body.from !== 'foe' && world.charts.isBound(who)))
    return refuse('no-ability', `"${who}" is not run by a tree.`);
  const { nodeIds } = readTree(world.content.tree, body.mind.tree);
  if (!nodeIds.includes('player-controller') && !nodeIds.includes('move-with-gamepad'))
    return refuse('no-ability', `The tree "${body.mind.tree}" takes no keys; begin it with the subtree "basics".`);
  if (body.backstage) return refuse('no-ability', `"${who}" is in the vents.`);
  seat.puppet = { body: who, step: null };
  seat.journey = null;
  shutDownCritically(world, body);
  revealFrom(world, body);
  return ACCEPTED;
}

/** Gives a step to the seat's puppet, and says whether it has one. */
export function stepPuppet({ world }: GameState, seat: Seat, direction: Direction): boolean {
  const body = puppetOf(world, seat);
  if (body === undefined) return false;
  seat.puppet = { body: body.id, step: direction };
  shutDownCritically(world, body);
  return true;
}

/** Flips the named switch, or sets it, and answers all of them. */
export function flipSwitch({ world }: GameState, text?: string, value?: boolean): Answer<{ switches: object }> {
  const switches = switchesOf(world);
  if (text === undefined) return { ok: true, switches };
  if (!Object.hasOwn(switches, text))
    return refuse('unknown-switch', `There is no switch "${text}"; they are ${Object.keys(switches).join(', ')}.`);
  switches[text] = value ?? !switches[text];
  world.state.switches = { ...world.state.switches, [text]: switches[text] };
  for (const body of world.crowd.thinkers) shutDownCritically(world, body);
  return { ok: true, switches };
}
