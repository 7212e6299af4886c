import type { Follower } from '../../world/companions/follower.ts';
import type { Cell } from '../../world/grid/geometry.ts';
import type { Body } from '../../world/state.ts';
import type { GameState } from '../state.ts';
import type { Companion } from './companion.ts';
import type { CompanionService } from './service.ts';

/** A steered body on one tick, with the charts that it answers to. */
export interface Turn extends Follower {
  game: GameState;
  line: Body[];
  companion: Companion;
  service: CompanionService;
  inBattle: boolean;
  /** Someone it has stopped to listen to. */
  attention: Cell | undefined;
  /** Whom it means to fight, once that has been worked out. */
  choice: Body | undefined;
}
