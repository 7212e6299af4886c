import { Box, Text } from 'ink';
import { type ReactElement, useMemo } from 'react';
import type { CellGrid } from '../../terminal/cell-grid.ts';
import { useShellView } from '../hooks.ts';
import { Canvas } from '../map/canvas.tsx';
import { paintDawn } from '../map/dawn.ts';
import { MapPainter } from '../map/painter.ts';
import { Floating, Panel } from '../parts/frames.tsx';
import { Hints } from '../parts/text.tsx';
import type { Session } from '../session/session.ts';
import { theme } from '../theme.ts';

/** The place where the run was won, with no panels, while the light spreads from the party. */
export function FinaleView({ session }: { session: Session }): ReactElement {
  const { columns, rows } = useShellView(({ size }) => size);
  const paint = useMemo(() => {
    const painter = new MapPainter(session);
    return (grid: CellGrid): void => {
      painter.paint(grid);
      const { view } = painter;
      const { body, finale } = session;
      if (view !== undefined) paintDawn(grid, { column: view.columnOf(body), row: view.rowOf(body) }, finale.light);
    };
  }, [session]);
  const { lastWords } = session.aftermath;
  return (
    <Box width={columns} height={rows} flexDirection="column">
      <Box height={rows - 1}>
        <Canvas width={columns} height={rows - 1} paint={paint} />
        {lastWords !== '' && (
          <Floating at="flex-end">
            <Panel colour={theme.accent}>
              <Text color={theme.accent} bold>{`  ${lastWords}  `}</Text>
            </Panel>
          </Floating>
        )}
      </Box>
      <Hints hints={[['Tab', 'skip']]} width={columns} />
    </Box>
  );
}
