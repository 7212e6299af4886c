import type { StatelyActorEvent, StatelyEventEvent, StatelyInspectionEvent } from '@statelyai/inspect';

const EVENTS_KEPT = 100;
/** The chart that an inspector should open on. */
export const PARTY_CHART = 'party:main';

/** What a browser that comes late has to be told. The library's own buffer drops the actors once it is full. */
export class Backlog {
  private readonly actors = new Map<string, StatelyActorEvent>();
  private readonly events: StatelyEventEvent[] = [];

  note(event: StatelyInspectionEvent): void {
    const actor = this.actors.get(event.sessionId);
    if (event.type === '@xstate.actor') this.actors.set(event.sessionId, event);
    else if (event.type === '@xstate.event') this.events.push(event);
    else if (event.snapshot.status === 'stopped') this.actors.delete(event.sessionId);
    else if (actor !== undefined) this.actors.set(event.sessionId, { ...actor, snapshot: event.snapshot });
    if (this.events.length > EVENTS_KEPT) this.events.shift();
  }

  /** Every running actor as it is now, the party first, and then their last events. */
  all(): StatelyInspectionEvent[] {
    const isParty = ({ name }: StatelyActorEvent): number => Number(name === PARTY_CHART);
    const actors = [...this.actors.values()].sort((first, second) => isParty(second) - isParty(first));
    return [...actors, ...this.events.filter(({ sessionId }) => this.actors.has(sessionId))];
  }
}
