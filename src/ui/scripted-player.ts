import type { Command } from '../game/commands/commands.ts';
import { inAscii } from '../terminal/ascii.ts';
import { keyEvent } from '../terminal/keys/key-event.ts';
import type { Answer } from '../world/answer.ts';
import { TICKS_PER_SECOND } from '../world/time.ts';
import type { Session } from './session/session.ts';
import { Shell, type Size, SMALLEST } from './session/shell.ts';
import type { Run, Storage } from './session/storage.ts';
import { Stage } from './stage.tsx';

/** Plays through the real keys and the real Ink tree, on a clock that moves only when it is told to wait. */
export class ScriptedPlayer {
  readonly session: Session;
  private readonly shell: Shell;
  private now = 0;
  private mounted: Stage | undefined;

  constructor(storage: Storage, run: Run, ascii = false) {
    // A script has one run, and writes no file unless it is told to.
    const refusal = { ok: false, reason: 'scripted', message: 'A script cannot leave its run.' } as const;
    const held: Storage = {
      defaults: storage.defaults,
      begin: () => run,
      slots: () => [],
      open: () => refusal,
      remove: () => refusal,
      autosave: () => refusal,
      save: (saved, name) => storage.save(saved, name, true),
    };
    this.shell = new Shell({ storage: held, audience: 'script', ascii, clock: () => this.now });
    this.shell.play(run);
    this.session = this.shell.session as Session;
  }

  execute(command: Command): Answer {
    const answer = this.session.game.execute(command);
    this.session.catchUp();
    return answer;
  }

  key(name: string, phases: readonly ('down' | 'up')[]): void {
    const stage = this.stage();
    for (const phase of phases) stage.press(keyEvent(name, phase));
  }

  /** While a menu or pause holds the game no tick passes, though held keys and animations still age. */
  wait(beats: number, isOver = (): boolean => false): void {
    for (let count = 0; count < beats && !isOver(); count++) {
      this.now += 1000 / TICKS_PER_SECOND;
      this.shell.session?.beat();
    }
  }

  screen({ columns, rows }: Size): string[] {
    const stage = this.stage();
    stage.resize({ columns, rows });
    stage.flush();
    const screen = stage.frame().rows(this.shell.preferences.ascii ? inAscii : undefined);
    if (this.shell.isTooSmall) stage.resize(SMALLEST);
    return screen;
  }

  close(): void {
    this.mounted?.close();
  }

  /** Ink is mounted only for a script that presses keys or reads the screen. */
  private stage(): Stage {
    this.mounted ??= new Stage(this.shell);
    if (this.shell.screen !== 'map' || this.shell.keyHandlers.length === 0) this.mounted.flush();
    return this.mounted;
  }
}
