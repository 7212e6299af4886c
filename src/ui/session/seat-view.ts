import type { EventFromLogic } from 'xstate';
import type { Command } from '../../game/commands/commands.ts';
import type { Game } from '../../game/game.ts';
import type { Party } from '../../game/party/party.ts';
import type { ScreenName, screensMachine } from '../../machines/screens.ts';
import type { Answer } from '../../world/answer.ts';
import type { Settings } from '../../world/content/settings.ts';
import type { Body, Seat } from '../../world/state.ts';
import type { Bindings } from '../input/bindings.ts';
import type { Preferences } from './preferences.ts';
import type { Pace } from './storage.ts';

/** What the parts of a session are handed in place of the whole. Each names the few more things that it needs. */

/** A run as one player sees it just now. */
export interface SeatView {
  readonly game: Game;
  readonly seat: Seat;
  readonly party: Party;
  /** The one that the seat drives. */
  readonly body: Body;
  readonly settings: Settings;
  readonly preferences: Preferences;
  readonly keys: Bindings;
  /** The screen's clock, in milliseconds. */
  readonly now: number;
  readonly pace: Pace;
  readonly cursorMode: 'closed' | 'choosing' | 'aiming';
  readonly isVisitor: boolean;
  readonly isScripted: boolean;
}

/** The same, with the ways to send that player's commands. */
export interface SeatControl extends SeatView {
  perform(command: Command): Answer;
  act(command: Command): Answer;
  decline(message: string): void;
  /** Whether the player's own pause, or the host's, holds the body still. */
  readonly isPaused: boolean;
}

/** A choice in a dialog, which holds the game. Esc takes none of the answers. */
export interface Question {
  title: string;
  text: string;
  /** The one that is safe to take by accident comes first. */
  answers: { label: string; choose?(): void }[];
}

/** What a session needs of the program round it. */
export interface Screens {
  readonly screen: ScreenName;
  readonly isPaused: boolean;
  isInspecting: boolean;
  ask(question: Question): void;
  go(event: EventFromLogic<typeof screensMachine>): void;
}
