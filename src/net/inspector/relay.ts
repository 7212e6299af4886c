import { randomBytes, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname } from 'node:path';
import type { Duplex } from 'node:stream';
import { WebSocketServer } from 'ws';

export interface Site {
  files: Record<string, string>;
  /** The one origin that the page may show in a frame. */
  frames?: string;
}

/** Keeps what a browser that comes late has to be told. */
export interface Catchup<Message> {
  note(message: Message): void;
  all(): Message[];
}

const LOOPBACK = '127.0.0.1';
const MOST_CONNECTIONS = 32;
/** A browser that falls this far behind is dropped. Its page connects again, and starts from the present. */
const MOST_BYTES_UNSENT = 2 ** 24;

const TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.json': 'application/json',
};

/** Serves the inspector's page, and the stream of events to it. Nothing that a browser sends reaches the game. */
export class Relay<Message> {
  private readonly site: Site;
  private readonly token = randomBytes(16).toString('hex');
  private readonly backlog: Catchup<Message>;
  private readonly server = createServer((request, response) => this.serve(request, response));
  private readonly sockets = new WebSocketServer({ noServer: true, maxPayload: 128 });

  constructor(site: Site, backlog: Catchup<Message>) {
    this.backlog = backlog;
    this.site = site;
    this.server.maxConnections = MOST_CONNECTIONS;
    this.server.on('upgrade', (request, socket, head) => this.upgrade(request, socket, head));
  }

  get browsers(): number {
    return this.sockets.clients.size;
  }

  private get host(): string {
    const { address, port } = this.server.address() as AddressInfo;
    return `${address}:${port}`;
  }

  /** Gives the page's address. */
  async listen(): Promise<string> {
    await once(this.server.listen(0, LOOPBACK), 'listening');
    return `http://${this.host}/${this.token}/`;
  }

  send(event: Message): void {
    this.backlog.note(event);
    if (this.browsers === 0) return;
    const text = JSON.stringify(event);
    for (const browser of this.sockets.clients) {
      if (browser.bufferedAmount > MOST_BYTES_UNSENT) browser.terminate();
      else browser.send(text);
    }
  }

  close(): void {
    for (const browser of this.sockets.clients) browser.terminate();
    this.server.closeAllConnections();
    this.server.close();
  }

  /** The path after the token that a request asks for, if it may ask. A foreign Host is another site's name, pointed at this machine. */
  private admit({ url = '', headers: { host, origin } }: IncomingMessage): string | undefined {
    if (host !== this.host || (origin !== undefined && origin !== `http://${this.host}`)) return undefined;
    const [, token, name] = /^\/([0-9a-f]{32})(\/[^?]*|(?=\?|$))/.exec(url) ?? [];
    return token !== undefined && timingSafeEqual(Buffer.from(token), Buffer.from(this.token)) ? name : undefined;
  }

  private serve(request: IncomingMessage, response: ServerResponse): void {
    const asked = this.admit(request);
    const name = asked?.slice(1) || 'index.html';
    const { files, frames = "'none'" } = this.site;
    if (asked === undefined) response.writeHead(403).end('Open the whole address that the game printed.\n');
    // The page's own links are relative, and need the last slash.
    else if (asked === '') response.writeHead(308, { Location: `/${this.token}/` }).end();
    else if (!Object.hasOwn(files, name)) response.writeHead(404).end('There is no such page.\n');
    else {
      response.writeHead(200, {
        'Content-Type': `${TYPES[extname(name)]}; charset=utf-8`,
        'Content-Security-Policy': `default-src 'self'; connect-src 'self' ws://${this.host}; img-src data:; frame-src ${frames}; frame-ancestors 'none'`,
        // The address holds the token.
        'Referrer-Policy': 'no-referrer',
        'Cache-Control': 'no-store',
      });
      response.end(files[name]);
    }
  }

  private upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void {
    socket.on('error', () => socket.destroy());
    if (request.headers.origin === undefined || this.admit(request) !== '/events') {
      socket.end('HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n', () => socket.destroy());
      return;
    }
    this.sockets.handleUpgrade(request, socket, head, (browser) => {
      browser.on('error', () => browser.terminate());
      for (const event of this.backlog.all()) browser.send(JSON.stringify(event));
    });
  }
}
