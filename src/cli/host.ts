import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { hostname, networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { causeOf, InputError } from '../files/problems.ts';
import { fingerprintOf, newHostKey, newJoinCode } from '../net/credentials.ts';
import { SeatServer } from '../net/server.ts';
import type { SharedGame } from '../ui/session/shared-game.ts';

export interface HostOptions {
  host?: boolean;
  listen?: string;
  port?: number;
}

const DEFAULT_PORT = 7077;

const CAUSES: Record<string, string> = {
  EADDRINUSE: 'that port is in use; choose another with --port',
  EADDRNOTAVAIL: 'this machine has no such address',
  ENOTFOUND: 'there is no such address',
};

/** The key is kept, so that a visitor's `known_hosts` stays good from one evening to the next. */
function hostKeyIn(folder: string): { hostKey: string; fingerprint: string } {
  const file = join(folder, 'host-key');
  let hostKey: string;
  try {
    mkdirSync(folder, { recursive: true });
    if (!existsSync(file)) writeFileSync(file, newHostKey(), { mode: 0o600, flag: 'wx' });
    hostKey = readFileSync(file, 'utf8');
  } catch (error) {
    throw new InputError(`Cannot keep a host key in ${file}: ${causeOf(error)}.`);
  }
  const fingerprint = fingerprintOf(hostKey);
  if (fingerprint === undefined)
    throw new InputError(`${file} holds no private key. Delete it, and a new one is made.`);
  return { hostKey, fingerprint };
}

/** Nobody can dial "every address", so the command names one of this machine's. */
function addressToDial({ address }: AddressInfo): string {
  if (address !== '0.0.0.0' && address !== '::') return address;
  const addresses = Object.values(networkInterfaces()).flat();
  return addresses.find((each) => each?.family === 'IPv4' && !each.internal)?.address ?? hostname();
}

/** Opens a table to visitors, and sets its invitation. */
export async function host(shared: SharedGame, folder: string, options: HostOptions): Promise<SeatServer> {
  const { listen = '127.0.0.1', port = DEFAULT_PORT } = options;
  if (listen.trim() === '') throw new InputError('--listen needs an address, such as 0.0.0.0 for all of them.');
  const { hostKey, fingerprint } = hostKeyIn(folder);
  const code = newJoinCode();
  const server = new SeatServer(shared, { hostKey, code });
  const bound = await server.listen(listen, port).catch((error: NodeJS.ErrnoException) => {
    throw new InputError(`Cannot listen on ${listen}, port ${port}: ${CAUSES[error.code ?? ''] ?? causeOf(error)}.`);
  });
  shared.invitation = [
    `Command    ssh -p ${bound.port} ${addressToDial(bound)}`,
    `Join code  ${code}`,
    "The host key's fingerprint is",
    fingerprint,
    ...(options.listen === undefined ? ['Only this machine can join, without --listen.'] : []),
  ].join('\n');
  return server;
}
