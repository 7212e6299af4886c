import { Box, Text } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { useKeys, useSelection, useShell, useShellView } from '../hooks.ts';
import type { Hint } from '../input/bindings.ts';
import { Lanterns } from '../map/lanterns.tsx';
import { Backdrop } from '../map/map-view.tsx';
import { theme } from '../theme.ts';
import { Choice, Hints, Paragraph, Row, windowOf } from './text.tsx';

/** Fills its parent, and holds its children in the middle or against an edge. */
export function Floating({
  children,
  at = 'center',
}: {
  children: ReactNode;
  at?: 'flex-start' | 'center' | 'flex-end';
}): ReactElement {
  return (
    <Box position="absolute" width="100%" height="100%" flexDirection="column" alignItems="center" justifyContent={at}>
      {children}
    </Box>
  );
}

/** An opaque box with a border, to float over the map. */
export function Panel({
  title,
  width,
  colour = theme.line,
  children,
}: {
  title?: string;
  width?: number;
  colour?: string;
  children: ReactNode;
}): ReactElement {
  return (
    <Box
      borderStyle="round"
      borderColor={colour}
      backgroundColor={theme.background}
      flexDirection="column"
      paddingX={1}
      width={width}
      flexShrink={0}
    >
      {title !== undefined && (
        <Row colour={theme.accent} bold>
          {title}
        </Row>
      )}
      {children}
    </Box>
  );
}

/** The size of a page, with its border, in a terminal of some size. */
export function pageSizeIn({ columns, rows }: { columns: number; rows: number }): { width: number; height: number } {
  return { width: Math.min(columns, 104), height: Math.min(rows - 1, 29) };
}

/** A whole screen: a title, a body of a comfortable size with the map behind it, and the keys on the bottom line. */
export function Page({
  title,
  note = '',
  hints,
  fills = false,
  children,
}: {
  title: string;
  note?: string;
  hints: Hint[];
  /** Whether it has a use for all of a large terminal. */
  fills?: boolean;
  children: ReactNode;
}): ReactElement {
  const { columns, rows } = useShellView(({ size }) => size);
  const { session } = useShell();
  const { width, height } = fills ? { width: columns, height: rows - 1 } : pageSizeIn({ columns, rows });
  const hasBackdrop = columns - width >= 16;
  return (
    <Box width={columns} height={rows} flexDirection="column">
      <Box flexGrow={1} justifyContent="center" alignItems="center">
        {hasBackdrop && (
          <Floating>
            {session === null ? (
              <Lanterns width={columns} height={rows - 1} />
            ) : (
              <Backdrop session={session} width={columns} height={rows - 1} />
            )}
          </Floating>
        )}
        <Box
          width={width}
          height={height}
          backgroundColor={hasBackdrop ? theme.background : undefined}
          borderStyle="round"
          borderColor={theme.line}
          flexDirection="column"
          paddingX={1}
          overflow="hidden"
        >
          <Row>
            <Text color={theme.accent} bold>
              {title}
            </Text>
            <Text color={theme.quiet}>{`  ${note}`}</Text>
          </Row>
          {children}
        </Box>
      </Box>
      <Hints hints={hints} width={columns} />
    </Box>
  );
}

export interface MenuEntry {
  label: string;
  isGreyed?: boolean;
  /** Shown under the list while the entry is chosen. */
  note?: string;
  choose(): void;
}

export const MENU_HINTS: Hint[] = [
  ['↑↓', 'move'],
  ['Enter', 'choose'],
  ['Esc', 'back'],
];

/** A list that takes the keys. */
export function Menu({
  entries,
  width,
  height = 12,
  onBack,
}: {
  entries: MenuEntry[];
  width: number;
  height?: number;
  onBack(): void;
}): ReactElement {
  const selection = useSelection(entries.length);
  useKeys((key) => {
    if (key.isConfirm) entries[selection.index]?.choose();
    else if (key.isBack) onBack();
    else selection.moveBy(key);
  });
  return (
    <Box flexDirection="column">
      {windowOf(entries, selection.index, height).map(([index, { label, isGreyed = false }]) => (
        <Choice key={index} isChosen={index === selection.index} isGreyed={isGreyed} width={width}>
          {label}
        </Choice>
      ))}
      {entries.some(({ note }) => note !== undefined) && (
        <Box width={width} minHeight={2} paddingLeft={2}>
          <Paragraph colour={theme.quiet}>{entries[selection.index]?.note}</Paragraph>
        </Box>
      )}
    </Box>
  );
}
