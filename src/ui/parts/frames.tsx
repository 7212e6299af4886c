import { Box } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import type { MenuKey } from '../hooks.ts';
import { useClick, useKeys, useSelection } from '../hooks.ts';
import type { Hint } from '../input/bindings.ts';
import { theme } from '../theme.ts';
import { Choice, Paragraph, Row, windowOf } from './text.tsx';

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

/** With no `onClick` it leaves a click to whatever lies over it. */
export function Clickable({
  onClick,
  children,
}: {
  onClick: (() => void) | undefined;
  children: ReactNode;
}): ReactElement {
  const box = useClick(onClick);
  return (
    <Box ref={box} flexShrink={0}>
      {children}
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
  onKey,
}: {
  entries: MenuEntry[];
  width: number;
  height?: number;
  onBack(): void;
  /** Hears the keys that the list itself has no use for. */
  onKey?(key: MenuKey, index: number): void;
}): ReactElement {
  const selection = useSelection(entries.length);
  useKeys((key) => {
    if (key.isConfirm) entries[selection.index]?.choose();
    else if (key.isBack) onBack();
    else if (!selection.moveBy(key)) onKey?.(key, selection.index);
  });
  return (
    <Box flexDirection="column">
      {windowOf(entries, selection.index, height).map(([index, { label, isGreyed = false, choose }]) => (
        <Clickable key={index} onClick={choose}>
          <Choice isChosen={index === selection.index} isGreyed={isGreyed} width={width}>
            {label}
          </Choice>
        </Clickable>
      ))}
      {entries.some(({ note }) => note !== undefined) && (
        <Box width={width} minHeight={2} paddingLeft={2}>
          <Paragraph colour={theme.quiet}>{entries[selection.index]?.note}</Paragraph>
        </Box>
      )}
    </Box>
  );
}
