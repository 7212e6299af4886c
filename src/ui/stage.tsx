import { EventEmitter } from 'node:events';
import chalk from 'chalk';
import { Box, type DOMElement, type Instance, render } from 'ink';
import { createRef, type ReactElement } from 'react';
import { App } from './app.tsx';
import type { CellGrid } from './compositor/cell-grid.ts';
import { Compositor } from './compositor/compositor.ts';
import { CompositorContext } from './hooks.ts';
import type { KeyEvent } from './input/key-event.ts';
import { Boundary } from './parts/boundary.tsx';
import { textsIn } from './reader/panel-text.ts';
import type { Shell, Size } from './session/shell.ts';

/** The real Ink tree over a shell, with no terminal: keys go in and frames of cells come out. */
export class Stage {
  private readonly shell: Shell;
  private readonly compositor = new Compositor();
  private readonly stdout: EventEmitter & Size;
  private readonly root = createRef<DOMElement>();
  private readonly tree: ReactElement;
  private readonly ink: Instance;
  private failure: { error: unknown } | null = null;

  /** `onFrame` is called when Ink has drawn something new. */
  constructor(shell: Shell, onFrame: () => void = () => {}) {
    // chalk's level is global and terminals differ, so Ink always writes 24-bit and the screen writer reduces it.
    chalk.level = 3;
    this.shell = shell;
    const write = (output: string, done?: () => void): boolean => {
      if (!output.startsWith('\x1b[?')) this.compositor.take(output);
      onFrame();
      done?.();
      return true;
    };
    this.stdout = Object.assign(new EventEmitter(), shell.size, { write });
    const onError = (error: unknown): void => {
      this.failure = { error };
      onFrame();
    };
    this.tree = (
      <Boundary onError={onError}>
        <CompositorContext value={this.compositor}>
          <Box ref={this.root}>
            <App shell={shell} />
          </Box>
        </CompositorContext>
      </Boundary>
    );
    this.ink = render(this.tree, {
      // Ink's types ask for terminals. As it is used here it only writes, reads the size and listens for events.
      stdout: this.stdout as unknown as NodeJS.WriteStream,
      stdin: new EventEmitter() as unknown as NodeJS.ReadStream,
      // In this mode Ink writes each frame whole, and at once.
      debug: true,
      patchConsole: false,
      exitOnCtrlC: false,
      isScreenReaderEnabled: false,
    });
  }

  /** Renders now whatever has changed, so that the next key meets the screen that this one opened. */
  flush(): void {
    this.shell.refresh();
    this.ink.rerender(this.tree);
  }

  press(event: KeyEvent): void {
    const { screen, notice } = this.shell;
    this.shell.press(event);
    // The map's keys change no component's handler, so they can wait for the frame.
    if (screen !== 'map' || this.shell.screen !== 'map' || notice !== this.shell.notice) this.flush();
  }

  resize(size: Size): void {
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
    return this.root.current === null ? [] : textsIn(this.root.current);
  }

  close(): void {
    this.ink.unmount();
  }
}
