import { BOLD, type CellGrid, cellsOfText } from '../../terminal/cell-grid.ts';
import { brightnessOf, mix, rgbOf } from '../../terminal/colour.ts';
import { threateningFoes } from '../../world/battle/talents.ts';
import { partySees } from '../../world/party/knowledge.ts';
import { threatOf } from '../../world/threats/guarding.ts';
import type { Session } from '../session/session.ts';
import { theme } from '../theme.ts';
import { paintBubbles } from './bubbles.ts';
import type { Floater } from './effects.ts';
import { paintFigures, paintTelegraphs } from './figures.ts';
import { PLAIN_REGION, paintGround } from './ground.ts';
import { paintGrounds, paintPreview } from './grounds.ts';
import { Hush } from './hush.ts';
import { LightMap } from './lighting.ts';
import { paintCones, paintGunfire } from './lines-of-sight.ts';
import { paintVentSigns } from './vent-signs.ts';
import { Viewport } from './viewport.ts';

/** Where floating text tries to go, as columns aside and rows up, until it finds room. */
const PERCHES = [
  [0, 1],
  [0, 2],
  [4, 1],
  [-4, 1],
  [0, 3],
  [0, -1],
  [0, 4],
  [0, -2],
] as const;

/** However many flashes and telegraphs pile up under a body or a ring, its ground stays well darker than it is. */
function keepFiguresReadable({ grid, guarded, zoom }: Viewport): void {
  for (const index of guarded) {
    if (((grid.styles[index] ?? 0) & BOLD) === 0) continue;
    const ground = grid.backgrounds[index] ?? 0;
    const brightest = brightnessOf(grid.foregrounds[index] ?? 0) * 0.36;
    if (brightnessOf(ground) <= brightest) continue;
    // A cell darkens as one, or a flash would stripe it. Unzoomed, a ring stands in its neighbour's gap and takes only that.
    const across = (index % grid.width) % (2 * zoom);
    const [first, count] = zoom === 1 ? [index, 2 - across] : [index - across, 4];
    grid.backgrounds.fill(mix(0, ground, brightest / brightnessOf(ground)), first, first + count);
  }
}

/** Each threat's name stays over its foe. */
function threatLabels({ game: { world }, now }: Session): Floater[] {
  return threateningFoes(world).map((foe) => {
    const text = threatOf(world, foe)?.name ?? '';
    return {
      body: foe.id,
      at: foe,
      text,
      colour: rgbOf(theme.warning),
      bold: true,
      isLabel: true,
      since: now,
      length: 1000,
    };
  });
}

/** Paints a session's map into cells, back to front. */
export class MapPainter {
  private readonly session: Session;
  private readonly hush = new Hush();

  /** What was last painted, which is what a click is aimed at. */
  view: Viewport | undefined;

  constructor(session: Session) {
    this.session = session;
  }

  paint(grid: CellGrid): void {
    const { session } = this;
    const { world } = session.game;

    const region = world.content.region[world.level.region ?? ''] ?? PLAIN_REGION;
    const view = new Viewport(grid, world.terrain, session.motion.camera);
    this.view = view;
    const light = new LightMap(world, view, rgbOf(region.ambient), session.motion.isReduced);
    this.hush.follow(session);
    paintGround(world, view, light, region, { ascii: session.shell.preferences.ascii, hush: this.hush.share });
    paintGrounds(world, view, light, { ascii: session.shell.preferences.ascii, isSteady: session.motion.isReduced });
    const watched = paintCones(world, view, session.body);
    if (session.preview !== null) paintPreview(view, session.preview);
    paintVentSigns(world, view);
    paintTelegraphs(world, view);
    paintFigures(session, view);
    paintGunfire(world, view, session.body);
    if (!session.motion.isReduced) this.paintFlashes(view, light);
    keepFiguresReadable(view);
    view.fillBetweenRows();
    if (!session.party.inBattle) paintBubbles(world, view, watched);
    const floaters = session.effects.floaters
      .filter(({ isAside }) => !(isAside && this.hush.isCrowded))
      .reverse()
      .sort((first, second) => Number(second.isLabel === true) - Number(first.isLabel === true));
    // A name that had drifted off would seem to be another foe's.
    for (const label of threatLabels(session))
      this.paintFloater(view, label, [
        [0, 1],
        [0, -1],
      ]);
    for (const floater of floaters) this.paintFloater(view, floater, PERCHES);
  }

  private paintFlashes(view: Viewport, light: LightMap): void {
    const { effects } = this.session;
    for (const flash of effects.flashes) {
      const age = effects.ageOf(flash);
      const cells = flash.isShot ? flash.cells.slice(Math.floor(age * flash.cells.length)).slice(0, 2) : flash.cells;
      for (const cell of cells.filter((each) => light.sees(each))) {
        if (!flash.isShot) view.tint(cell, flash.colour, 0.6 * (1 - age));
        else if (!view.guarded.has(view.indexOf(cell))) view.write(view.indexOf(cell), '∙', flash.colour, BOLD);
      }
    }
  }

  /** Effects never hide a body or a telegraph: text that finds no room is not shown. */
  private paintFloater(view: Viewport, floater: Floater, perches: readonly (readonly [number, number])[]): void {
    const { effects, game, motion } = this.session;
    const at = (floater.isLabel ? game.world.crowd.get(floater.body) : undefined) ?? floater.at;
    if (!partySees(game.world, at)) return;
    const age = motion.isReduced ? 0 : effects.ageOf(floater);
    const characters = cellsOfText(floater.text);
    const rise = floater.isLabel ? 0 : Math.floor(age * 1.9);
    const centred = view.columnOf(at) - Math.floor((characters.length - 1) / 2);
    for (const [aside, up] of perches) {
      const column = Math.max(0, Math.min(view.grid.width - characters.length, centred + aside));
      const indices = characters.map((_, offset) => view.grid.indexOf(column + offset, view.rowOf(at) - up - rise));
      // A column is left clear at each end, or 42 beside a P would read as one word.
      if (indices.some((index) => index < 0 || [-1, 0, 1].some((by) => view.guarded.has(index + by)))) continue;
      indices.forEach((index, offset) => {
        const ground = mix(view.grid.backgrounds[index] ?? 0, 0, 0.55 * (1 - age));
        view.grid.set(
          index,
          characters[offset] ?? ' ',
          mix(floater.colour, ground, Math.max(0, age - 0.6) * 1.5),
          ground,
          floater.bold ? BOLD : 0,
        );
        view.guarded.add(index);
      });
      return;
    }
  }
}
