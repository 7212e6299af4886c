import type { Game } from '../../game/game.ts';
import { healthOf } from '../../world/bodies/stats.ts';
import { isKnown } from '../../world/party/knowledge.ts';
import type { Body, Seat } from '../../world/state.ts';
import { capitalised, identify } from './names.ts';

const DOING: Record<string, string> = {
  resting: 'Resting',
  listening: 'Listening',
  following: 'Following {}',
  settling: 'Finding a place to stand',
  holding: 'Holding, as ordered',
  moving: 'Moving, as ordered',
  'coming-to-help': 'Coming to lend a hand',
  helping: 'Lending a hand',
  hiding: 'Hiding',
  guarding: 'Guarding {}',
  returning: 'Coming back to {}',
  'falling-back': 'Falling back to {}',
  attacking: 'Attacking {}',
  positioning: 'Closing on {}',
  dodging: 'Dodging a heavy attack',
  escaping: 'Getting off bad ground',
  reviving: 'Reviving {}',
  'keeping-away': 'Keeping away',
  waiting: 'Waiting',
  healing: 'Healing {}',
};

const WHY: Record<string, string> = {
  'leaders-target': "the leader's target",
  'hunting-me': 'it is on me',
  closest: 'the closest',
  front: 'to hold its front',
  side: 'from its side',
  back: 'from behind',
  range: 'for a clear shot',
  combo: 'the combo is open',
  opener: 'to open a combo',
  'many-hurt': 'several are hurt',
  ailing: 'to cure',
  buff: 'to strengthen',
  guard: 'under attack',
  shed: 'to shake it off',
  taunt: 'to draw it off',
  group: 'they are bunched',
  damage: 'it is ready',
  tree: 'by a tree',
};

interface IntentWords {
  deed: string;
  /** The one whom an art is used on. */
  on?: string | undefined;
  why?: string | undefined;
}

function wordsFor(game: Game, body: Body, viewer: Seat): IntentWords {
  const { world } = game;
  if (body.hp <= 0) return { deed: 'Down' };
  const seat = game.seatDriving(body.id);
  if (seat !== undefined && seat !== viewer) return { deed: `Played by ${seat.visitor?.name ?? 'the host'}` };
  if (body.intent === null) return { deed: seat === undefined ? 'Ready' : 'In your hands' };
  const { doing, whom, why: reason } = body.intent;
  const other = world.crowd.get(whom);
  const isUnseen = other !== undefined && !isKnown(world, other);
  const name = whom === null ? undefined : isUnseen ? 'something out of sight' : identify(game, whom).name;
  const patient = world.crowd.get(whom) ?? body;
  const why = reason === 'lowest' ? `lowest, ${Math.round(healthOf(world, patient) * 100)}%` : WHY[reason ?? ''];
  const [kind, id = ''] = doing.split(':');
  const used = kind === 'art' || kind === 'item' ? world.content[kind][id] : undefined;
  if (used !== undefined) return { deed: used.name, on: name, why };
  return { deed: (DOING[doing] ?? capitalised(doing)).replace('{}', () => name ?? 'the party'), why };
}

/** What a companion is doing and why, in one line: "Healing Bryn: lowest, 24%". */
export function intentOf(game: Game, body: Body, viewer: Seat): string {
  const { deed, on, why } = wordsFor(game, body, viewer);
  return deed + (on === undefined ? '' : ` on ${on}`) + (why === undefined ? '' : `: ${why}`);
}

/** The same without the why or an art's target, where there is little room. */
export function briefIntentOf(game: Game, body: Body, viewer: Seat): string {
  return wordsFor(game, body, viewer).deed;
}
