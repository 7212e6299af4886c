import type { DOMElement } from 'ink';
import { type RefObject, useLayoutEffect, useRef } from 'react';
import { rectangleOf } from '../compositor/compositor.ts';
import { useShell } from '../hooks.ts';
import type { Spot } from '../input/key-event.ts';

/** Gives a ref for a box, whose clicks are reported from its own top left corner. */
export function useClick(onClick: (spot: Spot) => void): RefObject<DOMElement | null> {
  const { clickHandlers } = useShell();
  const box = useRef<DOMElement>(null);
  const latest = useRef(onClick);
  latest.current = onClick;
  useLayoutEffect(() => {
    const relay = (spot: Spot): boolean => {
      if (box.current === null) return false;
      const { left, top, width, height } = rectangleOf(box.current);
      const [column, row] = [spot.column - left, spot.row - top];
      const isInside = column >= 0 && row >= 0 && column < width && row < height;
      if (isInside) latest.current({ column, row });
      return isInside;
    };
    clickHandlers.add(relay);
    return () => {
      clickHandlers.delete(relay);
    };
  }, [clickHandlers]);
  return box;
}
