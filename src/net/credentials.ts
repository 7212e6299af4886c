import { createHash, randomInt, timingSafeEqual } from 'node:crypto';
import ssh2 from 'ssh2';

/** With no i, l, o, 0 or 1 to misread. Twelve of these 31 make 59 bits. */
const LETTERS = 'abcdefghjkmnpqrstuvwxyz23456789';

export function newJoinCode(): string {
  const group = (): string => Array.from({ length: 4 }, () => LETTERS[randomInt(LETTERS.length)]).join('');
  return [group(), group(), group()].join('-');
}

/** Digests are all of one length, so comparing them tells nothing of the code's. Case and hyphens do not count. */
function digestOf(code: string): Buffer {
  return createHash('sha256').update(code.toLowerCase().replace(/[\s-]/g, '')).digest();
}

export interface Guess {
  text: string;
  answer(isRight: boolean): void;
}

/**
 * Judges guesses one at a time, and rests after each wrong one. All connections wait in the one queue, right or wrong,
 * so neither opening more of them nor hanging up on a slow answer makes guessing any faster.
 */
export class Doorkeeper {
  private readonly digest: Buffer;
  private readonly rest: number;
  private readonly waiting = new Map<object, Guess>();
  private isResting = false;

  constructor(code: string, rest: number) {
    this.digest = digestOf(code);
    this.rest = rest;
  }

  /** A caller has at most one guess waiting. */
  ask(caller: object, guess: Guess): void {
    this.waiting.set(caller, guess);
    this.judge();
  }

  forget(caller: object): void {
    this.waiting.delete(caller);
  }

  private judge(): void {
    for (const [caller, { text, answer }] of this.waiting) {
      if (this.isResting) return;
      this.waiting.delete(caller);
      if (timingSafeEqual(digestOf(text), this.digest)) answer(true);
      else this.restThen(() => answer(false));
    }
  }

  private restThen(answer: () => void): void {
    this.isResting = true;
    setTimeout(() => {
      this.isResting = false;
      answer();
      this.judge();
    }, this.rest).unref();
  }
}

/** As OpenSSH shows it. There is none for a text that holds no private key. */
export function fingerprintOf(hostKey: string): string | undefined {
  const key = ssh2.utils.parseKey(hostKey);
  if (key instanceof Error || !key?.isPrivateKey?.()) return undefined;
  return `SHA256:${createHash('sha256').update(key.getPublicSSH()).digest('base64').replace(/=+$/, '')}`;
}

export function newHostKey(): string {
  return ssh2.utils.generateKeyPairSync('ed25519').private;
}
