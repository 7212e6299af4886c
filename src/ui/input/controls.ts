import type { Solution } from '../../console/solution.ts';
import { chainCaster } from '../../game/battle/chain.ts';
import type { Command } from '../../game/commands/commands.ts';
import { openChoice } from '../../game/story/choices.ts';
import type { KeyEvent } from '../../terminal/keys/key-event.ts';
import { readyTalentOf } from '../../world/battle/talents.ts';
import type { Cell } from '../../world/grid/geometry.ts';
import { chainMembers, rowsOfColumn } from '../session/situation.ts';
import { waysAhead } from '../wording/stakes-words.ts';
import type { Interactor } from './interact-key.ts';
import { InteractKey } from './interact-key.ts';
import type { Action } from './presets.ts';
import { RouteKeys } from './route-keys.ts';
import { SwitchKeys } from './switch-keys.ts';
import { WalkKeys } from './walk-keys.ts';

interface Player extends Interactor {
  pauseOrWait(): void;
  retry(): void;
  readonly solution: Solution | undefined;
}

/** The actions that are the driven body's, and so wait while the game is paused or buy time at turn pace. */
const ACTS: Partial<Record<Action, Command>> = {
  'art-1': { type: 'art', slot: 0 },
  'art-2': { type: 'art', slot: 1 },
  'art-3': { type: 'art', slot: 2 },
  'art-4': { type: 'art', slot: 3 },
  herb: { type: 'herb' },
  door: { type: 'door' },
  explore: { type: 'explore' },
  'stairs-up': { type: 'stairs', way: 'up' },
  'stairs-down': { type: 'stairs', way: 'down' },
};

/** Those that take no time. */
const FREE_ACTIONS: Partial<Record<Action, Command>> = {
  cursor: { type: 'cursor.open' },
  target: { type: 'target' },
  'switch-called': { type: 'switch.called' },
  weapon: { type: 'weapon' },
  chain: { type: 'chain.begin' },
  sneak: { type: 'sneak' },
  call: { type: 'call' },
};

const TURNS: Record<string, number> = {
  'switch-next': 1,
  east: 1,
  south: 1,
  'switch-previous': -1,
  west: -1,
  north: -1,
};
const SCREENS = ['party', 'items', 'orders', 'atlas', 'look', 'throw', 'aim', 'console', 'help'] as const;

/** Turns the keys of the map screen into commands. */
export class Controls {
  readonly switching: SwitchKeys;
  readonly walking: WalkKeys;
  readonly routes: RouteKeys;
  readonly interacting: InteractKey;
  /** The run key has been pressed, and waits for a direction. */
  isAboutToRun = false;
  private readonly session: Player;

  constructor(session: Player) {
    this.session = session;
    this.switching = new SwitchKeys(session);
    this.walking = new WalkKeys(session);
    this.routes = new RouteKeys(session);
    this.interacting = new InteractKey(session);
  }

  releaseAll(): void {
    this.switching.release();
    this.walking.release();
    this.routes.release();
  }

  handle(event: KeyEvent): void {
    const { session } = this;
    this.walking.hear(event);
    if (session.keys.actionOf(event.name) === 'inspect') {
      if (event.phase === 'down' || (event.phase === 'repeat' && !event.releases))
        session.shell.isInspecting = !session.shell.isInspecting;
      return;
    }
    if (session.solution !== undefined) {
      if (event.phase === 'down' && session.keys.actionOf(event.name) === 'back') session.retry();
      return;
    }
    if (event.phase === 'down' && session.keys.actionOf(event.name) !== 'interact') this.interacting.rearm();
    if (this.routes.handle(event)) return;
    const mode = (['hold', 'follow'] as const).find((each) =>
      session.settings.keys[`order-${each}`].some((key) => key.toLowerCase() === event.name),
    );
    if (mode !== undefined && session.cursorMode === 'closed' && !session.party.isChaining) {
      if (event.phase === 'down') session.perform({ type: 'order', who: 'all', mode });
      return;
    }
    const action = session.keys.actionOf(event.name);
    const direction = session.keys.directionOf(event.name);
    if ((action === 'switch-next' || action === 'switch-previous') && !session.party.isChaining) {
      this.switching.handle(event, action === 'switch-next' ? 1 : -1);
      return;
    }
    if (event.phase === 'up') return;
    if (event.phase === 'down') this.switching.interrupt(action === 'north' || action === 'south');
    // Without releases a fast second press looks like a repeat, and no press may be lost.
    const isPress = event.phase === 'down' || !event.releases;
    if (session.party.isChaining) {
      if (isPress) this.inChain(event, action);
    } else if (session.cursorMode !== 'closed') this.inCursor(event, session.keys.menuActionOf(event.name), isPress);
    else if (direction !== undefined && !this.isAboutToRun) this.walking.handle(event, direction);
    else if (direction !== undefined) {
      this.isAboutToRun = false;
      session.act({ type: 'run', direction });
    } else if (action !== undefined && (isPress || (action === 'pause' && session.pace === 'turn'))) this.onMap(action);
  }

  private inChain({ name }: KeyEvent, action: Action | undefined): void {
    const { session } = this;
    const slot = session.keys.artSlotOf(name);
    const by = TURNS[action ?? ''];
    const members = chainMembers(session);
    const chosen = session.isVisitor ? session.body.id : chainCaster(session.game, session.party)?.id;
    if (slot !== undefined)
      session.perform({ type: 'chain.cast', slot, ...(session.isVisitor && { member: session.body.id }) });
    else if (action === 'back') session.perform({ type: 'chain.end' });
    else if (by !== undefined)
      session.perform({
        type: 'chain.pick',
        member: members.at((members.indexOf(chosen ?? '') + by) % members.length) ?? '',
      });
  }

  private inCursor({ name }: KeyEvent, action: Action | undefined, isPress: boolean): void {
    const { session } = this;
    const { art } = session.game.cursorOf(session.seat).context;
    if (action === 'north' || action === 'south')
      session.perform({ type: 'cursor.move', by: action === 'south' ? 1 : -1 });
    else if (!isPress) return;
    else if (art !== null && session.body.sheet.arts[session.keys.artSlotOf(name) ?? -1] === art)
      this.confirm({ type: 'cursor.confirm' });
    else if (/^[1-7]$/.test(name) && !session.keys.walksByDigits)
      this.confirm({
        type: 'cursor.confirm',
        slot: session.party.active.indexOf(rowsOfColumn(session)[Number(name) - 1] ?? ''),
      });
    else if (action === 'interact' || (action === 'cursor' && session.cursorMode === 'choosing'))
      this.confirm({ type: 'cursor.confirm' });
    else if (action === 'back') session.perform({ type: 'cursor.close' });
  }

  private confirm(command: Command): void {
    const { session } = this;
    const answer = session.cursorMode === 'aiming' ? session.act(command) : session.perform(command);
    // The rules' own words for this speak of foes.
    if (!answer.ok && answer.reason === 'no-target') session.decline('That art cannot help someone who is down.');
  }

  private askWhichWay(): void {
    const { session } = this;
    const ways = waysAhead(session.game.world);
    const walkTo = (goal: Cell): void => {
      const answer = session.act({ type: 'goto', goal });
      if (!answer.ok && answer.reason !== 'hazard')
        session.decline('You know of no open way to those stairs. A gate may be shut.');
    };
    session.shell.ask({
      title: 'Which way down?',
      text: ways
        .map(({ name, words, about, at }) =>
          at ? `${name}: ${about}` : `${words}. ${about} You have not found its stairs.`,
        )
        .join('\n\n'),
      answers: ways.flatMap(({ words, at }) => (at ? { label: words, choose: () => walkTo(at) } : [])),
    });
  }

  private aimTalent(): void {
    const { session } = this;
    const { world } = session.game;
    // The refusal says why there is nothing to aim.
    if (readyTalentOf(world, session.body) === undefined) session.perform({ type: 'talent' });
    else session.shell.go({ type: 'open.talent' });
  }

  private onMap(action: Action): void {
    const { session } = this;
    const { shell } = session;
    const wasAboutToRun = this.isAboutToRun;
    this.isAboutToRun = action === 'run';
    const screen = SCREENS.find((each) => each === action);
    const [act, free] = [ACTS[action], FREE_ACTIONS[action]];
    if (action === 'interact') this.interacting.press();
    else if (action === 'stairs-down' && !session.isScripted && session.game.world.terrain.tileAt(session.body) === '>')
      session.decline(`You are on the stairs. ${session.keys.keyOf('interact')} goes down.`);
    else if (action === 'stairs-down' && !session.isScripted && waysAhead(session.game.world).some(({ at }) => at))
      this.askWhichWay();
    else if (act !== undefined) session.act(act);
    else if (free !== undefined) session.perform(free);
    else if (screen === 'orders' && session.isVisitor) session.decline('Only the host gives orders.');
    else if (screen !== undefined) shell.go({ type: `open.${screen}` });
    else if (action === 'pause') session.pauseOrWait();
    else if (action === 'talent') this.aimTalent();
    else if (action === 'choices')
      shell.go({ type: openChoice(session.game) && !session.isVisitor ? 'open.choice' : 'open.upgrades' });
    else if (action === 'retry') session.retry();
    else if (action !== 'back' || wasAboutToRun) return;
    else if (session.seat.journey !== null) session.perform({ type: 'stop' });
    else if (shell.isInspecting) shell.isInspecting = false;
    else shell.go({ type: 'open.menu' });
  }
}
