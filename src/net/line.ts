import { EventEmitter } from 'node:events';
import type { Socket } from 'node:net';
import type { ServerChannel } from 'ssh2';
import { END_OF_FRAME } from '../terminal/screen-writer.ts';
import { type Size, SMALLEST } from '../ui/session/shell.ts';
import { Receipts } from './receipts.ts';

/** Every cell costs the host memory and time, so a larger window is used only this far. */
export const LARGEST: Size = { columns: 240, rows: 70 };
/** Dragging a window's corner reports many sizes, and each would be drawn in full. */
const RESIZE_DELAY = 100;
const LAST_WAIT = 1000;

/** A client with no terminal of its own reports 0x0. */
export function usableSize(columns: number, rows: number): Size {
  return {
    columns: Math.min(columns || SMALLEST.columns, LARGEST.columns),
    rows: Math.min(rows || SMALLEST.rows, LARGEST.rows),
  };
}

/** A visitor's screen, as a terminal's output. It takes no frame while the last is still here, or is late in arriving. */
export class Line extends EventEmitter {
  columns: number;
  rows: number;
  private readonly channel: ServerChannel;
  private readonly socket: Socket;
  private readonly receipts = new Receipts();
  private isOwedDrain = false;
  private resizeTimer: NodeJS.Timeout | undefined;

  constructor(channel: ServerChannel, socket: Socket, { columns, rows }: Size) {
    super();
    this.channel = channel;
    this.socket = socket;
    this.columns = columns;
    this.rows = rows;
    socket.on('drain', () => this.emit('drain'));
    channel.on('data', (bytes: Buffer) => {
      if (!this.receipts.hear(bytes.toString('latin1'), performance.now())) return;
      this.emit('heard');
      if (!this.isOwedDrain) return;
      this.isOwedDrain = false;
      this.emit('drain');
    });
  }

  /** Bytes wait in the channel when the client's window is spent, and in the socket when the network is behind. */
  get queuedBytes(): number {
    return this.channel.writableLength + this.socket.writableLength;
  }

  get writableNeedDrain(): boolean {
    const isBehind = this.receipts.isBehind(performance.now());
    this.isOwedDrain ||= isBehind;
    return isBehind || this.channel.writableLength > 0 || this.socket.writableNeedDrain;
  }

  write(text: string): void {
    if (!this.channel.writable) return;
    let hasWaited = false;
    // The channel's own `drain` comes only once 2 MB have piled up.
    this.channel.write(
      text.endsWith(END_OF_FRAME) ? text + this.receipts.ask(performance.now()) : text,
      () => hasWaited && this.emit('drain'),
    );
    hasWaited = this.channel.writableLength > 0;
  }

  /** Calls back once no receipt is on its way, which would otherwise be typed into the visitor's shell. */
  whenHeard(done: () => void): void {
    const finish = (): void => {
      clearTimeout(timer);
      this.off('heard', check);
      done();
    };
    const check = (): unknown => this.receipts.isAwaited || finish();
    const timer = setTimeout(finish, LAST_WAIT).unref();
    this.on('heard', check);
    check();
  }

  resize(size: Size): void {
    clearTimeout(this.resizeTimer);
    this.resizeTimer = setTimeout(() => Object.assign(this, size).emit('resize'), RESIZE_DELAY).unref();
  }
}
