import type { Game } from '../../game/game.ts';
import { holds } from '../../game/story/conditions.ts';
import type { RunRecord } from '../../game/story/run-record.ts';
import { relicsOf } from '../../world/builds/builds.ts';
import { upgradesOn } from '../../world/builds/upgraded-arts.ts';
import { TRAVELLER } from '../../world/content/content.ts';
import { percent } from '../../world/effects/entry.ts';
import { sheetOf } from '../../world/party/fielding.ts';
import { listed } from '../../world/spelling.ts';
import type { LowPoint } from '../../world/state.ts';
import { wrapped } from './fitting.ts';
import { clockTime, identify } from './names.ts';
import { wayTaken } from './stakes-words.ts';

/** How a finished run is told, on the screen and in its text file alike. */

/** The file is shown as it is in a page at 80 columns. */
const FILE_WIDTH = 76;

export function stakesOf({ stakes, rank }: RunRecord): string[] {
  return [...(stakes === 'story' ? [] : [stakes]), ...(rank === 0 ? [] : [`rank ${rank}`])];
}

export function termsOf(run: RunRecord): string {
  return [`Seed ${run.seed}`, run.difficulty, ...stakesOf(run), ...run.flags].join(', ');
}

export function verdictOf({ hasWon, place }: RunRecord): string {
  return hasWon ? 'Victory' : `Defeated in ${place}`;
}

export function figuresOf({ ticks, farmed, wipes, level, defeated }: RunRecord): string {
  return `Time ${clockTime(ticks)}   Farmed ${clockTime(farmed)}   Wipes ${wipes}   Level ${level}   Foes defeated ${defeated}`;
}

/** How much of the story was found, which is what another run could better. */
export function findingsOf({ world, party }: Game): string {
  const cast = Object.keys(world.content.member).filter((id) => id !== TRAVELLER && !(id in world.state.wanderers));
  const met = cast.filter((id) => party.roster.includes(id));
  const done = Object.values(world.state.quests).filter((quest) => quest === 'done');
  return `Members found ${met.length} of ${cast.length}   Quests done ${done.length}   Bolts left ${world.state.bolts}`;
}

/** The ending of the floor that was won, without the lines of those who never joined. */
export function endingOf(game: Game): { who?: string | undefined; text: string }[] {
  const { world, party } = game;
  const ending = world.state.outcome === 'won' ? (world.content.floor[world.level.id]?.ending ?? []) : [];
  return ending.filter(
    ({ who, when }) => (who === undefined || party.roster.includes(who)) && (when === undefined || holds(game, when)),
  );
}

function lowPointWords({ place, foe, health, standing }: LowPoint): string {
  return `${foe}, in ${place}, with ${standing} standing and ${percent(health)} of the party's health`;
}

/** The way taken, the build, the closest call, and what ended it. */
export function storyOf({ world }: Game): string[] {
  const {
    outcome,
    build,
    highlights: { closestCall, low },
    level,
  } = world.state;
  const relics = relicsOf(world).map(({ name }) => name);
  return [
    `The way: ${wayTaken(world).join(' > ')}.`,
    build !== null &&
      `The build: ${world.content.build[build.id]?.name}, in ${build.pieces} ${build.pieces === 1 ? 'piece' : 'pieces'}${relics.length === 0 ? '' : `, with ${listed(relics)}`}.`,
    closestCall !== null && `The closest call: ${lowPointWords(closestCall)}.`,
    outcome === 'lost' &&
      `What ended it: ${low?.foe ?? 'a fall'}, in ${level.name}${level.alarm.step > 0 ? `, with the alarm at step ${level.alarm.step}` : ''}.`,
  ].filter((line) => line !== false);
}

function memberLines(game: Game, member: string): string[] {
  const { world, party } = game;
  const sheet = sheetOf(world, member);
  const { level, arts, gear } = sheet;
  const upgrades = upgradesOn(world.content, sheet).map(({ name }) => name);
  const worn = Object.values(gear).flatMap((item) => world.content.item[item ?? '']?.name ?? []);
  return [
    `${identify(game, member).name}, level ${level}${party.active.includes(member) ? '' : ', in reserve'}`,
    `  ${arts.map((art) => world.content.art[art]?.name ?? art).join(', ')}`,
    ...[worn, upgrades].flatMap((names) => (names.length === 0 ? [] : `  ${names.join(', ')}`)),
  ];
}

export function summaryText(game: Game, record: RunRecord): string {
  const { state, content } = game.world;
  const quests = Object.keys(state.quests).filter((quest) => state.quests[quest] === 'done');
  const foes = Object.entries(state.defeated).sort(([, first], [, second]) => second - first);
  const tally = (title: string, names: string[]): string[] => {
    // A line breaks between two entries, and never inside one.
    const entries = names.map((name) => name.replaceAll(' ', '\u00a0')).join(', ');
    return names.length === 0 ? [] : [wrapped(`${title}: ${entries}.`, FILE_WIDTH).replaceAll('\u00a0', ' ')];
  };
  const paragraphs = [
    [`Septet: ${verdictOf(record)}`, termsOf(record), figuresOf(record), findingsOf(game)],
    storyOf(game).map((line) => wrapped(line, FILE_WIDTH)),
    endingOf(game).map(({ text }) => wrapped(text, FILE_WIDTH)),
    game.party.roster.flatMap((member) => memberLines(game, member)),
    tally(
      'Quests done',
      quests.map((quest) => content.quest[quest]?.name ?? quest),
    ),
    tally(
      'Defeated',
      foes.map(([kind, count]) => `${content.foe[kind]?.name ?? kind} ${count}`),
    ),
  ];
  return `${paragraphs.flatMap((lines) => (lines.length === 0 ? [] : lines.join('\n'))).join('\n\n')}\n`;
}
