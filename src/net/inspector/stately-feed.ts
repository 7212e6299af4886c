import { createInspector, type StatelyInspectionEvent } from '@statelyai/inspect';
import type { AnyChart } from '../../game/chart.ts';
import type { Game } from '../../game/game.ts';
import { statesEntered } from '../../machines/diagrams/states.ts';
import type { Shell } from '../../ui/session/shell.ts';

/** What `@statelyai/inspect` calls an adapter. */
export interface Outlet {
  send(event: StatelyInspectionEvent): void;
}

/** The member chart's definition is deeper than the library's limit of 10. */
const DEEPEST = 30;

/** Tells an outlet of a chart and all that happens to it, until the function that it gives is called. */
function report(chart: AnyChart, outlet: Outlet): () => void {
  const { actor } = chart;
  const inspector = createInspector(outlet, {
    serializationDepthLimit: DEEPEST,
    // The library would name every member "member". No chart has a parent, so each is its own root.
    serialize: (event) => ({
      ...event,
      rootId: actor.sessionId,
      ...(event.type === '@xstate.actor' && { name: chart.id }),
    }),
  });
  const snapshot = () => {
    const { status, value, context } = actor.getSnapshot();
    return { status, value, context };
  };
  inspector.actor(actor, snapshot());
  const stopListening = chart.listen((event, before) => {
    // A chart that only wakes to sleep again would bury the other events.
    if (event.type !== 'wake' || statesEntered(before, chart.value).length > 0) inspector.event(actor, event);
    inspector.snapshot(actor, snapshot(), { event });
  });
  return () => {
    stopListening();
    inspector.snapshot(actor, { ...snapshot(), status: 'stopped' }, { event: { type: 'xstate.stop' } });
  };
}

/** Reports a player's screens, and the charts of whichever game they are in. Gives a way to stop. */
export function feedStately(shell: Shell, outlet: Outlet): () => void {
  let game: Game | undefined;
  let stopWatching: (() => void) | undefined;
  const follow = (): void => {
    if (shell.session?.game === game) return;
    stopWatching?.();
    game = shell.session?.game;
    stopWatching = game?.charts.watch((chart) => report(chart, outlet));
  };
  const stops = [report(shell.screens, outlet), shell.subscribe(follow), () => stopWatching?.()];
  follow();
  return () => {
    for (const stop of stops) stop();
  };
}
