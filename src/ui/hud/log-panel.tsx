import { Box } from 'ink';
import type { ReactElement } from 'react';
import { useShell, useView } from '../hooks.ts';
import { Row } from '../parts/text.tsx';
import type { LogLine } from '../session/message-log.ts';
import { theme } from '../theme.ts';
import { wrapped } from '../wording/fitting.ts';

/** How many lines of chatter it takes to push the last piece of news out of a short log. */
const NEWS_OUTLASTS = 6;

function newest(lines: readonly LogLine[], height: number): LogLine[] {
  const shown = lines.slice(-height);
  const news = lines.slice(-NEWS_OUTLASTS).findLast(({ isRemark }) => !isRemark);
  return news === undefined || shown.includes(news) ? shown : [news, ...shown.slice(1)];
}

/** The newest messages that fit whole, with the reason for a refused key in the last one's place. */
export function LogPanel({ width, height }: { width: number; height: number }): ReactElement {
  const shell = useShell();
  const messages = useView(({ log, lastRefusal }) => [
    ...newest(log.lines, height).filter(({ text }) => text !== lastRefusal),
    ...(shell.contentFault === null ? [] : [{ text: shell.contentFault, colour: theme.danger }]),
    ...(lastRefusal === undefined ? [] : [{ text: lastRefusal, colour: theme.warning }]),
  ]);

  const rows: LogLine[] = [];
  for (const { text, colour } of messages.toReversed()) {
    const all = wrapped(text, width - 1).split('\n');
    // The last row that there is room for takes all the rest, and so shows that it is cut.
    const lines = all.length <= height ? all : [...all.slice(0, height - 1), all.slice(height - 1).join(' ')];
    if (rows.length + lines.length > height) break;
    rows.unshift(...lines.map((line) => ({ text: line, colour })));
  }
  return (
    <Box height={height} flexDirection="column" justifyContent="flex-end" flexShrink={0}>
      {[...rows.entries()].map(([row, { text, colour }]) => (
        <Row key={row} colour={colour}>{` ${text}`}</Row>
      ))}
    </Box>
  );
}
