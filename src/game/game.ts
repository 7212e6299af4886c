import type { Answer } from '../world/answer.ts';
import type { GameEvent } from '../world/events.ts';
import type { Command } from './commands/commands.ts';
import { carryOut } from './commands/commands.ts';
import { settle } from './settle.ts';
import { GameState } from './state.ts';
import { runTick } from './tick.ts';

/** One game. It reads no clock: whoever holds it gives it commands, and says when a tick passes. */
export class Game extends GameState {
  /** What it went without when it was restored, because the content no longer had it. */
  dropped: readonly string[] = [];
  /** Set when a tick or a command has thrown. Such a game must not be saved. */
  failure: unknown = null;
  private readonly stepListeners = new Set<(command: Command | undefined) => void>();
  private readonly listeners = new Set<(event: GameEvent) => void>();

  /** A command takes effect before it answers. */
  execute(command: Command): Answer {
    return this.guarded(() => {
      const answer = carryOut(this, command);
      settle(this, answer.ok && command.type !== 'step');
      return answer;
    }, command);
  }

  tick(): void {
    if (this.world.state.outcome === null) this.guarded(() => runTick(this));
  }

  /** Events reach a listener once the tick or command that caused them is over. Gives a way to stop listening. */
  onEvent(listener: (event: GameEvent) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** Calls back after each command or tick, even one that threw, and before its events are heard. Gives a way to stop. */
  onStep(listener: (command: Command | undefined) => void): () => void {
    this.stepListeners.add(listener);
    return () => this.stepListeners.delete(listener);
  }

  /** Hands on the events that are waiting, such as those of a new game's opening. */
  flushEvents(): void {
    if (this.world.events.length === 0) return;
    this.world.answered = 0;
    for (const event of this.world.events.splice(0)) {
      for (const listener of this.listeners) listener(event);
    }
  }

  private guarded<Result>(work: () => Result, command?: Command): Result {
    let result: Result;
    try {
      result = work();
    } catch (error) {
      this.failure = error;
      throw error;
    } finally {
      for (const listener of this.stepListeners) listener(command);
    }
    this.flushEvents();
    return result;
  }
}
