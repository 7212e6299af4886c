import chalk from 'chalk';
import { Box, Text, Transform } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { hexOf } from '../../terminal/colour.ts';
import { useShell } from '../hooks.ts';
import type { Hint } from '../input/bindings.ts';
import { theme } from '../theme.ts';
import { fit } from '../wording/fitting.ts';

/** Plain text that wraps to its box, without the space that Ink leaves at the start of a line. */
export function Paragraph({ children, colour = theme.text }: { children?: ReactNode; colour?: string }): ReactElement {
  // It inherits no background from a panel, and without one the map would show between its words.
  const paint = chalk.hex(colour).bgHex(theme.background);
  return <Transform transform={(line) => paint(line.trimStart())}>{children}</Transform>;
}

/** One row that never wraps. */
export function Row({
  children,
  colour = theme.text,
  bold = false,
}: {
  children?: ReactNode;
  colour?: string;
  bold?: boolean;
}): ReactElement {
  return (
    <Box height={1} flexShrink={0}>
      <Text wrap="truncate" color={colour} bold={bold}>
        {children}
      </Text>
    </Box>
  );
}

export function Bar({
  share,
  width,
  colour,
  empty = '·',
}: {
  share: number;
  width: number;
  colour: string;
  empty?: string;
}): ReactElement {
  const filled = share <= 0 ? 0 : Math.max(1, Math.min(width, Math.round(share * width)));
  return (
    <Text>
      <Text color={colour}>{'■'.repeat(filled)}</Text>
      <Text color={theme.line}>{empty.repeat(width - filled)}</Text>
    </Text>
  );
}

/** As many hints as fit, and then `last` whatever else does. */
export function Hints({ hints, width, last }: { hints: Hint[]; width: number; last?: Hint }): ReactElement {
  const lengthOf = ([key, does]: Hint): number => key.length + does.length + 3;
  let room = width - (last === undefined ? 0 : lengthOf(last));
  const shown = hints.filter((hint) => {
    room -= lengthOf(hint);
    return room >= -1;
  });
  return (
    <Row colour={theme.quiet}>
      {[...shown, ...(last === undefined ? [] : [last])].map(([key, does], index) => (
        <Text key={key + does}>
          {index === 0 ? ' ' : '  '}
          <Text color={theme.accent}>{key}</Text> {does}
        </Text>
      ))}
    </Row>
  );
}

/** A row of a list. The arrow marks the chosen one without colour. */
export function Choice({
  isChosen,
  isGreyed = false,
  width,
  children,
}: {
  isChosen: boolean;
  isGreyed?: boolean;
  width: number;
  children: string;
}): ReactElement {
  return (
    <Row>
      <Text
        backgroundColor={isChosen ? theme.selected : undefined}
        color={isGreyed ? theme.faint : theme.text}
        bold={isChosen}
      >
        <Text color={theme.accent}>{isChosen ? '► ' : '  '}</Text>
        {fit(children, width - 2)}
      </Text>
    </Row>
  );
}

/** The part of a long list that keeps the chosen entry in view, with each entry's index. */
export function windowOf<Entry>(entries: readonly Entry[], chosen: number, height: number): [number, Entry][] {
  const start = Math.max(0, Math.min(entries.length - height, chosen - Math.floor(height / 2)));
  return [...entries.entries()].slice(start, start + height);
}

const WIDTH = 11;
const HEIGHT = 5;

/** A member's face, cut to size. A screen reader is spared it. */
export function Portrait({ rows, colour }: { rows: readonly string[]; colour: string }): ReactElement {
  const shown = useShell().preferences.screenReader ? [] : rows.slice(0, HEIGHT);
  return (
    <Box width={WIDTH} flexShrink={0}>
      <Text color={hexOf(colour)}>{shown.map((row) => fit(row, WIDTH)).join('\n')}</Text>
    </Box>
  );
}
