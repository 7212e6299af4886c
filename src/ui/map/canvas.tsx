import { Box, type DOMElement, Text } from 'ink';
import { type ReactElement, useContext, useLayoutEffect, useRef, useSyncExternalStore } from 'react';
import { CellGrid } from '../../terminal/cell-grid.ts';
import { CompositorContext, useShell } from '../hooks.ts';

interface CanvasProps {
  width: number;
  height: number;
  paint(grid: CellGrid): void;
}

function TextRows({ width, height, paint }: CanvasProps): ReactElement {
  const shell = useShell();
  useSyncExternalStore(shell.subscribe, () => shell.revision);
  const grid = new CellGrid(width, height);
  paint(grid);
  return <Text>{grid.rows().join('\n')}</Text>;
}

/** Reserves a box for the compositor to paint. With no compositor it renders the same cells as rows of text. */
export function Canvas(props: CanvasProps): ReactElement {
  const compositor = useContext(CompositorContext);
  const box = useRef<DOMElement>(null);
  const { paint } = props;
  useLayoutEffect(() => {
    if (compositor === null || box.current === null) return undefined;
    const canvas = { element: box.current, paint };
    compositor.canvas = canvas;
    return () => {
      if (compositor.canvas === canvas) compositor.canvas = null;
    };
  }, [compositor, paint]);
  return (
    <Box ref={box} width={props.width} height={props.height} flexShrink={0}>
      {compositor === null && <TextRows {...props} />}
    </Box>
  );
}
