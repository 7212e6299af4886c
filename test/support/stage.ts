import { onTestFinished } from 'vitest';
import { keyEvent } from '../../src/terminal/keys/key-event.ts';
import { Narrator } from '../../src/ui/reader/narrator.ts';
import { Shell } from '../../src/ui/session/shell.ts';
import { NO_STORAGE } from '../../src/ui/session/storage.ts';
import { Stage } from '../../src/ui/stage.tsx';

/** A scene as a terminal gets it: through the compositor, at any size, or in a screen reader's lines. */
export function stageOf(scene, preferences = {}, size = { columns: 80, rows: 24 }) {
  const clock = { now: 0 };
  const shell = new Shell({ storage: NO_STORAGE, audience: 'player', clock: () => clock.now, preferences });
  shell.size = size;
  if (scene !== undefined) shell.play({ game: scene.game, pace: 'real' });
  const stage = new Stage(shell);
  onTestFinished(() => stage.close());
  const narrator = new Narrator(shell);
  const key = (...keys) => {
    for (const name of keys) {
      stage.press(keyEvent(name, 'down'));
      stage.press(keyEvent(name, 'up'));
    }
    stage.flush();
  };
  const frame = () => {
    key();
    return stage.frame();
  };
  return {
    shell,
    clock,
    key,
    frame,
    text: () => frame().rows().join('\n'),
    /** Presses some keys, and gives what is said after them. */
    hear: (...keys) => {
      key(...keys);
      return narrator.linesFor(stage.texts());
    },
  };
}
