import { type SnapshotFrom, setup } from 'xstate';

type ScreensEvent =
  | { type: 'new' | 'load' | 'past' | 'trials' | 'play' | 'back' | 'pause' | 'run.ended' | 'leave' }
  | {
      type: `open.${'menu' | 'party' | 'gambits' | 'items' | 'orders' | 'wanderers' | 'throw' | 'aim' | 'talent' | 'look' | 'atlas' | 'help' | 'settings' | 'console' | 'saveAs' | 'debug' | 'makeRoom' | 'shrine' | 'trade' | 'choice' | 'upgrades'}`;
    };

/** Which screen a player is on, and whether they have paused. It is no part of the rules, a save or the hash. */
export const screensMachine = setup({ types: { events: {} as ScreensEvent } }).createMachine({
  id: 'screens',
  initial: 'title',
  on: { play: '.playing' },
  states: {
    title: { on: { new: 'newGame', load: 'load', past: 'pastRuns', trials: 'trials', 'open.settings': 'settings' } },
    newGame: { on: { back: 'title' } },
    load: { on: { back: 'title' } },
    settings: { on: { back: 'title' } },
    pastRuns: { on: { back: 'title' } },
    trials: { on: { back: 'title' } },
    playing: {
      type: 'parallel',
      on: { 'run.ended': 'summary', leave: 'title' },
      states: {
        time: {
          initial: 'running',
          states: { running: { on: { pause: 'paused' } }, paused: { on: { pause: 'running' } } },
        },
        view: {
          initial: 'map',
          on: {
            back: '.map',
            'open.menu': '.menu',
            'open.party': '.party',
            'open.items': '.items',
            'open.orders': '.orders',
            'open.look': '.look',
            'open.wanderers': '.wanderers',
            'open.throw': '.throw',
            'open.aim': '.aim',
            'open.talent': '.talent',
            'open.gambits': '.gambits',
            'open.atlas': '.atlas',
            'open.help': '.help',
            'open.settings': '.settings',
            'open.console': '.console',
            'open.saveAs': '.saveAs',
            'open.debug': '.debug',
            'open.makeRoom': '.makeRoom',
            'open.shrine': '.shrine',
            'open.trade': '.trade',
            'open.choice': '.choice',
            'open.upgrades': '.upgrades',
          },
          states: {
            map: {},
            menu: {},
            party: {},
            gambits: { on: { back: 'party' } },
            items: {},
            orders: {},
            look: {},
            wanderers: {},
            throw: {},
            aim: {},
            talent: {},
            atlas: {},
            help: {},
            console: {},
            makeRoom: {},
            settings: { on: { back: 'menu' } },
            shrine: {},
            trade: {},
            choice: {},
            upgrades: {},
            saveAs: { on: { back: 'menu' } },
            debug: { on: { back: 'menu' } },
          },
        },
      },
    },
    summary: { on: { back: 'title' } },
  },
});

type Snapshot = SnapshotFrom<typeof screensMachine>;

export type ScreenName = Extract<Snapshot['value'], string> | Exclude<Snapshot['value'], string>['playing']['view'];

export function screenOf({ value }: Snapshot): ScreenName {
  return typeof value === 'string' ? value : value.playing.view;
}

export function isPausedIn({ value }: Snapshot): boolean {
  return typeof value !== 'string' && value.playing.time === 'paused';
}
