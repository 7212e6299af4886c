import { type Interaction, interactionFor, wandererBeside } from '../../world/party/interaction.ts';
import type { Screens, SeatControl } from '../session/seat-view.ts';
import type { Speech } from '../session/speech.ts';

export interface Interactor extends SeatControl {
  readonly speech: Speech;
  readonly shell: Screens;
}

/** A press this soon after the last is the same drumming. It outlasts the pause before a held key repeats. */
const OVERRUN = 700;

/** The interact key away from a route: it reads on, or uses what is at hand, and never does the second by overrunning the first. */
export class InteractKey {
  private readonly session: Interactor;
  private spentAt = Number.NEGATIVE_INFINITY;

  constructor(session: Interactor) {
    this.session = session;
  }

  /** A floor's first words are spoken on its stairs, so reading comes before all that can wait. */
  get readsOn(): boolean {
    const { speech, isVisitor } = this.session;
    if (!speech.takesKeys || this.isUrgent) return false;
    const hasSomeoneNew = this.atHand === 'meet' || (this.atHand === 'talk' && speech.isLeftBehind);
    return isVisitor || !hasSomeoneNew;
  }

  press(): void {
    const { session, atHand } = this;
    const { game, body, shell } = session;
    if (this.readsOn) {
      session.speech.next();
      this.spend();
    } else if (this.overruns) this.spend();
    else if (atHand === undefined && !session.isVisitor && wandererBeside(game.world, body) !== undefined)
      shell.go({ type: 'open.wanderers' });
    // Stairs come out on stairs, which a second press would take straight back.
    else if (session.act({ type: 'interact' }).ok && atHand === 'stairs') this.spend();
  }

  /** What the key was being pressed for is over, though the hand may not know it yet. */
  spend(): void {
    this.spentAt = this.session.now;
  }

  /** After another key, the next press is meant. */
  rearm(): void {
    this.spentAt = Number.NEGATIVE_INFINITY;
  }

  private get atHand(): Interaction['type'] | undefined {
    return interactionFor(this.session.game.world, this.session.body)?.type;
  }

  private get isUrgent(): boolean {
    return this.atHand === 'revive' || this.atHand === 'hide';
  }

  private get overruns(): boolean {
    const { isScripted, now } = this.session;
    return !isScripted && !this.isUrgent && now - this.spentAt < OVERRUN;
  }
}
