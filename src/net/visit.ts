import type { Socket } from 'node:net';
import type { ServerChannel, Session } from 'ssh2';
import { abilitiesOf } from '../terminal/abilities.ts';
import type { SharedGame } from '../ui/session/shared-game.ts';
import type { Shell, Size } from '../ui/session/shell.ts';
import { Terminal } from '../ui/terminal.ts';
import { Line, usableSize } from './line.ts';

/** All that is kept of a visitor's environment. */
const VARIABLES = ['COLORTERM', 'NO_COLOR', 'FORCE_COLOR', 'LC_ALL', 'LC_CTYPE', 'LANG', 'SEPTET_ASCII'];

/** Well above any typist or held key. What comes faster is dropped, since each key costs the host a frame. */
const MOST_KEYS_A_SECOND = 120;

interface VisitEvents {
  onSeated(): void;
  onEnded(): void;
}

/** One visitor's SSH session, from asking for a terminal to hanging up. */
export class Visit {
  shell: Shell | undefined;
  line: Line | undefined;
  private readonly shared: SharedGame;
  private readonly events: VisitEvents;
  private readonly environment: Record<string, string> = {};
  private size: Size | undefined;
  private channel: ServerChannel | undefined;
  private terminal: Terminal | undefined;
  private hasEnded = false;

  constructor(shared: SharedGame, session: Session, socket: Socket, name: string, events: VisitEvents) {
    this.shared = shared;
    this.events = events;
    // There is no `accept` or `reject` when the client wants no reply.
    session.on('env', (accept, reject, { key, val }) => {
      if (VARIABLES.includes(key)) this.environment[key] = val;
      (VARIABLES.includes(key) ? accept : reject)?.();
    });
    session.on('pty', (accept, _reject, request) => {
      this.size = usableSize(request?.cols, request?.rows);
      this.environment.TERM = request && 'term' in request ? String(request.term) : '';
      accept?.();
    });
    session.on('window-change', (accept, _reject, request) => {
      this.size &&= usableSize(request?.cols, request?.rows);
      if (this.size !== undefined) this.line?.resize(this.size);
      accept?.();
    });
    session.on('shell', (accept) => this.begin(accept(), socket, name));
    session.on('close', () => this.end());
    socket.on('close', () => this.end()).on('end', () => this.end());
  }

  /** Frees the seat, and leaves the visitor's terminal as it was found, with a last line on it. */
  end(farewell = 'You have left the game.', status = 0): void {
    if (this.hasEnded) return;
    this.hasEnded = true;
    const { channel, shell, terminal } = this;
    terminal?.dispose();
    if (shell !== undefined) this.shared.dismiss(shell);
    if (channel?.writable) {
      channel.write(`${farewell}\r\n`);
      const hangUp = (): void => {
        if (channel.writable) channel.exit(status);
        channel.end();
      };
      if (this.line === undefined) hangUp();
      else this.line.whenHeard(hangUp);
    }
    this.events.onEnded();
  }

  private begin(channel: ServerChannel | undefined, socket: Socket, name: string): void {
    if (channel === undefined || this.hasEnded) return;
    // ssh2 would loop for ever, cutting a frame into packets of no size.
    if (!((channel.outgoing as { packetSize: number }).packetSize >= 1024)) {
      socket.destroy();
      return;
    }
    this.channel = channel;
    channel.on('error', () => this.end()).on('end', () => this.end());
    if (this.size === undefined) this.end('Septet needs a terminal to play in. Try ssh -t.', 1);
    else if (this.shared.isFull) this.end('The party is full: six visitors are here already.', 1);
    else this.sitDown(channel, new Line(channel, socket, this.size), name);
  }

  private sitDown(channel: ServerChannel, line: Line, name: string): void {
    const ascii = Boolean(this.environment.SEPTET_ASCII);
    this.line = line;
    this.shell = this.shared.admit(name, {
      ascii,
      onQuit: () => setImmediate(() => this.end()),
      onBell: () => line.writableNeedDrain || line.write('\x07'),
    });
    this.terminal = new Terminal(this.shell, {
      input: channel,
      output: line,
      abilities: abilitiesOf(this.environment),
      mostKeysASecond: MOST_KEYS_A_SECOND,

      onInterrupt: () => this.end(),
      onSuspend: () => {},
    });
    this.terminal.open();
    this.events.onSeated();
  }
}
