import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { cellsOfText } from '../../terminal/cell-grid.ts';
import { clamp } from '../../world/choose.ts';
import type { MenuKey } from '../hooks.ts';
import type { LogLine } from '../session/message-log.ts';
import { theme } from '../theme.ts';
import { wrapped } from '../wording/fitting.ts';
import { Row } from './text.tsx';

/** A word that is longer than a row is cut wherever it must be, but not through a wide character. */
function piecesOf(row: string, width: number): string[] {
  const cells = cellsOfText(row);
  if (cells.length <= width) return [row];
  const cut = cells[width] === '' ? width - 1 : width;
  return [cells.slice(0, cut).join(''), ...piecesOf(cells.slice(cut).join(''), width)];
}

/** Paragraphs broken into the rows that they take. */
export function wrappedRows(lines: readonly LogLine[], width: number): LogLine[] {
  return lines.flatMap(({ text, colour }) =>
    wrapped(text, width)
      .split('\n')
      .flatMap((row) => piecesOf(row, width))
      .map((row) => ({ text: row, colour })),
  );
}

/** The first row in view after a key. */
export function scrolled(top: number, key: MenuKey, count: number, height: number): number {
  const leaps: Record<string, number> = { pageup: -height, pagedown: height, home: -count, end: count };
  const steps: Record<string, number> = { north: -1, south: 1 };
  return clamp(top + (leaps[key.name] ?? steps[key.action ?? ''] ?? 0), 0, Math.max(0, count - height));
}

/** A bordered window on some rows, which says how many more there are. */
export function Scroll({
  title,
  rows,
  top,
  width,
  height,
  hasKeys,
}: {
  title: string;
  rows: LogLine[];
  top: number;
  width: number;
  /** Of the rows, without the border and title. */
  height: number;
  hasKeys: boolean;
}): ReactElement {
  const place = rows.length > height ? `  ${top + 1}-${top + height} of ${rows.length}` : '';
  return (
    <Box
      width={width}
      height={height + 3}
      flexShrink={0}
      flexDirection="column"
      borderStyle="round"
      borderColor={hasKeys ? theme.quiet : theme.line}
      paddingX={1}
    >
      <Row bold>
        {hasKeys && <Text color={theme.accent}>► </Text>}
        {title}
        <Text color={theme.faint}>{place}</Text>
      </Row>
      {[...rows.entries()].slice(top, top + height).map(([index, { text, colour }]) => (
        <Row key={index} colour={colour}>
          {text}
        </Row>
      ))}
    </Box>
  );
}
