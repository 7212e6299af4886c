import { createHash } from 'node:crypto';
import ssh2 from 'ssh2';

/** As OpenSSH shows it. There is none for a text that holds no private key. */
export function fingerprintOf(hostKey: string): string | undefined {
  const key = ssh2.utils.parseKey(hostKey);
  if (key instanceof Error || !key?.isPrivateKey?.()) return undefined;
  return `SHA256:${createHash('sha256').update(key.getPublicSSH()).digest('base64').replace(/=+$/, '')}`;
}

export function newHostKey(): string {
  return ssh2.utils.generateKeyPairSync('ed25519').private;
}
