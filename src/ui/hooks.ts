import type { DOMElement } from 'ink';
import {
  createContext,
  type RefObject,
  useCallback,
  useContext,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
  useSyncExternalStore,
} from 'react';
import type { Compositor } from '../terminal/compositor.ts';
import { rectangleOf } from '../terminal/compositor.ts';
import type { KeyEvent, Spot } from '../terminal/keys/key-event.ts';
import type { Direction } from '../world/grid/geometry.ts';
import { directionOfAction } from './input/bindings.ts';
import type { Action } from './input/presets.ts';
import type { Session } from './session/session.ts';
import type { KeyHandler, Shell } from './session/shell.ts';

export const ShellContext = createContext<Shell | null>(null);

/** There is none under ink-testing-library. */
export const CompositorContext = createContext<Compositor | null>(null);

export function useShell(): Shell {
  const shell = useContext(ShellContext);
  if (shell === null) throw new Error('A screen must be inside <App>.');
  return shell;
}

/** The run, for a menu that renders again on every refresh. */
export function useSession(): Session {
  const shell = useShell();
  useSyncExternalStore(shell.subscribe, () => shell.revision);
  const { current } = useRef(shell.session);
  if (current === null) throw new Error('This screen needs a run.');
  return current;
}

/** Plain data made from the shell. The component renders again only when that data changes. */
export function useShellView<View>(select: (shell: Shell) => View): View {
  const shell = useShell();
  // React asks before, during and after a render, and renders again if the answer differs, as it always would while
  // something slides. A `select` that stays the same function is run only once for all three.
  const read = useMemo(() => {
    let last: { revision: number; json: string } | undefined;
    return (): string => {
      if (last?.revision !== shell.revision) last = { revision: shell.revision, json: JSON.stringify([select(shell)]) };
      return last.json;
    };
  }, [shell, select]);
  const json = useSyncExternalStore(shell.subscribe, read);
  return useMemo(() => JSON.parse(json)[0], [json]);
}

/** The same, from the run. A missing value arrives as `null`. */
export function useView<View>(select: (session: Session) => View): View {
  const { current } = useRef(useShell().session);
  if (current === null) throw new Error('This panel needs a run.');
  return useShellView(useCallback(() => select(current), [select, current]));
}

/** Takes every key event for as long as the component is the newest to have asked. */
export function useKeyEvents(handler: KeyHandler): void {
  const { keyHandlers } = useShell();
  const latest = useRef(handler);
  latest.current = handler;
  useLayoutEffect(() => {
    const relay: KeyHandler = (event) => latest.current(event);
    keyHandlers.push(relay);
    return () => {
      keyHandlers.splice(keyHandlers.indexOf(relay), 1);
    };
  }, [keyHandlers]);
}

export interface MenuKey extends KeyEvent {
  action: Action | undefined;
  direction: Direction | undefined;
  isConfirm: boolean;
  isBack: boolean;
}

/** Presses only. A held Enter or Esc does not run on through several screens. */
export function useKeys(handler: (key: MenuKey) => void): void {
  const shell = useShell();
  useKeyEvents((event) => {
    const action = shell.keys.menuActionOf(event.name);
    // Where text is typed, a letter that is bound to `back` is only a letter.
    const leaves = ['console', 'saveAs'].includes(shell.screen) ? event.name === 'escape' : action === 'back';
    const isHeld = event.phase === 'repeat' && event.releases;
    if (event.phase !== 'up')
      handler({
        ...event,
        action,
        direction: directionOfAction(action),
        isConfirm: action === 'interact' && !isHeld,
        isBack: leaves && !isHeld,
      });
  });
}

export interface Selection {
  index: number;
  select(index: number): void;
  /** Moves on up or down, wrapping round, and says whether the key was one of those. */
  moveBy(key: MenuKey): boolean;
}

export function useSelection(count: number, first = 0): Selection {
  const [chosen, select] = useState(first);
  const index = Math.max(0, Math.min(chosen, count - 1));
  const moveBy = ({ action }: MenuKey): boolean => {
    const by = { north: -1, south: 1 }[action as string];
    if (by !== undefined && count > 0) select((index + by + count) % count);
    return by !== undefined;
  };
  return { index, select, moveBy };
}

/** Gives a ref for a box, whose clicks are reported from its own top left corner. */
export function useClick(onClick: ((spot: Spot) => void) | undefined): RefObject<DOMElement | null> {
  const { clickHandlers } = useShell();
  const box = useRef<DOMElement>(null);
  const latest = useRef(onClick);
  latest.current = onClick;
  useLayoutEffect(() => {
    const relay = (spot: Spot): boolean => {
      if (box.current === null || latest.current === undefined) return false;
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
