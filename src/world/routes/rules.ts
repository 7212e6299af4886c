import type { RouteDefinition, RouteSettings } from '../content/routes.ts';

export type Release = 'reset' | 'persist' | 'decay';

/** How a meter is filled: one's way in, or one's part of the work. */
export interface Input {
  mode: 'instant' | 'hold' | 'multi-tap';
  seconds: number;
  taps: number;
  window: number;
  rate: number;
  decay: number;
  release: Release;
}

/** A route's settings with its variant laid over them and every default filled in. */
export interface Rules {
  label: string;
  required: number;
  enter: Input;
  pattern: Input;
  /** None under the resolution `all`. */
  pool: { release: Release; decay: number } | null;
  threshold: number;
  /** None if it cannot be cancelled. */
  cancelKey: string | null;
}

const PLAIN_INPUT: Input = { mode: 'instant', seconds: 1, taps: 5, window: 0.6, rate: 1, decay: 1, release: 'reset' };

/** What fills one person's meter. */
export function goalOf({ mode, seconds, taps }: Input): number {
  return { instant: 1, hold: seconds, 'multi-tap': taps }[mode];
}

export function settingsOf(route: RouteDefinition, variantId: string | null): RouteSettings {
  const variant = route.variants?.find(({ id }) => id === variantId);
  return {
    ...route,
    ...variant,
    enter: { ...route.enter, ...variant?.enter },
    pattern: { ...route.pattern, ...variant?.pattern },
    shared: { ...route.shared, ...variant?.shared },
  };
}

export function rulesOf(id: string, route: RouteDefinition, variantId: string | null): Rules {
  const { label = id, participants = 1, shared, ...settings } = settingsOf(route, variantId);
  const pattern = { ...PLAIN_INPUT, ...settings.pattern } as Input;
  const isShared = settings.resolution === 'shared';
  return {
    label,
    required: participants,
    enter: { ...PLAIN_INPUT, ...settings.enter } as Input,
    pattern,
    pool: isShared ? { release: shared?.release ?? pattern.release, decay: shared?.decay ?? pattern.decay } : null,
    threshold: (isShared ? shared?.threshold : undefined) ?? goalOf(pattern),
    cancelKey: settings.cancellable ? (settings.cancelKey ?? 'escape') : null,
  };
}
