import type { Game } from '../game.ts';

export function endRun({ world }: Game, outcome: 'won' | 'lost'): void {
  if (world.state.outcome !== null) return;
  world.state.outcome = outcome;
  world.emit({ type: 'run.ended', outcome });
}
