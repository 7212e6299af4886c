import { theme } from '../theme.ts';

export interface LogLine {
  text: string;
  colour: string;
  /** It tells of no new event, so it is not written again while it is still in view. */
  isRemark?: boolean;
}

const LINES_KEPT = 1000;

/** How many lines back a repeat is looked for. Speech has the most, since two squads may well say the same thing. */
const REPEATS_WITHIN = { speech: 6, remark: 3, event: 1 };

/** One player's messages, oldest first. A line that has just been written is not written again. */
export class MessageLog {
  lines: LogLine[] = [];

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
