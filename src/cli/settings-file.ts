import { existsSync, mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { YAMLMap } from 'yaml';
import { type Document, isMap } from 'yaml';
import { causeOf, describeProblem } from '../files/problems.ts';
import { readText } from '../files/text.ts';
import { writeAtomically } from '../files/writing.ts';
import { editKey } from '../files/yaml-editing.ts';
import type { OwnKeys } from '../ui/input/bindings.ts';
import { ACTIONS } from '../ui/input/presets.ts';
import { DEFAULT_PREFERENCES, PREFERENCE_CHOICES, type Preferences } from '../ui/session/preferences.ts';
import { ACCEPTED, type Answer } from '../world/answer.ts';
import { type Reading, readSettings, SETTINGS_FORMAT } from './settings-reading.ts';

const NAME = 'settings.yaml';
const MOST_PROBLEMS_TOLD = 4;

const TEMPLATE = [
  "# Septet's settings. You may edit this file: your comments are kept.",
  `format: ${SETTINGS_FORMAT}`,
  ...Object.entries(PREFERENCE_CHOICES).map(([name, values]) => `${name}: ${values[0]} # ${values.join(', ')}`),
  "# The actions whose keys are not the preset's, such as { sneak: [t, f5] }.",
  'keys: {}',
  '# The hints that you have finished with.',
  'learned: []',
].join('\n');

const NO_FILE: Reading = { preferences: DEFAULT_PREFERENCES, problems: [], document: undefined };

const failure = (message: string): Answer => ({ ok: false, reason: 'storage', message });

/** The player's preferences, beside the saves. A change touches only its own lines, so nothing written by hand is lost. */
export class SettingsFile {
  readonly file: string;
  readonly preferences: Partial<Preferences>;
  /** What is wrong with the file, for the player to read. */
  readonly complaint: string | undefined;
  private keys: OwnKeys;

  constructor(folder: string) {
    this.file = join(folder, NAME);
    const { preferences, problems, document } = existsSync(this.file) ? this.read() : NO_FILE;
    this.preferences = preferences;
    this.keys = preferences.keys ?? {};
    const outcome = document === undefined ? 'The defaults are in use' : 'The rest is in use';
    const lines = problems.slice(0, MOST_PROBLEMS_TOLD).map((problem) => describeProblem(problem).slice(0, 160));
    this.complaint =
      problems.length === 0 ? undefined : `${lines.join('\n')}\n${outcome}, and the file is as you left it.`;
  }

  /** Reads the file again first, since a person or another game may have changed it. */
  keep({ keys, ...change }: Partial<Preferences>): Answer {
    const { document, problems } = this.read();
    if (document === undefined) return failure(problems.map(describeProblem).join('\n'));
    if (!document.has('format')) document.set('format', SETTINGS_FORMAT);
    for (const [name, value] of Object.entries(change)) editKey(document, document.contents as YAMLMap, name, value);
    if (keys !== undefined) this.putKeys(document, keys);
    try {
      mkdirSync(dirname(this.file), { recursive: true });
      writeAtomically(this.file, document.toString({ flowCollectionPadding: false }));
    } catch (error) {
      return failure(`Cannot write ${this.file}: ${causeOf(error)}.`);
    }
    this.keys = keys ?? this.keys;
    return ACCEPTED;
  }

  private putKeys(document: Document, keys: OwnKeys): void {
    if (!isMap(document.get('keys'))) editKey(document, document.contents as YAMLMap, 'keys', {});
    const written = document.get('keys');
    if (!isMap(written)) return;
    written.flow = false;
    for (const action of ACTIONS.filter((each) => JSON.stringify(keys[each]) !== JSON.stringify(this.keys[each])))
      editKey(document, written, action, keys[action]);
  }

  private read(): Reading {
    try {
      return readSettings(existsSync(this.file) ? readText(this.file, 1) : TEMPLATE, NAME);
    } catch (error) {
      const problem = { file: NAME, line: 1, severity: 'error', message: causeOf(error) } as const;
      return { preferences: {}, problems: [problem], document: undefined };
    }
  }
}
