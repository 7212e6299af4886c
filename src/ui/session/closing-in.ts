import { aimOf } from '../../game/battle/fighting.ts';
import type { Command } from '../../game/commands/commands.ts';
import type { Refusal } from '../../world/answer.ts';
import { artsOf, paintedAgainst, whyNotAim } from '../../world/battle/arts.ts';
import { isInReach } from '../../world/battle/shapes.ts';
import { isAble, talentOf } from '../../world/bodies/stats.ts';
import type { Art } from '../../world/content/battle.ts';
import { nearest, trail } from '../../world/grid/flood.ts';
import type { Cell } from '../../world/grid/geometry.ts';
import { directionTo, sameCell } from '../../world/grid/geometry.ts';
import { hasSeen, isKnown, knownBody, knownBodyAt } from '../../world/party/knowledge.ts';
import type { Body } from '../../world/state.ts';
import type { SeatControl } from './seat-view.ts';

const FARTHEST = 14;

/** An art or a talent that is out of range walks the driven body into range, and then goes off. */
export class ClosingIn {
  private readonly session: SeatControl;
  private wish: { command: Command; art: Art; target: Body; body: Body; steps: number } | null = null;

  constructor(session: SeatControl) {
    this.session = session;
  }

  get isUnderWay(): boolean {
    return this.wish !== null;
  }

  /** Says whether it has taken up a refused command. In real time only a talent does, since an art's key is often pressed in hope. */
  takeUp(command: Command, { reason }: Refusal): boolean {
    const { game, body, pace, isScripted } = this.session;
    const { world } = game;
    const isArt = command.type === 'art' && command.at === undefined && pace === 'turn';
    if (isScripted || (reason !== 'out-of-range' && reason !== 'no-line')) return false;
    const art = isArt ? artsOf(world, body)[command.slot] : talentOf(world.content, body);
    const target = isArt ? art && aimOf(world, body, art) : command.type === 'talent' && knownBody(world, command.who);
    if (!art || !target || this.nextStep(art, target) === undefined) return false;
    this.wish = { command, art, target, body, steps: 0 };
    return true;
  }

  giveUp(): void {
    this.wish = null;
  }

  /** Takes the next step, or gives the command if it can go off from here. */
  goOn(): Command | undefined {
    const { wish, session } = this;
    if (wish === null) return undefined;
    const { world } = session.game;
    const { command, art, target, body } = wish;
    if (body !== session.body || !isAble(world, body) || target.hp <= 0 || !isKnown(world, target))
      return void this.giveUp();
    if (whyNotAim(world, body, art, target) === null) {
      this.giveUp();
      return command;
    }
    if (body.stepAt > world.now) return undefined;
    const next = wish.steps++ < FARTHEST ? this.nextStep(art, target) : undefined;
    if (next === undefined || !session.perform({ type: 'step', direction: directionTo(body, next) }).ok) this.giveUp();
    return undefined;
  }

  /** It never leads onto a hazard or a telegraph. */
  private nextStep(art: Art, target: Body): Cell | undefined {
    const { game, body } = this.session;
    const { world } = game;
    const painted = paintedAgainst(world, body);
    const enters = (cell: Cell): boolean =>
      hasSeen(world, cell) &&
      !world.terrain.isHazard(cell) &&
      !world.terrain.isCrawlspace(cell) &&
      (knownBodyAt(world, cell)?.team ?? 'party') === 'party' &&
      !painted.some((each) => sameCell(each, cell));
    const spot = nearest(world.terrain, body, (cell) => isInReach(world.terrain, cell, target, art.range), {
      within: FARTHEST,
      enters,
    });
    return spot && trail(spot)[0];
  }
}
