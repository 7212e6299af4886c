import { DEVELOPER_COMMANDS } from '../game/commands/developer.ts';
import type { Game } from '../game/game.ts';
import { trialOf } from '../game/trials.ts';
import { ACCEPTED, refuse } from '../world/answer.ts';
import { threateningFoes } from '../world/battle/talents.ts';
import type { ConsoleHost } from './interpreter.ts';
import { interpret } from './interpreter.ts';
import type { Errand } from './vocabulary.ts';

/** Whether a `.wait` has nothing more to wait for. */
export function isWaitOver({ world }: Game, { until }: Extract<Errand, { errand: 'wait' }>): boolean {
  return until === 'threat' && (threateningFoes(world).length > 0 || world.state.outcome !== null);
}

/** Plays a trial's solution. Call `act` once before each tick. */
export class Solution {
  /** The lines that were refused, each with why. */
  readonly refused: string[] = [];
  private readonly game: Game;
  private readonly lines: string[];
  private readonly host: ConsoleHost;
  private wait: Extract<Errand, { errand: 'wait' }> | undefined;

  private readonly onLine: (line: string) => void;

  constructor(game: Game, onLine = (_line: string): void => {}) {
    this.onLine = onLine;
    this.game = game;
    this.lines = [...(trialOf(game.world)?.solution ?? [])];
    this.host = {
      audience: 'script',
      execute: (command) =>
        command.type in DEVELOPER_COMMANDS
          ? refuse('no-ability', "It is not a player's command.")
          : game.execute(command),
      runErrand: (errand) => {
        if (errand.errand !== 'wait') return refuse('no-ability', 'A solution only gives commands and waits.');
        this.wait = errand;
        return ACCEPTED;
      },
    };
  }

  act(): void {
    while (this.game.world.state.outcome === null && !this.isWaiting()) {
      const line = this.lines.shift();
      if (line === undefined) return;
      if (!line.startsWith('.wait')) this.onLine(line);
      const reply = interpret(line, this.host);
      if (!reply.ok) this.refused.push(`${line}: ${reply.message}`);
    }
  }

  private isWaiting(): boolean {
    if (this.wait !== undefined && (this.wait.ticks-- <= 0 || isWaitOver(this.game, this.wait))) this.wait = undefined;
    return this.wait !== undefined;
  }
}
