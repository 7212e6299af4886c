// Builds the program, then writes the reference from its schemas, settings, nodes, commands and events.
import { mkdirSync, writeFileSync } from 'node:fs';

await import('./build.js');
const { referencePages } = await import('../dist/generating.js');
mkdirSync(new URL('../docs/reference', import.meta.url), { recursive: true });
for (const [path, text] of Object.entries(referencePages()))
  writeFileSync(new URL(`../docs/${path}`, import.meta.url), text);
