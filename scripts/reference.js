// Builds the program, then writes docs/reference.md from its schemas, settings, nodes and console commands.
import { writeFileSync } from 'node:fs';

await import('./build.js');
const { referencePage } = await import('../dist/generating.js');
writeFileSync(new URL('../docs/reference.md', import.meta.url), referencePage());
