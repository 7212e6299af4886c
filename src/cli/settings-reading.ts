import { type Document, isMap, isScalar, isSeq, LineCounter, type Node, parseDocument } from 'yaml';
import { type Problem, suggestion } from '../files/problems.ts';
import { KEY_NAMES } from '../terminal/keys/key-names.ts';
import { ACTIONS, type Action } from '../ui/input/presets.ts';
import { isBindable } from '../ui/input/rebinding.ts';
import { PREFERENCE_CHOICES, type Preferences, RUN_CHOICES } from '../ui/session/preferences.ts';
import { toggleOf } from '../world/spelling.ts';

export const SETTINGS_FORMAT = 1;

const CHOICES = new Map<string, readonly (string | boolean)[]>(
  Object.entries({ ...PREFERENCE_CHOICES, ...RUN_CHOICES }),
);

export interface Reading {
  preferences: Partial<Preferences>;
  problems: Problem[];
  /** There is none if the text could not be changed without the risk of losing some of it. */
  document: Document | undefined;
}

type Complain = (node: unknown, message: string) => void;

/** A scalar as it was written, so that the key `1` is no number. */
const wordOf = (node: unknown): string => (isScalar(node) ? (node.source ?? String(node.value)) : '');
const wordsOf = (node: unknown): string[] => (isSeq(node) ? node.items : [node]).map(wordOf);

function readKeys(node: unknown, complain: Complain): Preferences['keys'] {
  const keys: Partial<Record<Action, string[]>> = {};
  if (!isMap(node) && wordOf(node) !== '') complain(node, '"keys" should list actions, such as "sneak: [t]"');
  for (const { key, value } of isMap(node) ? node.items : []) {
    const action = ACTIONS.find((each) => each === wordOf(key));
    const wanted = wordsOf(value).map((word) => word.toLowerCase());
    const bad = wanted.find((each) => !isBindable(each) && !(each === 'escape' && action === 'back'));
    const rival = ACTIONS.find((other) => keys[other]?.some((each) => wanted.includes(each)));
    if (action === undefined) complain(key, `there is no action "${wordOf(key)}"${suggestion(wordOf(key), ACTIONS)}`);
    else if (bad === 'escape') complain(key, 'escape always goes back, and cannot be bound');
    else if (bad !== undefined) complain(key, `"${bad}" is not a key${suggestion(bad, KEY_NAMES)}`);
    else if (rival !== undefined) complain(key, `"${action}" has a key that "${rival}" has already`);
    else keys[action] = wanted;
  }
  return keys;
}

/** Takes all that is sound in a settings file, and says what is not. */
export function readSettings(text: string, file: string): Reading {
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { lineCounter, prettyErrors: false });
  const problems: Problem[] = [];
  const complainAt = (offset: number, message: string): void => {
    problems.push({ file, line: lineCounter.linePos(offset).line, severity: 'error', message });
  };
  const complain: Complain = (node, message) => complainAt((node as Node | null)?.range?.[0] ?? 0, message);
  const { contents, errors } = document;
  const format = isMap(contents) ? contents.get('format', true) : undefined;
  if (errors[0] !== undefined) complainAt(errors[0].pos[0], errors[0].message);
  else if (contents !== null && !isMap(contents)) complain(contents, 'it should hold settings, such as "hints: false"');
  else if (format !== undefined && wordOf(format) !== String(SETTINGS_FORMAT))
    complain(format, `it is in format ${wordOf(format)}, and this version of Septet reads format ${SETTINGS_FORMAT}`);
  if (problems.length > 0) return { preferences: {}, problems, document: undefined };

  const preferences: Record<string, unknown> = {};
  for (const { key, value } of isMap(contents) ? contents.items : []) {
    const [name, word] = [wordOf(key), wordOf(value).toLowerCase()];
    const choices = CHOICES.get(name);
    const choice = choices?.find((each) => String(each) === word || each === toggleOf(word));
    if (name === 'keys') preferences[name] = readKeys(value, complain);
    else if (name === 'learned') preferences[name] = wordsOf(value).filter(Boolean);
    else if (choice !== undefined) preferences[name] = choice;
    else if (choices !== undefined)
      complain(key, `${name} cannot be "${word}"${suggestion(word, choices.map(String))}`);
    else if (name !== 'format')
      complain(key, `there is no setting "${name}"${suggestion(name, [...CHOICES.keys(), 'keys'])}`);
  }
  return { preferences, problems, document };
}
