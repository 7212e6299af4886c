import type { StateValue } from 'xstate';

/** What the inspector's page knows. The game keeps a copy too, to tell a page that opens late. */

export const GROUPS = ['Your party', 'Members', 'Routes', 'Seats and screens', 'Foes', 'Townsfolk', 'Bands'] as const;

/** What is lit at one moment: a chart's states, a tree's running nodes by their index, and a gambit's row. */
export interface Lit {
  value?: StateValue;
  tree?: string;
  running?: number[];
  gambit?: number;
}

export interface Actor {
  /** Such as `member:kael` or `foe:rat-1`. */
  name: string;
  group: (typeof GROUPS)[number];
  machine?: string;
  gambits?: string[];
  /** What it is doing, in a word or two. */
  summary: string;
  context: object;
  lit: Lit;
}

export interface Entry {
  tick: number;
  event: string;
  facts: object;
  ledTo: string;
  lit: Lit;
}

export interface Branch {
  index: number;
  kind: string;
  /** `then` or `else`, under a condition. */
  role?: string;
  label: string;
  children: Branch[];
}

export type Message =
  | { type: 'game' }
  | { type: 'tree'; id: string; root: Branch }
  | { type: 'actor'; actor: Actor }
  | { type: 'entry'; name: string; entry: Entry }
  | { type: 'gone'; name: string };

/** For each actor, so that a busy one cannot push out another's. */
export const ENTRIES_KEPT = 100;

export class Model {
  readonly actors = new Map<string, Actor>();
  readonly histories = new Map<string, Entry[]>();
  readonly trees = new Map<string, Branch>();

  note(message: Message): void {
    const { actors, histories, trees } = this;
    switch (message.type) {
      case 'game':
        for (const map of [actors, histories, trees]) map.clear();
        break;
      case 'tree':
        trees.set(message.id, message.root);
        break;
      case 'actor':
        actors.set(message.actor.name, message.actor);
        break;
      case 'entry':
        histories.set(message.name, [...(histories.get(message.name) ?? []), message.entry].slice(-ENTRIES_KEPT));
        break;
      case 'gone':
        actors.delete(message.name);
        histories.delete(message.name);
    }
  }

  /** The messages that would make another model the same as this. */
  all(): Message[] {
    return [
      { type: 'game' },
      ...[...this.trees].map(([id, root]): Message => ({ type: 'tree', id, root })),
      ...[...this.actors.values()].map((actor): Message => ({ type: 'actor', actor })),
      ...[...this.histories].flatMap(([name, entries]) =>
        entries.map((entry): Message => ({ type: 'entry', name, entry })),
      ),
    ];
  }
}
