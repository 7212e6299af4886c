import type { Game } from '../../game/game.ts';
import { definition } from '../../world/content/content.ts';
import type { GameEvent } from '../../world/events.ts';
import { ticks } from '../../world/time.ts';
import { identify } from '../wording/names.ts';

const LAST_MOMENTS = ticks(10);
const MOST_SOURCES = 3;

/** Keeps what is needed to say why the party fell. */
export class Postmortem {
  private readonly game: Game;
  private unanswered: string[] = [];
  private wounds: { tick: number; source: string; amount: number }[] = [];

  constructor(game: Game) {
    this.game = game;
  }

  hear(event: GameEvent): void {
    const { game } = this;
    const { content } = game.world;
    if (event.type === 'battle.began') this.unanswered = [];
    if (event.type === 'threat.landed') this.unanswered.push(definition(content, 'threat', event.threat).name);
    if (event.type !== 'body.hurt' || !game.party.active.includes(event.body)) return;
    const { by, art, tick, amount } = event;
    const cause = [content.threat, content.ground, content.scenery, content.status]
      .map((kind) => kind[art ?? ''])
      .find(Boolean);
    const source = cause?.name ?? (by === null ? 'The ground' : identify(game, by).name);
    this.wounds = [...this.wounds.filter((wound) => tick - wound.tick <= LAST_MOMENTS), { tick, source, amount }];
  }

  /** The threats that went unanswered in the fight, and the damage by source in its last ten seconds. */
  get lines(): string[] {
    const { unanswered, wounds } = this;
    const times = (name: string): number => unanswered.filter((each) => each === name).length;
    const threats = [...new Set(unanswered)].map((name) => (times(name) > 1 ? `${name} ×${times(name)}` : name));
    const sources = [...new Set(wounds.map(({ source }) => source))]
      .map((name) => ({
        name,
        total: wounds.reduce((sum, { source, amount }) => sum + (source === name ? amount : 0), 0),
      }))
      .sort((first, second) => second.total - first.total)
      .slice(0, MOST_SOURCES)
      .map(({ name, total }) => `${name} ${total}`);
    return [
      ...(threats.length > 0 ? [`Unanswered: ${threats.join(', ')}.`] : []),
      ...(sources.length > 0 ? [`The last ten seconds: ${sources.join(', ')}.`] : []),
    ];
  }
}
