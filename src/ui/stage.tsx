import { PassThrough, type Readable, Writable } from 'node:stream';
import chalk from 'chalk';
import { Box, type DOMElement, type Instance, render } from 'ink';
import { Component, createRef, type ReactElement, type ReactNode } from 'react';
import type { CellGrid } from '../terminal/cell-grid.ts';
import { Compositor } from '../terminal/compositor.ts';
import type { KeyEvent } from '../terminal/keys/key-event.ts';
import { App } from './app.tsx';
import { CompositorContext } from './hooks.ts';
import { textsIn } from './reader/panel-text.ts';
import type { Shell, Size } from './session/shell.ts';

/** The real Ink tree over a shell, with no terminal: keys go in and frames of cells come out. */
export class Stage {
  private readonly shell: Shell;
  private readonly compositor = new Compositor();
  private readonly stdout: Writable & Size;
  private readonly root: DOMElement;
  private readonly tree: ReactElement;
  private readonly ink: Instance;
  private failure: { error: unknown } | null = null;

  /** `onFrame` is called when Ink has drawn something new. */
  constructor(shell: Shell, onFrame: () => void = () => {}) {
    // chalk's level is global and terminals differ, so Ink always writes 24-bit and the screen writer reduces it.
    chalk.level = 3;
    this.shell = shell;
    this.stdout = Object.assign(new Writable({ write: (_text, _encoding, done) => done() }), shell.size);
    const onError = (error: unknown): void => {
      this.failure = { error };
      onFrame();
    };
    this.tree = (
      <Boundary onError={onError}>
        <CompositorContext value={this.compositor}>
          <Box>
            <App shell={shell} />
          </Box>
        </CompositorContext>
      </Boundary>
    );
    const probe = createRef<DOMElement>();
    this.ink = render(<Box ref={probe} />, {
      // Ink's types ask for terminals. As it is used here it only reads the size and listens for events.
      stdout: this.stdout as NodeJS.WriteStream,
      stdin: new PassThrough() as Readable as NodeJS.ReadStream,
      debug: true,
      patchConsole: false,
      exitOnCtrlC: false,
      isScreenReaderEnabled: false,
    });
    const root = probe.current?.parentNode;
    if (root === undefined) throw new Error('Ink has not rendered.');
    this.root = root;
    // Ink calls this after each layout, to write the tree as text. The compositor takes the tree itself.
    root.onRender = () => {
      this.compositor.take(root);
      onFrame();
    };
    this.ink.rerender(this.tree);
  }

  /** Renders now whatever has changed, so that the next key meets the screen that this one opened. */
  flush(): void {
    this.shell.refresh();
    this.ink.rerender(this.tree);
  }

  press(event: KeyEvent): void {
    const isOnMap = ({ screen, notice, question }: Shell): boolean =>
      screen === 'map' && notice === null && question === null;
    const wasOnMap = isOnMap(this.shell);
    this.shell.press(event);
    // The map's keys change no component's handler, so they can wait for the frame.
    if (!wasOnMap || !isOnMap(this.shell)) this.flush();
  }

  resize(size: Size): void {
    if (size.columns === this.stdout.columns && size.rows === this.stdout.rows) return;
    this.shell.size = size;
    Object.assign(this.stdout, size);
    this.flush();
  }

  frame(): CellGrid {
    if (this.failure !== null) throw this.failure.error;
    return this.compositor.compose(this.shell.size.columns, this.shell.size.rows);
  }

  /** What the panels say, for a screen reader. */
  texts(): string[] {
    if (this.failure !== null) throw this.failure.error;
    return textsIn(this.root);
  }

  close(): void {
    // Unmounting writes the tree as text once more, so it is emptied first.
    this.ink.rerender(null);
    this.ink.unmount();
  }
}

/** Hands a component's exception to the program. Ink would print it on a screen that nobody sees. */
export class Boundary extends Component<
  { onError(error: unknown): void; children: ReactNode },
  { hasFailed: boolean }
> {
  override state = { hasFailed: false };

  static getDerivedStateFromError(): { hasFailed: boolean } {
    return { hasFailed: true };
  }

  override componentDidCatch(error: unknown): void {
    this.props.onError(error);
  }

  override render(): ReactNode {
    return this.state.hasFailed ? null : this.props.children;
  }
}
