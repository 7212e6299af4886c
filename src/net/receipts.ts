/**
 * Tells how far behind a visitor's terminal is. The system's buffers would take seconds of frames for a slow line
 * without a word, so each frame ends in a question that terminals answer when they get to it.
 */

export const STATUS_QUESTION = '\x1b[5n';
const STATUS_ANSWER = '\x1b[0n';

/** In milliseconds: how much later than the line's best a receipt may be, and when it is taken for lost. */
const SLACK = 25;
const LOST_AFTER = 2000;
/** One that has answered none of this many never will. */
const MOST_UNANSWERED = 200;

export class Receipts {
  /** When each unanswered question was sent. */
  private readonly sentAt: number[] = [];
  private quickest = Number.POSITIVE_INFINITY;
  /** The end of the last read, since an answer may be split between two. */
  private tail = '';

  get isAwaited(): boolean {
    return this.sentAt.length > 0 && Number.isFinite(this.quickest);
  }

  /** A long line is not a slow one: many frames may be on their way, so long as none is late. */
  isBehind(now: number): boolean {
    const age = now - (this.sentAt[0] ?? now);
    if (age > LOST_AFTER && this.isAwaited) this.sentAt.length = 0;
    return this.sentAt.length > 0 && age > this.quickest + SLACK;
  }

  /** What to put after a frame. */
  ask(now: number): string {
    if (this.sentAt.length >= MOST_UNANSWERED) return '';
    this.sentAt.push(now);
    return STATUS_QUESTION;
  }

  /** Takes what the terminal has sent, and says whether there was an answer in it. */
  hear(text: string, now: number): boolean {
    const all = this.tail + text;
    this.tail = all.slice(1 - STATUS_ANSWER.length);
    const answered = this.sentAt.splice(0, all.split(STATUS_ANSWER).length - 1);
    for (const at of answered) this.quickest = Math.min(this.quickest, now - at);
    return answered.length > 0;
  }
}
