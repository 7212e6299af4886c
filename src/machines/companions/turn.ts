import type { Companion } from '../../world/companions/companion.ts';
import type { Cell } from '../../world/grid/geometry.ts';
import type { Body } from '../../world/state.ts';
import type { Game } from '../game.ts';
import type { Instance } from './instance.ts';
import type { CompanionService } from './service.ts';

/** A steered body on one tick, with the charts that it answers to. */
export interface Turn extends Companion {
  game: Game;
  line: Body[];
  instance: Instance;
  service: CompanionService;
  inBattle: boolean;
  /** Someone it has stopped to listen to. */
  attention: Cell | undefined;
  /** Whom it means to fight, once that has been worked out. */
  choice: Body | undefined;
}
