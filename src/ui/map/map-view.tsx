import { Box } from 'ink';
import { type ReactElement, useMemo } from 'react';
import type { CellGrid } from '../../terminal/cell-grid.ts';
import { mix, rgbOf } from '../../terminal/colour.ts';
import { useClick } from '../hooks.ts';
import { clickCell } from '../input/clicks.ts';
import type { Session } from '../session/session.ts';
import { theme } from '../theme.ts';
import { Canvas } from './canvas.tsx';
import { MapPainter } from './painter.ts';

/** The lit map. Nothing that changes by the tick goes through React. */
export function MapView({ session, width, height }: { session: Session; width: number; height: number }): ReactElement {
  const painter = useMemo(() => new MapPainter(session), [session]);
  const paint = useMemo(
    () =>
      (grid: CellGrid): void =>
        painter.paint(grid),
    [painter],
  );
  const box = useClick(({ column, row }) => {
    const { view } = painter;
    const cell = view?.cellAt(column, row);
    if (cell !== undefined && session.onMapClick !== null) session.onMapClick(cell);
    else if (cell !== undefined) clickCell(session, cell);
  });
  return (
    <Box ref={box} flexShrink={0}>
      <Canvas width={width} height={height} paint={paint} />
    </Box>
  );
}

/** The same, deaf to clicks, behind or beside a page that does not fill the terminal. */
export function Backdrop({
  session,
  width,
  height,
  dimness = 0.45,
}: Parameters<typeof MapView>[0] & { dimness?: number }): ReactElement {
  const paint = useMemo(() => {
    const painter = new MapPainter(session);
    const dimmed = (rgb: number): number => mix(rgb, rgbOf(theme.background), dimness);
    return (grid: CellGrid): void => {
      painter.paint(grid);
      for (const colours of [grid.foregrounds, grid.backgrounds]) colours.set(colours.map(dimmed));
    };
  }, [session, dimness]);
  return <Canvas width={width} height={height} paint={paint} />;
}
