import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Recorder } from '../../src/files/recordings/recorder.ts';
import { folderWith } from './folder.ts';

/** The text of a recording of what `play` does to a scene. It carries its own content. */
export function recorded(scene, play) {
  const file = join(folderWith(), 'run.jsonl');
  const recorder = new Recorder(scene.game, file, { mods: [], overrides: [], carriesContent: true });
  play(scene);
  recorder.close();
  return readFileSync(file, 'utf8');
}
