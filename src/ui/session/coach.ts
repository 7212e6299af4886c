import { TICKS_PER_SECOND } from '../../world/time.ts';
import type { Learner } from '../wording/lessons.ts';
import { type Deed, LESSONS, type Lesson, threatLessons } from '../wording/lessons.ts';

/** A hint that has been ignored for this long makes way for others, until the next sitting. */
const PATIENCE = 25 * TICKS_PER_SECOND;

type Remember = (learned: string[]) => void;

/** Teaches by play: one hint at a time, which goes for good once the player has done what it says. */
export class Coach {
  /** The hint to show now, with its keys in braces. */
  current: string | undefined;
  private readonly session: Learner;
  private readonly remember: Remember | undefined;
  private readonly ticksShown = new Map<string, number>();
  private all: Lesson[] | undefined;
  private shown: { id: string; at: number } | undefined;

  /** With no `remember` it teaches nothing. */
  constructor(session: Learner, remember: Remember | undefined) {
    this.session = session;
    this.remember = remember;
  }

  private get lessons(): Lesson[] {
    this.all ??= [...threatLessons(this.session), ...LESSONS];
    return this.all;
  }

  private get unlearned(): Lesson[] {
    const { preferences } = this.session;
    return this.remember && preferences.hints ? this.lessons.filter(({ id }) => !preferences.learned.includes(id)) : [];
  }

  notice(deed: Deed): void {
    const done = this.unlearned.filter((lesson) => lesson.isDoneBy(deed, this.session)).map(({ id }) => id);
    if (done.length > 0) this.remember?.([...this.session.preferences.learned, ...done]);
  }

  update(): void {
    const { session, shown, ticksShown } = this;
    const { party, speech, cursorMode, game } = session;
    const { tick } = game.world.state;
    if (shown !== undefined) ticksShown.set(shown.id, (ticksShown.get(shown.id) ?? 0) + tick - shown.at);
    [this.current, this.shown] = [undefined, undefined];
    if (party.isWiping || party.isChaining || cursorMode !== 'closed') return;
    const isBusy = party.inBattle || speech.current !== undefined;
    for (const { id, isUrgent, isVital, hint } of this.unlearned) {
      if ((isBusy && !isUrgent) || (!isVital && (ticksShown.get(id) ?? 0) > PATIENCE)) continue;
      this.current = hint(session) || undefined;
      if (this.current === undefined) continue;
      this.shown = { id, at: tick };
      return;
    }
  }
}
