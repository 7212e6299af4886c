import { writeFileSync } from 'node:fs';
import { editorSchema } from '../files/content/editor-schema.ts';
import { readContent } from '../files/content/reading.ts';
import { describeProblem } from '../files/problems.ts';

/** What the build and `npm run docs` make from the content and the schemas. */

export { referencePages } from './reference.ts';

/** The build's step that checks the shipped content and writes it as JSON. Says whether it was sound. */
export function compileShippedContent(file: string): boolean {
  const { content, problems } = readContent();
  for (const problem of problems) console.error(describeProblem(problem));
  if (content !== undefined) writeFileSync(file, JSON.stringify(content));
  return content !== undefined;
}

export function writeEditorSchema(file: string): void {
  writeFileSync(file, JSON.stringify(editorSchema()));
}
