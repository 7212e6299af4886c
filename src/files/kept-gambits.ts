import { existsSync, readdirSync } from 'node:fs';
import { join, parse } from 'node:path';
import { Document, isMap, isSeq } from 'yaml';
import type { Answer } from '../world/answer.ts';
import { refuse } from '../world/answer.ts';
import { id } from '../world/content/fields.ts';
import type { Gambit } from '../world/content/gambits.ts';
import { gambitList } from '../world/content/gambits.ts';
import { plainWord } from '../world/spelling.ts';
import { check } from './content/issues.ts';
import { readSource } from './content/source.ts';
import type { Problem } from './problems.ts';
import { causeOf, describeProblem, withoutControlCodes } from './problems.ts';
import { isReservedName, writeKeepingOld } from './writing.ts';

/** Lists of gambits that a player keeps between runs. Each is a preset in a file of its own, and so also a mod. */

const folderIn = (saves: string): string => join(saves, 'gambits');

function readList(file: string): Answer<{ gambits: Gambit[] }> {
  const problems: Problem[] = [];
  const [written] = readSource(file, problems);
  // What it names is not looked up: a gambit for a mod that is absent is kept, and passed over.
  const { value, faults } = check(gambitList, written?.value.gambits, 'the list');
  for (const { path, message } of written === undefined ? [] : faults)
    problems.push({ file, line: written?.locate(['gambits', ...path]).line ?? 1, severity: 'error', message });
  if (value !== undefined && problems.length === 0) return { ok: true, gambits: value };
  return { ok: false, reason: 'storage', message: problems.slice(0, 3).map(describeProblem).join('\n') };
}

export function readKeptLists(saves: string): { name: string; reading: Answer<{ gambits: Gambit[] }> }[] {
  const folder = folderIn(saves);
  try {
    const files = existsSync(folder) ? readdirSync(folder).filter((name) => /^[^.].*\.ya?ml$/i.test(name)) : [];
    return files.sort().map((file) => ({
      name: withoutControlCodes(plainWord(parse(file).name)),
      reading: readList(join(folder, file)),
    }));
  } catch (error) {
    return [
      {
        name: 'gambits',
        reading: { ok: false, reason: 'storage', message: `Cannot read ${folder}: ${causeOf(error)}.` },
      },
    ];
  }
}

function presetText(name: string, gambits: readonly Gambit[]): string {
  const document = new Document({ kind: 'preset', id: name, extends: 'companion', gambits });
  const rows = document.get('gambits');
  for (const row of isSeq(rows) ? rows.items : []) if (isMap(row)) row.flow = true;
  return document.toString({ lineWidth: 0 });
}

export function writeKeptList(
  saves: string,
  name: string,
  gambits: readonly Gambit[],
  mayReplace: boolean,
): Answer<{ file: string }> {
  if (!id.safeParse(name).success || isReservedName(name))
    return refuse(
      'bad-arguments',
      `"${name}" cannot be the name of a list. Use one word of letters, digits and hyphens.`,
    );
  const file = join(folderIn(saves), `${name}.yaml`);
  if (!mayReplace && readKeptLists(saves).some((list) => list.name === name))
    return {
      ok: false,
      reason: 'list-taken',
      message: `A list called "${name}" is already kept. Its file would be set aside.`,
    };
  try {
    writeKeepingOld(file, presetText(name, gambits));
    return { ok: true, file };
  } catch (error) {
    return { ok: false, reason: 'storage', message: `Cannot write ${file}: ${causeOf(error)}.` };
  }
}
