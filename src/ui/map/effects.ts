import { rgbOf } from '../../terminal/colour.ts';
import type { GameEvent } from '../../world/events.ts';
import { type Cell, cellOf, cellsAround, line, stepsBetween } from '../../world/grid/geometry.ts';
import { isPlayingDead } from '../../world/party/knowledge.ts';
import type { SeatView } from '../session/seat-view.ts';
import { theme } from '../theme.ts';

interface Timed {
  since: number;
  length: number;
  colour: number;
}

/** Words or a number that rise from a body. */
export interface Floater extends Timed {
  body: string;
  at: Cell;
  text: string;
  bold: boolean;
  /** The hits that it adds up, if it is a number. */
  total?: number;
  /** It stays overhead, and does not rise. */
  isLabel?: boolean;
  /** It is a number between others than the player and their target, and a crowded fight leaves it out. */
  isAside?: boolean;
}

/** A brief light on some cells: a hit, an art, or with `isShot` something that flies along them. */
export interface Flash extends Timed {
  cells: Cell[];
  isShot: boolean;
}

const FLASHES: Record<string, string> = { fire: '#ffb040', shock: '#f0ffff', cold: '#c0f0ff', poison: '#b4e05a' };
const MERGE_HITS_WITHIN = 350;

/** What is only seen: flashes and floating text, made from events and aged by the screen's clock. */
export class Effects {
  private readonly session: SeatView;
  private allFloaters: Floater[] = [];
  private allFlashes: Flash[] = [];

  constructor(session: SeatView) {
    this.session = session;
  }

  get floaters(): Floater[] {
    this.allFloaters = this.allFloaters.filter((each) => this.ageOf(each) < 1);
    return this.allFloaters;
  }

  get flashes(): Flash[] {
    this.allFlashes = this.allFlashes.filter((each) => this.ageOf(each) < 1);
    return this.allFlashes;
  }

  get isAnimating(): boolean {
    return this.floaters.length + this.flashes.length > 0;
  }

  /** From 0 to 1. */
  ageOf({ since, length }: Timed): number {
    return (this.session.now - since) / length;
  }

  hear(event: GameEvent): void {
    const { game, settings, body: driven } = this.session;
    const { content, crowd } = game.world;
    switch (event.type) {
      case 'floor.entered':
        [this.allFloaters, this.allFlashes] = [[], []];
        break;
      case 'party.switchUndone':
        this.allFloaters = this.floaters.filter(({ isLabel }) => !isLabel);
        break;
      case 'party.switched':
        this.label(event.to, settings.switch.text, settings.switch.colour, settings.switch.bold);
        break;
      case 'party.switchRefused':
        this.label(driven.id, settings.switch.refusedText, settings.switch.refusedColour, settings.switch.refusedBold);
        break;
      case 'body.swung':
        if (stepsBetween(event.from, event.to) > 1) this.flash(line(event.from, event.to), '#ffe9c0', 160, true);
        break;
      case 'body.hurt':
        this.showHit(event);
        break;
      case 'body.healed':
        if (event.amount > 0 && content.art[event.art ?? ''] !== undefined)
          this.float(event.body, `+${event.amount}`, theme.good, {
            isAside: event.body !== driven.id && event.by !== driven.id,
          });
        break;
      case 'art.landed':
        this.flash(
          event.cells,
          crowd.get(event.body)?.team === 'foe' ? '#ff7048' : (content.art[event.art]?.colour ?? theme.text),
          320,
        );
        break;
      case 'status.applied': {
        const status = content.status[event.status];
        if (status !== undefined && status.combo > 0)
          this.float(event.body, `${status.name}!`, status.colour, { bold: true, length: 1100 });
        break;
      }
      case 'threat.answered':
        this.float(event.body, 'Stopped!', theme.good, { bold: true, length: 1400 });
        break;
      case 'threat.landed':
        this.flash(
          crowd.party.concat(crowd.get(event.body) ?? []).flatMap((body) => cellsAround(body, 1)),
          '#ff3060',
          600,
        );
        break;
      case 'part.broke':
        this.flash(cellsAround(event.at, 1), '#ffe080', 500);
        break;
      case 'chain.linked':
        this.float(event.member, `×${event.multiplier}`, theme.magic, { bold: true, length: 1200 });
        break;
      case 'ground.reacted':
        this.flash(event.cells, FLASHES[event.with] ?? theme.text, 500);
        break;
      case 'thing.broke':
        this.flash(event.cells, content.scenery[event.scenery]?.colour ?? theme.text, 500);
        break;
      case 'body.moved':
        this.flash(line(event.from, event.to), '#ffffff', 200, true);
        break;
      case 'body.slammed':
      case 'body.drowned':
        this.float(event.body, event.type === 'body.slammed' ? 'Slam!' : 'Splash!', theme.accent, {
          bold: true,
          at: event.at,
        });
        break;
      case 'item.thrown':
        this.flash(line(event.from, event.to), '#ffffff', 250, true);
        break;
      case 'noise.heard':
        this.flash(cellsAround(event.at, 1), '#a0b8e0', 450);
        if (event.by === null || event.by === driven.id)
          this.float('', event.name, theme.quiet, { at: event.at, length: 1000 });
        break;
      case 'foe.noticed':
        if (!game.world.bodiesOf([event.body]).some((body) => isPlayingDead(game.world, body)))
          this.float(event.body, '!!', theme.danger, { bold: true });
        break;
      case 'cover.tested':
        if (!this.floaters.some(({ body, text }) => body === event.body && text === event.exposure))
          this.float(event.body, event.exposure, event.exposure === 'flanked' ? theme.accent : theme.quiet, {
            length: 1100,
          });
        break;
      case 'member.levelled':
        if (event.member === driven.id)
          this.float(event.member, `Level ${event.level}`, theme.accent, { bold: true, length: 1600 });
        break;
      case 'member.fidgeted':
        this.float(event.member, event.with === null ? ':)' : '…', theme.quiet, { length: 900 });
        break;
    }
  }

  /** Small blows by companions only flash, or seven at once would bury the fight in numbers. */
  private showHit({ body, by, art, amount, critical, favoured, at }: GameEvent & { type: 'body.hurt' }): void {
    const { game, body: driven, now } = this.session;
    const isOurs = game.party.active.includes(body);
    this.flash([at], isOurs ? '#ff3830' : '#fff0d0', 180);
    if (amount === 0 || (!isOurs && by !== driven.id && game.world.content.art[art ?? ''] === undefined)) return;
    const recent = this.floaters.find(
      (each) => each.body === body && each.total !== undefined && now - each.since < MERGE_HITS_WITHIN,
    );
    const total = (recent?.total ?? 0) + amount;
    this.allFloaters = this.allFloaters.filter((each) => each !== recent);
    const colour = critical || favoured ? theme.accent : '#ffffff';
    this.float(body, `${isOurs ? '-' : ''}${total}${favoured ? '!' : ''}`, isOurs ? theme.danger : colour, {
      total,
      bold: critical || favoured,
      isAside: recent?.isAside !== false && by !== driven.id && body !== driven.id && body !== driven.target,
      at,
    });
  }

  private label(body: string, text: string, colour: string, bold: boolean): void {
    this.allFloaters = this.floaters.filter(({ isLabel }) => !isLabel);
    if (text !== '') this.float(body, text, colour, { bold, isLabel: true, length: 1100 });
  }

  private float(body: string, text: string, colour: string, more: Partial<Floater> = {}): void {
    const at = more.at ?? this.session.game.world.crowd.get(body);
    if (at !== undefined)
      this.floaters.push({
        body,
        text,
        colour: rgbOf(colour),
        bold: false,
        since: this.session.now,
        length: 750,
        ...more,
        at: cellOf(at),
      });
  }

  private flash(cells: Cell[], colour: string, length: number, isShot = false): void {
    this.flashes.push({ cells, colour: rgbOf(colour), since: this.session.now, length, isShot });
  }
}
