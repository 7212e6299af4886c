import { Box, Text } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { useShell, useShellView } from '../hooks.ts';
import type { Hint } from '../input/bindings.ts';
import { LanternPicture, Lanterns } from '../map/lanterns.tsx';
import { Backdrop } from '../map/map-view.tsx';
import type { Size } from '../session/shell.ts';
import { theme } from '../theme.ts';
import { Floating } from './frames.tsx';
import { Hints, Row } from './text.tsx';

/** A terminal of this size has room for a page, an aside and a picture at once. */
const SPREAD: Size = { columns: 176, rows: 50 };

export interface Extent {
  width: number;
  height: number;
}

/** What stands beside a page on a large terminal. Its width counts its border. */
export interface Aside {
  title: string;
  note?: string;
  width: number;
  body: ReactNode;
}

/** The size of a page, with its border, in a terminal of some size. */
export function pageSizeIn({ columns, rows }: Size): Extent {
  return { width: Math.min(columns, 104), height: Math.min(rows - 1, 29) };
}

/** Whether a screen should show side by side what it otherwise shows in turn. A screen reader hears one thing at a time. */
export function useSpread(): boolean {
  return useShellView(
    ({ size, preferences }) => size.columns >= SPREAD.columns && size.rows >= SPREAD.rows && !preferences.screenReader,
  );
}

/** A bordered box with a title. */
export function Pane({
  title,
  note = '',
  width,
  height,
  isOpaque = false,
  children,
}: Extent & { title: string; note?: string | undefined; isOpaque?: boolean; children: ReactNode }): ReactElement {
  return (
    <Box
      width={width}
      height={height}
      flexShrink={0}
      backgroundColor={isOpaque ? theme.background : undefined}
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
  );
}

/** Where the party stands, or before a run the lanterns. */
export function Scenery(extent: Extent): ReactElement {
  const { session } = useShell();
  return session === null ? <LanternPicture {...extent} /> : <Backdrop session={session} dimness={0} {...extent} />;
}

interface PageProps {
  title: string;
  note?: string;
  hints: Hint[];
  /** Whether the body has a use for all of a large terminal. */
  fills?: boolean;
  aside?: Aside | undefined;
  /** What goes under the body when there is an aside. */
  Picture?: (extent: Extent) => ReactElement;
  children: ReactNode;
}

/**
 * A whole screen, with the keys on the bottom line. The body keeps a comfortable size. A large terminal sets the aside
 * and a picture round it, and a middling one the map behind it.
 */
export function Page({
  title,
  note,
  hints,
  fills = false,
  aside,
  Picture = Scenery,
  children,
}: PageProps): ReactElement {
  const { columns, rows } = useShellView(({ size }) => size);
  const { session } = useShell();
  const beside = useSpread() && !fills ? aside : undefined;
  const whole = { width: columns, height: rows - 1 };
  const usual = fills ? whole : pageSizeIn({ columns, rows });
  const { width, height } = beside === undefined ? usual : { ...usual, width: columns - beside.width };
  const hasBackdrop = beside === undefined && columns - width >= 16;
  return (
    <Box width={columns} height={rows} flexDirection="column">
      <Box flexGrow={1} justifyContent="center" alignItems="center">
        {hasBackdrop && (
          <Floating>{session === null ? <Lanterns {...whole} /> : <Backdrop session={session} {...whole} />}</Floating>
        )}
        <Box flexDirection="column">
          <Pane title={title} note={note} width={width} height={height} isOpaque={hasBackdrop}>
            {children}
          </Pane>
          {beside !== undefined && <Picture width={width} height={whole.height - height} />}
        </Box>
        {beside !== undefined && (
          <Pane title={beside.title} note={beside.note} width={beside.width} height={whole.height}>
            {beside.body}
          </Pane>
        )}
      </Box>
      <Hints hints={hints} width={columns} />
    </Box>
  );
}
