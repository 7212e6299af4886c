import { INVERSE_WITHOUT_COLOUR } from '../../terminal/cell-grid.ts';
import { mix, rgbOf } from '../../terminal/colour.ts';
import { rearCell } from '../../world/battle/shapes.ts';
import { targetOf } from '../../world/battle/weapons.ts';
import type { Settings } from '../../world/content/settings.ts';
import type { Cell } from '../../world/grid/geometry.ts';
import { shifted } from '../../world/grid/geometry.ts';
import { knownBodyAt, partySees } from '../../world/party/knowledge.ts';
import type { Body } from '../../world/state.ts';
import type { World } from '../../world/world.ts';
import type { Session } from '../session/session.ts';
import { isHunted } from '../session/situation.ts';
import { theme } from '../theme.ts';
import type { Viewport } from './viewport.ts';

/** The brackets round bodies. Neighbours share a gap, so the most pressing ring takes it, and the next is shown by a shade. */

const RINGS = { brackets: '[]', parentheses: '()', none: '' };

/** The two characters round a member: the cursor's, the aggro ring's, or braces for both at once. */
export function ringOf(settings: Settings, hasCursor: boolean, isHunted: boolean): string {
  const cursor = hasCursor ? RINGS[settings.switch.ringStyle] : '';
  const aggro = isHunted ? RINGS[settings.hud.aggroRingStyle] : '';
  return cursor !== '' && aggro !== '' ? '{}' : cursor || aggro;
}

class Rings {
  private readonly view: Viewport;
  private readonly world: World;
  private readonly taken = new Set<number>();

  constructor(view: Viewport, world: World) {
    this.view = view;
    this.world = world;
  }

  /** A `shy` ring is left out beside another body, whose it might seem to be. Only a `firm` one covers a threat's countdown. */
  draw(cell: Cell, [open, close]: string, colour: number, manner: 'firm' | 'plain' | 'shy'): void {
    const { view, world, taken } = this;
    if (open === undefined || close === undefined) return;
    const [left, right] = [view.indexOf(cell, -1), view.indexOf(cell, 1)];
    // Where a heavy attack will land matters more than who is hunted, which the column tells too.
    if (manner === 'shy' && [left, right].some((index) => view.grid.characters[index] === '×')) return;
    const sharers = view.zoom === 1 ? [-1, 1].map((x) => knownBodyAt(world, shifted(cell, { x, y: 0 }))) : [];
    const isCrowded = manner === 'shy' ? sharers.some(Boolean) : manner === 'plain' && sharers[0]?.threat;
    if (taken.has(left) || taken.has(right) || isCrowded) {
      this.shade(cell, colour);
      return;
    }
    view.mark(left, open, colour);
    if (manner === 'firm' || !knownBodyAt(world, cell)?.threat) view.mark(right, close, colour);
    taken.add(left).add(right);
  }

  private shade(cell: Cell, colour: number): void {
    const { backgrounds, styles } = this.view.grid;
    const index = this.view.indexOf(cell);
    if (index < 0) return;
    backgrounds[index] = mix(backgrounds[index] ?? 0, colour, 0.55);
    styles[index] = (styles[index] ?? 0) | INVERSE_WITHOUT_COLOUR;
  }
}

function paintTarget({ game: { world }, body: driven }: Session, view: Viewport, rings: Rings): void {
  const target = targetOf(world, driven);
  if (target !== undefined && partySees(world, target)) {
    const rear = rearCell(target);
    if (world.terrain.isWalkable(rear) && !view.guarded.has(view.indexOf(rear)))
      view.mark(view.indexOf(rear), '◇', 0xffffff);
    rings.draw(target, '›‹', rgbOf(theme.accent), 'plain');
  }
  const friend = world.crowd.wanderers.find(({ id }) => id === driven.target);
  if (friend !== undefined) rings.draw(friend, '›‹', rgbOf(theme.good), 'plain');
}

/** From the most pressing: the cell cursor, the party cursor, the target, a new leader, and aggro. */
export function paintRings(session: Session, view: Viewport): void {
  const { game, settings, motion, body: driven, pointer } = session;
  const { world } = game;
  const rings = new Rings(view, world);
  const under = session.cursor.context.member;
  const chosen = world.crowd.party.find(({ id }) => id === (under ?? (motion.ringFlash > 0 ? driven.id : null)));
  const ringMember = (body: Body): void => {
    const hasCursor = body === chosen && settings.switch.ringStyle !== 'none';
    const colour = hasCursor
      ? mix(0x404858, rgbOf(settings.switch.ringColour), under === null ? motion.ringFlash : 1)
      : rgbOf(settings.hud.aggroRingColour);
    rings.draw(
      body,
      ringOf(settings, hasCursor, isHunted(game, body)),
      colour,
      hasCursor ? (under === null ? 'plain' : 'firm') : 'shy',
    );
  };
  if (pointer !== null) rings.draw(pointer, '[]', rgbOf(theme.accent), 'firm');
  if (chosen !== undefined && under !== null) ringMember(chosen);
  paintTarget(session, view, rings);
  if (chosen !== undefined && under === null) ringMember(chosen);
  for (const body of world.crowd.party) if (body !== chosen) ringMember(body);
}
