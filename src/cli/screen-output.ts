import { EventEmitter } from 'node:events';
import { writeSync } from 'node:fs';
import { isatty, type WriteStream } from 'node:tty';

/** In milliseconds: how often a full terminal is tried again, and how long one that takes nothing is waited for. */
const RETRY_AFTER = 10;
const PATIENCE = 2000;

/** Node has no public way to write to a terminal without blocking. */
type Screen = WriteStream & { fd: number; _handle?: { setBlocking?(isBlocking: boolean): unknown } };

/**
 * Standard output for frames. Node's own stops the whole process until a slow terminal has taken each write, and the
 * game with it. This keeps what did not fit, and says so, so that frames are skipped instead.
 */
export class ScreenOutput extends EventEmitter {
  private readonly screen: Screen;
  private readonly wouldBlock: boolean;
  private unsent: Buffer = Buffer.alloc(0);
  private retry: NodeJS.Timeout | undefined;

  constructor(screen: Screen) {
    super();
    this.screen = screen;
    // Windows does not block, and its console needs Node to convert the text.
    this.wouldBlock = process.platform !== 'win32' && isatty(screen.fd);
    for (const event of ['resize', 'drain']) screen.on(event, () => this.emit(event));
  }

  get columns(): number {
    return this.screen.columns;
  }

  get rows(): number {
    return this.screen.rows;
  }

  get writableNeedDrain(): boolean {
    return this.unsent.length > 0 || this.screen.writableNeedDrain;
  }

  write(text: string): void {
    if (!this.wouldBlock) {
      this.screen.write(text);
      return;
    }
    this.unsent = Buffer.concat([this.unsent, Buffer.from(text)]);
    this.sendOrRetry();
  }

  /** Waits until all has been sent, unless the terminal has stopped reading. */
  flush(): void {
    let movedAt = performance.now();
    while (this.unsent.length > 0 && performance.now() - movedAt < PATIENCE) {
      if (this.send() > 0) movedAt = performance.now();
      else Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RETRY_AFTER);
    }
  }

  private sendOrRetry(): void {
    this.send();
    if (this.unsent.length === 0) return;
    this.retry ??= setTimeout(() => {
      this.retry = undefined;
      this.sendOrRetry();
      if (this.unsent.length === 0) this.emit('drain');
    }, RETRY_AFTER).unref();
  }

  /** Gives the number of bytes that it is rid of. Between writes the terminal blocks, as all else expects. */
  private send(): number {
    const { screen } = this;
    let sent = 0;
    screen._handle?.setBlocking?.(false);
    try {
      while (sent < this.unsent.length) sent += writeSync(screen.fd, this.unsent, sent);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EAGAIN') {
        sent = this.unsent.length;
        process.nextTick(() => screen.emit('error', error));
      }
    }
    screen._handle?.setBlocking?.(true);
    this.unsent = this.unsent.subarray(sent);
    return sent;
  }
}
