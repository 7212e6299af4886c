import { type ReactElement, useMemo } from 'react';
import type { CellGrid } from '../compositor/cell-grid.ts';
import type { Session } from '../session/session.ts';
import { Canvas } from './canvas.tsx';
import { MapPainter } from './painter.ts';

/** The lit map. Nothing that changes by the tick goes through React. */
export function MapView({ session, width, height }: { session: Session; width: number; height: number }): ReactElement {
  const paint = useMemo(() => {
    const painter = new MapPainter(session);
    return (grid: CellGrid): void => painter.paint(grid);
  }, [session]);
  return <Canvas width={width} height={height} paint={paint} />;
}
