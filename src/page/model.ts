import type { StatelyInspectionEvent } from '@statelyai/inspect';
import type { StateValue } from 'xstate';
import { statesEntered } from '../machines/diagrams/states.ts';

export interface Actor {
  /** Such as `member:kael`. */
  name: string;
  machine: string;
  value: StateValue;
  context: object;
}

export interface Happening {
  actor: string;
  type: string;
  facts: object;
  entered: string[];
}

const HAPPENINGS_KEPT = 500;

/** What the page knows, from the stream alone. */
export class Model {
  readonly actors = new Map<string, Actor>();
  readonly happenings: Happening[] = [];

  clear(): void {
    this.actors.clear();
    this.happenings.length = 0;
  }

  take(message: StatelyInspectionEvent): void {
    if (message.type === '@xstate.actor') {
      const { name, definition = '{}', snapshot } = message;
      const { value, context = {} } = snapshot;
      this.actors.set(message.sessionId, { name, machine: JSON.parse(definition).id, value, context });
      return;
    }
    const actor = this.actors.get(message.sessionId);
    if (actor === undefined) return;
    const { type, ...facts } = message.event;
    if (message.type === '@xstate.event') {
      this.happenings.push({ actor: actor.name, type, facts, entered: [] });
      if (this.happenings.length > HAPPENINGS_KEPT) this.happenings.shift();
    } else if (message.snapshot.status === 'stopped') this.actors.delete(message.sessionId);
    else {
      const { value, context } = { ...actor, ...message.snapshot };
      // An event that changes a state comes just before its snapshot.
      this.happenings.at(-1)?.entered.push(...statesEntered(actor.value, value));
      Object.assign(actor, { value, context });
    }
  }
}
