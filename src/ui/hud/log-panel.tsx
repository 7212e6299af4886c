import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import stringWidth from 'string-width';
import { useShell, useView } from '../hooks.ts';
import type { Extent } from '../parts/page.tsx';
import { Row } from '../parts/text.tsx';
import type { LogLine } from '../session/message-log.ts';
import type { Session } from '../session/session.ts';
import type { Line } from '../session/speech.ts';
import { theme } from '../theme.ts';
import { wrapped } from '../wording/fitting.ts';

/** How many lines of chatter it takes to push the last piece of news out of a short log. */
const NEWS_OUTLASTS = 6;

const SPEECH_MARGIN = 5;

const indentOf = (name: string | undefined): number => (name === undefined ? 0 : stringWidth(name) + 2);

/** The rows that the line being spoken needs. */
export function speechRows({ speech: { current } }: Session, width: number): number {
  return current === undefined
    ? 0
    : wrapped(current.text, width - SPEECH_MARGIN, indentOf(current.name)).split('\n').length;
}

function newest(lines: readonly LogLine[], height: number): LogLine[] {
  const shown = lines.slice(-height);
  const news = lines.slice(-NEWS_OUTLASTS).findLast(({ isRemark }) => !isRemark);
  return news === undefined || shown.includes(news) ? shown : [news, ...shown.slice(1)];
}

/** A line of a conversation takes the place of the log, where it covers nothing on the map. */
function SpeechView({
  name,
  colour,
  text,
  hasMore,
  width,
  height,
}: Line & Extent & { hasMore: boolean }): ReactElement {
  return (
    <Box
      minHeight={height}
      flexShrink={0}
      paddingLeft={1}
      borderStyle="bold"
      borderColor={colour}
      borderTop={false}
      borderBottom={false}
      borderRight={false}
    >
      <Text color={theme.text} bold>
        {name !== undefined && <Text color={colour}>{`${name}  `}</Text>}
        {wrapped(text, width - SPEECH_MARGIN, indentOf(name))}
        {hasMore && <Text color={theme.accent}> ▼</Text>}
      </Text>
    </Box>
  );
}

/** The newest messages that fit whole, with the reason for a refused key in the last one's place. */
export function LogPanel({ width, height }: { width: number; height: number }): ReactElement {
  const shell = useShell();
  const messages = useView(({ log, lastRefusal }) => [
    ...newest(log.lines, height).filter(({ text }) => text !== lastRefusal),
    ...(shell.contentFault === null ? [] : [{ text: shell.contentFault, colour: theme.danger }]),
    ...(lastRefusal === undefined ? [] : [{ text: lastRefusal, colour: theme.warning }]),
  ]);
  const speech = useView(({ speech }) =>
    speech.current === undefined ? null : { ...speech.current, hasMore: speech.hasMore },
  );
  if (speech !== null) return <SpeechView {...speech} width={width} height={height} />;
  const rows: LogLine[] = [];
  for (const { text, colour } of messages.toReversed()) {
    const lines = wrapped(text, width - 1)
      .split('\n')
      .slice(0, height);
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
