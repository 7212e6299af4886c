import { ticks } from '../../world/time.ts';
import { theme } from '../theme.ts';

export interface LogLine {
  text: string;
  colour: string;
  /** It tells of no new event, so it is not written again while it is still in view. */
  isRemark?: boolean;
  /** The line of content that a bark was made from, and what to write in its place if that has been heard lately. */
  bark?: string;
  otherwise?: string;
}

const BARKS_REST = ticks(300);
const LINES_KEPT = 1000;

/** How many lines back a repeat is looked for. Speech has the most, since two squads may well say the same thing. */
const REPEATS_WITHIN = { speech: 6, remark: 3, event: 1 };

/** One player's messages, oldest first. A line that has just been written is not written again. */
export class MessageLog {
  lines: LogLine[] = [];
  private readonly barkedAt = new Map<string, number>();

  /** The same for a line that comes of an event. No bark is repeated within five minutes. */
  report({ bark, otherwise, ...line }: LogLine, tick: number): void {
    const isStale = bark !== undefined && tick - (this.barkedAt.get(bark) ?? -BARKS_REST) < BARKS_REST;
    if (bark !== undefined && !isStale) this.barkedAt.set(bark, tick);
    const text = isStale ? otherwise : line.text;
    if (text !== undefined) this.write({ ...line, text });
  }

  write(line: LogLine): void {
    const kind = line.text.endsWith('"') ? 'speech' : line.isRemark ? 'remark' : 'event';
    if (this.lines.slice(-REPEATS_WITHIN[kind]).some(({ text }) => text === line.text)) return;
    this.lines.push(line);
    if (this.lines.length > LINES_KEPT) this.lines.shift();
  }

  mention(text: string): void {
    this.write({ text, colour: theme.quiet, isRemark: true });
  }
}
