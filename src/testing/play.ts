import type { ConsoleHost, Reply } from '../console/interpreter.ts';
import { interpret } from '../console/interpreter.ts';
import type { PublicState } from '../console/state.ts';
import { publicState } from '../console/state.ts';
import type { Command } from '../game/commands/commands.ts';
import type { Game } from '../game/game.ts';
import type { Party } from '../game/party/party.ts';
import type { Answer } from '../world/answer.ts';
import type { GameEvent } from '../world/events.ts';
import type { Direction } from '../world/grid/geometry.ts';
import type { Body } from '../world/state.ts';
import { TICKS_PER_SECOND } from '../world/time.ts';
import type { Activity, World } from '../world/world.ts';

/** A game with the few verbs that tests need. */
export interface Play {
  game: Game;
  world: World;
  party: Party;
  /** All that has happened since it was wrapped. */
  events: GameEvent[];
  eventsOf<Type extends GameEvent['type']>(type: Type): (GameEvent & { type: Type })[];
  body(id: string): Body | undefined;
  /** Runs a console line. */
  run(line: string): Reply;
  do(command: Command): Answer;
  /** Takes steps as the direction keys would, each as soon as the body is ready. */
  press(...keys: (Direction | keyof typeof ARROWS)[]): void;
  wait(seconds: number): void;
  /** Passes ticks until a test holds, and gives the seconds that took. It throws after `seconds`, which are 30. */
  until(holds: () => unknown, seconds?: number): number;
  state(): PublicState;
  activity(id: string): Activity | undefined;
  /** One row of the map, with each body as its initial. */
  row(y: number): string;
}

const ARROWS = { up: 'north', down: 'south', left: 'west', right: 'east' } as const;

function letterOf(game: Game, body: Body): string {
  if (body === game.party.leader) return '@';
  return body.from === 'member' ? body.kind.charAt(0).toUpperCase() : body.kind.charAt(0);
}

export function drive(game: Game): Play {
  const { world, party } = game;
  const events: GameEvent[] = [];
  game.onEvent((event) => events.push(event));
  const host: ConsoleHost = {
    audience: 'script',
    execute: (command) => game.execute(command),
    runErrand: () => ({ ok: true }),
  };

  return {
    game,
    world,
    party,
    events,
    eventsOf: <Type>(type: Type) => events.filter((event): event is GameEvent & { type: Type } => event.type === type),
    body: (id) => world.crowd.get(id),
    run: (line) => interpret(line, host),
    do: (command) => game.execute(command),
    press: (...keys) => {
      for (const key of keys) {
        while (party.leader.stepAt > world.now && !party.isWiping) game.tick();
        game.execute({
          type: 'step',
          direction: key in ARROWS ? ARROWS[key as keyof typeof ARROWS] : (key as Direction),
        });
      }
    },
    wait: (seconds) => {
      for (let tick = 0; tick < Math.round(seconds * TICKS_PER_SECOND); tick++) game.tick();
    },
    until: (holds, seconds = 30) => {
      for (let tick = 0; tick <= seconds * TICKS_PER_SECOND; tick++) {
        if (holds()) return tick / TICKS_PER_SECOND;
        game.tick();
      }
      throw new Error(`It did not happen within ${seconds} s: ${holds}`);
    },
    state: () => publicState(game),
    activity: (id) => game.companions.get(id)?.activity,
    row: (y) =>
      [...(world.level.rows[y] ?? '')]
        .map((tile, x) => {
          const body = world.crowd.at({ x, y });
          return body === undefined ? tile : letterOf(game, body);
        })
        .join(''),
  };
}
