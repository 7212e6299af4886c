import { appendFileSync, existsSync, mkdirSync, readdirSync, renameSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import lockfile from 'proper-lockfile';
import { causeOf, InputError } from '../problems.ts';
import { readText } from '../text.ts';
import { asideName, isReservedName } from '../writing.ts';
import { DamagedSave, type Heading, type Save } from './format.ts';
import { LOCKING, previousOf, readHeading, readSave, replaceSave } from './save-file.ts';

const ENDED = 'ended-runs.txt';
const AUTOMATIC = /^auto-\d+$/;
const SLOT_NAME = /^[\p{L}\p{N}][\p{L}\p{M}\p{N}_ -]{0,39}$/u;

/** Windows and macOS take two names that differ only by case for one file. */
const folded = (slot: string): string => slot.normalize('NFC').toLowerCase();

export function isSlotName(name: string): boolean {
  return SLOT_NAME.test(name);
}

/** A folder of save slots. Each run saves itself to a slot of its own, so a new game never overwrites an old one. */
export class Slots {
  readonly folder: string;
  private own: { slot: string; release: () => void } | undefined;

  constructor(folder: string) {
    this.folder = folder;
  }

  /** Whether the present run has an automatic slot yet. */
  get hasSlot(): boolean {
    return this.own !== undefined;
  }

  get ownFile(): string | undefined {
    return this.own && this.fileOf(this.own.slot);
  }

  fileOf(slot: string): string {
    return join(this.folder, `${slot}.json`);
  }

  /** Newest first. A slot whose save was set aside counts by its previous one. */
  slots(): string[] {
    const dated = this.files().flatMap((file) => {
      const slot = /^(.+)\.json(\.previous)?$/.exec(file)?.[1];
      const stats = slot === undefined ? undefined : statSync(join(this.folder, file), { throwIfNoEntry: false });
      // Reading a pipe would wait for ever.
      return slot === undefined || stats?.isFIFO() ? [] : { slot, time: stats?.mtimeMs ?? 0 };
    });
    return [...new Set(dated.sort((first, second) => second.time - first.time).map(({ slot }) => slot))];
  }

  /** The slot that a typed name means: the one that is there already in any case, or else a new one. */
  slotNamed(name: string): string {
    const slots = this.slots();
    return slots.includes(name) ? name : (slots.find((slot) => folded(slot) === folded(name)) ?? name);
  }

  read(slot: string): Save {
    return readSave(this.latestOf(slot));
  }

  headingOf(slot: string): Heading | undefined {
    return readHeading(this.latestOf(slot));
  }

  /** Reads a slot to play on from it. A damaged save is kept aside, which leaves the previous one as the slot's. */
  open(slot: string): Save {
    const file = this.latestOf(slot);
    try {
      return readSave(file);
    } catch (error) {
      if (!(error instanceof DamagedSave)) throw error;
      const aside = asideName(this.fileOf(slot), 'damaged');
      try {
        renameSync(file, aside);
      } catch {
        // In a folder that cannot be written it stays where it is, and the first message says all there is to say.
        throw error;
      }
      const offer = existsSync(previousOf(this.fileOf(slot)))
        ? ' Choose it again to go on from the save before it.'
        : '';
      throw new InputError(`The save "${slot}" is damaged, and was kept aside as ${aside}.${offer}`);
    }
  }

  /** Begins a run: it goes on in the automatic slot that it came from, unless another game is using that. */
  begin(from?: string): void {
    this.close();
    if (from !== undefined && AUTOMATIC.test(from)) this.claim(from);
  }

  autosave(text: string): void {
    this.prepare();
    const { slot } = this.own ?? this.claimNewSlot();
    replaceSave(this.fileOf(slot), text);
  }

  write(slot: string, text: string): void {
    if (!isSlotName(slot))
      throw new InputError(`Cannot save to "${slot}": a slot's name is up to 40 letters, digits, spaces and hyphens.`);
    if (isReservedName(slot)) throw new InputError(`Cannot save to "${slot}": Windows keeps that name for a device.`);
    this.prepare();
    this.whileLocked(slot, 'save to', () => replaceSave(this.fileOf(slot), text));
  }

  /** Deletes a slot, with the save before it. */
  remove(slot: string): void {
    if (slot === this.own?.slot) this.close();
    this.whileLocked(slot, 'delete', () => {
      try {
        for (const file of [previousOf(this.fileOf(slot)), this.fileOf(slot)]) rmSync(file, { force: true });
      } catch (error) {
        throw new InputError(`Cannot delete "${slot}": ${causeOf(error)}.`);
      }
    });
  }

  removeOwn(): void {
    if (this.own !== undefined) this.remove(this.own.slot);
  }

  /** Notes that a run that can be lost is over. That holds for all its saves, wherever they are. */
  markEnded(id: string): void {
    if (this.endedRuns().has(id)) return;
    this.prepare();
    try {
      appendFileSync(join(this.folder, ENDED), `${id}\n`, { flush: true });
    } catch (error) {
      throw new InputError(`Cannot save in ${this.folder}: ${causeOf(error)}.`);
    }
  }

  endedRuns(): Set<string | null> {
    const file = join(this.folder, ENDED);
    return new Set(existsSync(file) ? readText(file, 64).split('\n') : []);
  }

  close(): void {
    this.own?.release();
    this.own = undefined;
  }

  private latestOf(slot: string): string {
    const file = this.fileOf(slot);
    return existsSync(file) ? file : previousOf(file);
  }

  private files(): string[] {
    try {
      return existsSync(this.folder) && statSync(this.folder).isDirectory() ? readdirSync(this.folder) : [];
    } catch (error) {
      throw new InputError(`Cannot read the saves in ${this.folder}: ${causeOf(error)}.`);
    }
  }

  private prepare(): void {
    try {
      mkdirSync(this.folder, { recursive: true });
    } catch (error) {
      throw new InputError(`Cannot save in ${this.folder}: ${causeOf(error)}.`);
    }
  }

  private whileLocked(slot: string, deed: string, work: () => void): void {
    const release = slot === this.own?.slot ? () => {} : this.lock(slot);
    if (release === undefined) throw new InputError(`Cannot ${deed} "${slot}": another game is using that slot.`);
    try {
      work();
    } finally {
      release();
    }
  }

  private claimNewSlot(): { slot: string } {
    const taken = new Set(this.slots().map(folded));
    for (let number = 1; this.own === undefined; number++)
      if (!taken.has(`auto-${number}`)) this.claim(`auto-${number}`);
    return this.own;
  }

  private claim(slot: string): void {
    const release = this.lock(slot);
    if (release !== undefined) this.own = { slot, release };
  }

  private lock(slot: string): (() => void) | undefined {
    let isHeld = true;
    // A game that was suspended for long can lose its lock to another. It then moves to a new slot.
    const onCompromised = (): void => {
      isHeld = false;
      if (this.own?.slot === slot) this.own = undefined;
    };
    try {
      const unlock = lockfile.lockSync(this.fileOf(slot), { ...LOCKING, onCompromised });
      return () => isHeld && unlock();
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'ELOCKED') return undefined;
      throw new InputError(`Cannot save in ${this.folder}: ${causeOf(error)}.`);
    }
  }
}
