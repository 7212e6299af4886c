import { appendFileSync, closeSync, mkdirSync, openSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Command } from '../../game/commands/commands.ts';
import type { Game } from '../../game/game.ts';
import type { Camera } from '../../game/replay/recording.ts';
import { checkOf, type Entry, pulseOf } from '../../game/replay/recording.ts';
import { isRecord } from '../../world/plain-data.ts';
import { causeOf, InputError } from '../problems.ts';
import { setAside } from '../writing.ts';
import { Filming } from './filming.ts';
import { HASH_EVERY, headerLine, MOST_MEGABYTES, type Origin } from './format.ts';

/** From this many ticks on, a hash is taken in the next lull. It takes several ticks' time, which would hold up a frame. */
const HASH_WANTED = HASH_EVERY * 0.8;
const LULL_MILLISECONDS = 10;

/** Where a command asks for a cell, it may be handed a whole body or a node of a search. */
function withBareCells(_key: string, value: unknown): unknown {
  return isRecord(value) && 'x' in value && 'y' in value ? { x: value.x, y: value.y } : value;
}

/** Appends a game to a file as it is played, so that a kill loses no command and memory stays level. */
export class Recorder {
  readonly file: string;
  /** Where the file that had this name went. */
  readonly keptAs: string | undefined;
  /** Why the recording stopped early, if it did. The game goes on without it. */
  failure: string | undefined;
  onFailure: (message: string) => void = () => {};
  commands = 0;
  /** Whether someone is waiting on the frames. Otherwise each hash falls on its tick, and the file is the same every time. */
  isWatched = false;
  private readonly game: Game;
  private descriptor: number | undefined;
  private stopListening = (): void => {};
  private bytes = 0;
  private pulses: string[] = [];
  private lull: NodeJS.Timeout | undefined;

  private filming: Filming | undefined;
  private shutter: NodeJS.Timeout | undefined;

  constructor(game: Game, file: string, origin: Origin, cameraOn?: (game: Game) => Camera) {
    this.game = game;
    this.file = file;
    try {
      mkdirSync(dirname(file), { recursive: true });
      this.keptAs = setAside(file);
      this.descriptor = openSync(file, 'w');
    } catch (error) {
      this.fail(error);
      return;
    }
    this.stopListening = game.onStep((command) => this.note(command));
    this.append(headerLine(game, origin));
    this.writeHash();
    if (cameraOn !== undefined && this.descriptor !== undefined)
      this.filming = new Filming(cameraOn(game), game.world.state.tick);
  }

  /** Whether nothing was done in it, and nothing went wrong. */
  get isEmpty(): boolean {
    return this.commands === 0 && this.game.failure === null;
  }

  /** Ends on a hash, so that the last seconds are checked too. */
  close(): void {
    if (this.descriptor !== undefined && this.game.failure === null) {
      this.writeHash();
      this.shoot(true);
    }
    this.stop();
  }

  private note(command: Command | undefined): void {
    const { game } = this;
    const { tick } = game.world.state;
    if (command !== undefined) this.commands++;
    if (game.failure === null && this.filming?.isDue(tick)) {
      if (this.isWatched) this.shutter ??= setTimeout(() => this.shoot(), LULL_MILLISECONDS).unref();
      else this.shoot();
    }
    if (game.failure !== null) {
      this.write({ tick, ...(command && { command }), crashed: true });
      this.stop();
    } else if (command !== undefined) this.write({ tick, command, check: checkOf(game) });
    else if (this.pulses.push(pulseOf(game)) === HASH_EVERY) this.writeHash();
    else if (this.isWatched && this.pulses.length >= HASH_WANTED)
      this.lull ??= setTimeout(() => this.writeHash(), LULL_MILLISECONDS).unref();
  }

  private shoot(isLast = false): void {
    this.shutter = undefined;
    const take = this.filming?.shoot(this.game.world.state.tick, isLast);
    if (take !== undefined) this.append(JSON.stringify(take));
  }

  private writeHash(): void {
    clearTimeout(this.lull);
    this.lull = undefined;
    this.write({ tick: this.game.world.state.tick, hash: this.game.hash(), pulses: this.pulses.splice(0).join('') });
  }

  private write(entry: Entry): void {
    this.append(JSON.stringify(entry, withBareCells));
  }

  private append(line: string): void {
    if (this.descriptor === undefined) return;
    try {
      const bytes = Buffer.byteLength(line) + 1;
      this.bytes += bytes;
      this.filming?.spend(bytes, this.game.world.state.tick);
      if (this.bytes > MOST_MEGABYTES * 2 ** 20)
        throw new InputError(`it has reached the limit of ${MOST_MEGABYTES} MB`);
      appendFileSync(this.descriptor, `${line}\n`);
    } catch (error) {
      this.fail(error);
    }
  }

  private fail(error: unknown): void {
    this.failure = `Cannot record to ${this.file}: ${causeOf(error)}.`;
    this.stop();
    this.onFailure(this.failure);
  }

  private stop(): void {
    clearTimeout(this.lull);
    clearTimeout(this.shutter);
    const take = this.filming?.close();
    this.filming = undefined;
    if (take !== undefined && this.failure === undefined) this.append(JSON.stringify(take));
    if (this.descriptor === undefined) return;
    this.stopListening();
    closeSync(this.descriptor);
    this.descriptor = undefined;
  }
}
