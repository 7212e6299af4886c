import type { Stakes } from '../content/stakes.ts';
import type { WorldState } from '../state.ts';
import type { World } from '../world.ts';

/** What a run's stakes and rank begin it with. An expedition's wakes are set once its rank is known. */
export function freshRun(
  stakes: Stakes,
  rank: number,
): Pick<
  WorldState,
  'stakes' | 'wakes' | 'rank' | 'ways' | 'drawn' | 'meetings' | 'choices' | 'counters' | 'build' | 'highlights'
> {
  return {
    stakes,
    wakes: stakes === 'story' ? null : 0,
    rank,
    ways: {},
    drawn: null,
    meetings: {},
    choices: [],
    counters: {},
    build: null,
    highlights: { low: null, closestCall: null },
  };
}

/** Each boss gives an expedition back a wake that it has used. */
export function regainWake(world: World): void {
  const { state, settings } = world;
  if (state.stakes !== 'expedition' || state.wakes === null || state.wakes >= settings.stakes.wakes) return;
  state.wakes++;
  world.emit({ type: 'wake.regained', wakes: state.wakes });
}
