import { once } from 'node:events';
import { type AddressInfo, createServer, type Socket } from 'node:net';
import ssh2, { type AuthContext, type AuthenticationType, type Connection, type Session } from 'ssh2';
import type { SharedGame } from '../ui/session/shared-game.ts';
import { Doorkeeper } from './credentials.ts';
import { Visit } from './visit.ts';

/** Times are in milliseconds. */
const LIMITS = {
  /** Connections that have not reached the game yet, and how long each may take. */
  strangers: 16,
  timeToSignIn: 60_000,
  guesses: 3,
  restAfterWrongGuess: 1000,
  /** A line that answers none of three pings this far apart has dropped. */
  pingInterval: 2000,
};

/** How long a last message has to reach a visitor before the line is cut. */
const TIME_TO_PART = 1000;
/** Frames stop far short of this. Only a client that goes on asking, and never reads the answers, gets here. */
const MOST_BYTES_UNREAD = 2 * 1024 * 1024;
const METHODS: AuthenticationType[] = ['keyboard-interactive', 'password'];
const WRONG_CODE = 'That is the wrong join code.';

export interface ServerOptions {
  hostKey: string;
  code: string;
  limits?: Partial<typeof LIMITS>;
}

/** The SSH server. ssh2 refuses whatever has no listener, and only a terminal with the game in it has one. */
export class SeatServer {
  readonly visits = new Set<Visit>();
  private readonly shared: SharedGame;
  private readonly hostKey: string;
  private readonly limits: typeof LIMITS;
  private readonly doorkeeper: Doorkeeper;
  // ssh2 tells of a connection only once it has spoken, so the sockets are ours, to count and time the silent too.
  private readonly listener = createServer({ noDelay: true }, (socket) => this.receive(socket));
  private readonly strangers = new Map<Socket, NodeJS.Timeout>();

  constructor(shared: SharedGame, { hostKey, code, limits }: ServerOptions) {
    this.shared = shared;
    this.hostKey = hostKey;
    this.limits = { ...LIMITS, ...limits };
    this.doorkeeper = new Doorkeeper(code, this.limits.restAfterWrongGuess);
  }

  async listen(address: string, port: number): Promise<AddressInfo> {
    await once(this.listener.listen(port, address), 'listening');
    // Failing to accept one connection must not end the game.
    this.listener.on('error', () => {});
    return this.listener.address() as AddressInfo;
  }

  /** Gives every visitor their terminal back. What that writes has left by the time this returns, on a good line. */
  close(): void {
    this.listener.close();
    for (const socket of this.strangers.keys()) socket.destroy();
    for (const visit of this.visits) visit.end('The host has ended the game.');
  }

  private receive(socket: Socket): void {
    if (this.strangers.size >= this.limits.strangers) {
      socket.destroy();
      return;
    }
    this.strangers.set(
      socket,
      setTimeout(() => socket.destroy(), this.limits.timeToSignIn),
    );
    socket.on('close', () => {
      this.stopTiming(socket);
      this.doorkeeper.forget(socket);
    });
    socket.on('data', () => socket.writableLength > MOST_BYTES_UNREAD && socket.destroy());
    const config = {
      hostKeys: [this.hostKey],
      keepaliveInterval: this.limits.pingInterval,
      keepaliveCountMax: 3,
    };
    new ssh2.Server(config, (connection) => this.serve(connection, socket)).injectSocket(socket);
  }

  private stopTiming(socket: Socket): void {
    clearTimeout(this.strangers.get(socket));
    this.strangers.delete(socket);
  }

  private serve(connection: Connection, socket: Socket): void {
    let name = '';
    let guesses = 0;
    let hasSession = false;
    connection.on('error', () => socket.destroy());
    connection.on('authentication', (context) => {
      name = context.username;
      askForCode(context, (text) => {
        const answer = (isRight: boolean): void => {
          if (socket.destroyed) return;
          if (isRight) context.accept();
          else if (guesses < this.limits.guesses) tell(context, WRONG_CODE, () => context.reject(METHODS));
          else tell(context, `${WRONG_CODE} Ask the host: it is new each time.`, () => connection.end());
        };
        if (++guesses > this.limits.guesses) socket.destroy();
        else this.doorkeeper.ask(socket, { text, answer });
      });
    });
    connection.on('session', (accept, reject) => {
      if (hasSession) {
        reject();
        return;
      }
      hasSession = true;
      const visit = new Visit(this.shared, withClassName(accept()), socket, name, {
        onSeated: () => {
          this.stopTiming(socket);
          this.visits.add(visit);
        },
        onEnded: () => {
          this.visits.delete(visit);
          setTimeout(() => socket.destroy(), TIME_TO_PART).unref();
        },
      });
    });
  }
}

/**
 * ssh2 knows a session that never became a terminal by the name of its class, which bundling changes, and would throw when
 * that visitor's line closed.
 */
function withClassName(session: Session): Session {
  Object.defineProperty(session.constructor, 'name', { value: 'Session' });
  return session;
}

/** OpenSSH shows our own prompt. A client that knows only passwords gives the code as one. */
function askForCode(context: AuthContext, onCode: (text: string) => void): void {
  // ssh2 hands on whatever came: an error for an abandoned prompt, and an object for a change of password.
  const take = (text: unknown): void => onCode(typeof text === 'string' ? text : '');
  if (context.method === 'password') take(context.password);
  else if (context.method === 'keyboard-interactive')
    context.prompt({ prompt: 'Join code: ', echo: true }, (answers) => take(answers[0]));
  else context.reject(METHODS);
}

/** A prompt with no questions is shown as a message. A client that gave a password says that it was wrong by itself. */
function tell(context: AuthContext, message: string, onTold: () => void): void {
  if (context.method === 'keyboard-interactive') context.prompt([], '', message, onTold);
  else onTold();
}
