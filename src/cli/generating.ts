import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { editorSchema } from '../files/content/editor-schema.ts';
import { readContent } from '../files/content/reading.ts';
import { parseShippedFiles } from '../files/content/shipped-layer.ts';
import { describeProblem } from '../files/problems.ts';

/** What the build and `npm run docs` make from the content and the schemas. */

export { referencePages } from './reference.ts';

/** The build's step that checks the shipped content and writes it as JSON. Says whether it was sound. */
export function compileShippedContent(folder: string): boolean {
  const { content, problems } = readContent({ isFresh: true });
  for (const problem of problems) console.error(describeProblem(problem));
  if (content === undefined) return false;
  writeFileSync(join(folder, 'content.json'), JSON.stringify(content));
  writeFileSync(join(folder, 'documents.json'), JSON.stringify(parseShippedFiles()));
  return true;
}

export function writeEditorSchema(file: string): void {
  writeFileSync(file, JSON.stringify(editorSchema()));
}
