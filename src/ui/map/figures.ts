import type { Game } from '../../game/game.ts';
import { BOLD, DIM_WITHOUT_COLOUR, INVERSE_WITHOUT_COLOUR } from '../../terminal/cell-grid.ts';
import { mix, rgbOf } from '../../terminal/colour.ts';
import { isEngaged, isHostile } from '../../world/battle/aggro.ts';
import { comboOn } from '../../world/battle/statuses.ts';
import { threateningFoes } from '../../world/battle/talents.ts';
import { creatureOf, foeOf } from '../../world/bodies/stats.ts';
import { clamp } from '../../world/choose.ts';
import { cellsAround, line } from '../../world/grid/geometry.ts';
import { isHandlingGun } from '../../world/minds/combat/guns.ts';
import { waitingRecruits } from '../../world/party/interaction.ts';
import { hasSeen, isKnown, isPlayingDead, partySees, threatsInSight } from '../../world/party/knowledge.ts';
import type { Body } from '../../world/state.ts';
import { lockerAt } from '../../world/stealth/lockers.ts';
import { threatOf } from '../../world/threats/guarding.ts';
import type { World } from '../../world/world.ts';
import type { Session } from '../session/session.ts';
import { mayJoin } from '../session/situation.ts';
import { theme } from '../theme.ts';
import { identityOf } from '../wording/names.ts';
import { secondsLeftOf } from '../wording/threat-words.ts';
import { bearingMarkOf, moodColourOf } from './bearing.ts';
import { narrow } from './ground.ts';
import { paintRings } from './rings.ts';
import type { Viewport } from './viewport.ts';

/** Paints what a fight is read from: telegraphs, bodies, rings and marks. None of it is told by colour alone. */

const TELEGRAPH = 0xe83020;
const THREAT = 0xe07000;
const ROUTE = 0x48c8f0;
const DRIVEN_SHADE = 0x3868c0;
const SHADES: Record<Body['team'], number> = { party: 0x182c54, foe: 0x380c10, neutral: 0x181818, wanderer: 0x1c3018 };

const initialOf = (name: string): string => [...name.replace(/^the /i, '')][0] ?? '?';

/** A name in a wide script has no initial that fits a cell, and its id's tells two such apart. */
function letterOf(wanted: string, id: string, toCase: 'toLowerCase' | 'toUpperCase'): string {
  return narrow(wanted[toCase](), '') || narrow(initialOf(id)[toCase](), 'x'[toCase]());
}

/** The player's own body is `@`. Allies are capitals, foes are lower case, and bosses are `&`. */
export function glyphOf({ game: { world }, body: own }: Session, body: Body): string {
  if (body === own) return '@';
  const { name } = identityOf(world.content, body);
  if (body.from === 'member') return letterOf(initialOf(name), body.kind, 'toUpperCase');
  if (foeOf(world.content, body)?.boss) return '&';
  const glyph = creatureOf(world.content, body).glyph ?? initialOf(name);
  return letterOf(glyph, body.kind, body.team === 'foe' ? 'toLowerCase' : 'toUpperCase');
}

export function paintTelegraphs(world: World, view: Viewport): void {
  for (const { windUp } of world.crowd.foes) {
    if (!windUp?.cells) continue;
    const nearness = (world.now - windUp.since) / Math.max(1, windUp.landsAt - windUp.since);
    for (const cell of windUp.cells.filter((each) => hasSeen(world, each) && world.terrain.isWalkable(each))) {
      view.tint(cell, TELEGRAPH, 0.3 + nearness * 0.4);
      for (const index of view.span.map((beside) => view.indexOf(cell, beside))) {
        view.write(index, '×', mix(0xff7058, 0xffe0c0, nearness), INVERSE_WITHOUT_COLOUR);
        view.guarded.add(index);
      }
    }
  }
}

/** An arrow at the edge, toward a fighter or a lost companion off the screen. */
function pointTo(view: Viewport, body: Body, glyph: string, colour: number): void {
  const edge = {
    x: clamp(body.x, view.left, view.left + Math.floor(view.grid.width / 2 / view.zoom) - 1),
    y: clamp(body.y, view.top, view.top + view.height - 1),
  };
  if (view.guarded.has(view.indexOf(edge))) return;
  const sideways = body.x < edge.x ? `←${glyph}` : `${glyph}→`;
  const [first = '', second = ''] = body.x === edge.x ? `${glyph}${body.y < edge.y ? '↑' : '↓'}` : sideways;
  view.mark(view.indexOf(edge), first, colour);
  view.mark(view.indexOf(edge, 1), second, colour);
}

/** A body has room for one sign, so the most pressing comes first. */
function signBeside({ game: { world }, motion }: Session, body: Body): [character: string, colour: number] | undefined {
  const bearing = bearingMarkOf(world, body, motion.isReduced);
  const awareness = body.mind?.awareness;
  if (body.hp <= 0) return ['†', rgbOf(theme.danger)];
  if (body.threat !== null) return [String(Math.min(9, secondsLeftOf(world, body))), rgbOf(theme.warning)];
  if (bearing !== undefined) return [bearing, rgbOf(theme.text)];
  if (awareness === 'suspicious' || awareness?.startsWith('searching')) return ['?', rgbOf(theme.accent)];
  if (body.team === 'foe' && body.target !== null && !isHostile(body)) return ['!', rgbOf(theme.danger)];
  if (body.hiding !== null && lockerAt(world, body) !== undefined) return ['∏', 0x9fe0c8];
  if (isHandlingGun(body, 'reloading')) return ['…', rgbOf(theme.good)];
  return body.team === 'wanderer' ? ['+', rgbOf(theme.good)] : undefined;
}

function paintBody(session: Session, view: Viewport, body: Body): void {
  const { world } = session.game;
  const own = rgbOf(identityOf(world.content, body).colour);
  const combo = world.content.status[comboOn(world, body)?.id ?? ''];
  const isDriven = body === session.body;
  const index = view.indexOf(body);
  if (isPlayingDead(world, body)) {
    // A sharp eye can tell it from a real corpse.
    view.write(index, '‡', 0xe07868);
    return;
  }
  // Each side stands on its own shade, so that a crowd sorts itself at a glance. Those whom a heavy attack
  // can hurt are left standing on its red.
  if (body.team === 'foe' || view.grid.characters[index] !== '×')
    view.tint(body, isDriven ? DRIVEN_SHADE : SHADES[body.team], 0.8);
  if (body.hiding !== null) view.tint(body, 0x184030, 0.9);
  const isBoss = foeOf(world.content, body)?.boss === true;
  if (isBoss || body.partOf !== null) view.tint(body, isBoss ? 0xb01858 : 0x701040, 0.9);
  // The countdown beside it stands on black, or neighbours would read as one word.
  if (body.threat !== null) {
    view.tint(body, 0, 1);
    view.grid.backgrounds[index] = THREAT;
  }
  if (combo !== undefined) view.tint(body, rgbOf(combo.colour), 0.35);
  const colour = isDriven || isBoss || body.threat !== null ? 0xffffff : moodColourOf(body, own);
  const shadow = body.hiding !== null && !isDriven ? 0.6 : body.sneaking ? 0.3 : 0;
  view.mark(index, glyphOf(session, body), body.hp <= 0 ? 0x8a8090 : mix(colour, 0, shadow));
  const [gap, sign] = [view.indexOf(body, 1), signBeside(session, body)];
  if (sign !== undefined) view.mark(gap, ...sign);
  else if (view.grid.characters[gap] !== '×') view.write(gap, ' ', 0);
}

/** A route's points glow until it is done, and the ground that they are worked from is lit while it is under way. */
function paintRoutes({ world, routes }: Game, view: Viewport): void {
  for (const { points, phase, isUnderWay } of routes.here) {
    for (const point of points.filter((each) => hasSeen(world, each))) {
      const ground = isUnderWay ? cellsAround(point, 1).filter((cell) => world.terrain.isWalkable(cell)) : [];
      for (const cell of ground) view.tint(cell, ROUTE, phase === 'active' ? 0.3 : 0.14);
      if (view.guarded.has(view.indexOf(point))) continue;
      if (phase === 'completed') view.write(view.indexOf(point), '◦', rgbOf(theme.faint), DIM_WITHOUT_COLOUR);
      else {
        view.tint(point, ROUTE, 0.3);
        view.mark(view.indexOf(point), '¤', mix(ROUTE, 0xffffff, 0.5));
      }
    }
  }
}

/** The ground that a threat covers, and a line to its victim. */
function paintThreats(world: World, view: Viewport): void {
  for (const foe of threateningFoes(world)) {
    const covers = threatOf(world, foe)?.covers ?? 0;
    for (const cell of covers > 0 ? cellsAround(foe, covers) : [])
      if (world.terrain.isWalkable(cell) && partySees(world, cell)) view.tint(cell, 0x4080e0, 0.2);
    for (const cell of line(foe, world.crowd.get(foe.threat?.victim) ?? foe))
      if (!view.guarded.has(view.indexOf(cell)) && partySees(world, cell))
        view.write(view.indexOf(cell), '∙', 0xffa030, BOLD);
  }
}

export function paintFigures(session: Session, view: Viewport): void {
  const { game, party, body: driven } = session;
  const { world } = game;
  paintThreats(world, view);
  paintRoutes(game, view);
  for (const { trigger, ...cell } of waitingRecruits(world, driven)) {
    const { name, colour } = identityOf(world.content, { from: 'member', kind: trigger.recruit ?? '' });
    if (!hasSeen(world, cell)) continue;
    view.mark(view.indexOf(cell), letterOf(initialOf(name), trigger.recruit ?? '', 'toUpperCase'), rgbOf(colour));
    view.mark(view.indexOf(cell, 1), '!', rgbOf(theme.accent));
  }
  // Sight reaches farther than a small screen, and a foe that stops a journey must be found on it.
  const threats = threatsInSight(world, driven);
  const known = world.level.bodies.filter(
    (body) =>
      (view.contains(body) || body.team === 'party' || threats.includes(body) || isEngaged(world, body, driven)) &&
      isKnown(world, body),
  );
  for (const body of known.filter((each) => view.contains(each))) {
    paintBody(session, view, body);
    if (game.companions.get(body.id)?.isFar) view.mark(view.indexOf(body, 1), '?', rgbOf(theme.warning));
    if (mayJoin(game, body)) view.mark(view.indexOf(body, 1), '!', rgbOf(theme.accent));
  }
  paintRings(session, view);
  for (const body of known.filter((each) => !view.contains(each))) {
    if (
      party.inBattle ||
      threats.includes(body) ||
      body === party.pilot ||
      (world.charts.isDriven(body.id) && body !== driven) ||
      game.companions.get(body.id)?.isFar
    )
      pointTo(view, body, glyphOf(session, body), rgbOf(identityOf(world.content, body).colour));
  }
}
