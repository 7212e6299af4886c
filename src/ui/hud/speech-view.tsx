import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import stringWidth from 'string-width';
import { clamp } from '../../world/choose.ts';
import { useView } from '../hooks.ts';
import type { Extent } from '../parts/page.tsx';
import type { Session } from '../session/session.ts';
import type { Line } from '../session/speech.ts';
import { theme } from '../theme.ts';
import { wrapped } from '../wording/fitting.ts';

const MARGIN = 5;
/** Most lines take two rows, and the map should not jump between them. */
const FEWEST_ROWS = 2;

function rowsOf({ name, text }: Line, width: number): string {
  return wrapped(text, width - MARGIN, name === undefined ? 0 : stringWidth(name) + 2);
}

/** The rows that the line being spoken needs. */
export function speechRows({ speech: { current } }: Session, width: number): number {
  return current === undefined ? 0 : clamp(rowsOf(current, width).split('\n').length, FEWEST_ROWS, 8);
}

/** A line of a conversation stands under the map, where it covers nothing. */
export function SpeechView({ width, height }: Extent): ReactElement | null {
  const line = useView(({ speech }) =>
    speech.current === undefined ? null : { ...speech.current, hasMore: speech.hasMore },
  );
  if (line === null) return null;
  return (
    <Box
      height={height}
      flexShrink={0}
      overflow="hidden"
      paddingLeft={1}
      borderStyle="bold"
      borderColor={line.colour}
      borderTop={false}
      borderBottom={false}
      borderRight={false}
    >
      <Text color={theme.text} bold>
        {line.name !== undefined && <Text color={line.colour}>{`${line.name}  `}</Text>}
        {rowsOf(line, width)}
        {line.hasMore && <Text color={theme.accent}> ▼</Text>}
      </Text>
    </Box>
  );
}
