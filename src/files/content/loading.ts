import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Content } from '../../world/content/content.ts';
import { packageRoot } from '../locations.ts';
import { describeProblem, InputError } from '../problems.ts';

import { evenOut } from './evening-out.ts';

export interface ContentRequest {
  mods?: readonly string[] | undefined;
  map?: string | undefined;
  overrides?: readonly string[] | undefined;
}

export interface LoadedContent {
  content: Content;
  /** The id of the start map. */
  map: string | undefined;
  warnings: string[];
}

/** The shipped content as the build checked and compiled it. Parsing it anew would double the start-up time. */
export function shippedContent(): Content {
  return evenOut(JSON.parse(readFileSync(join(packageRoot(), 'dist', 'content.json'), 'utf8')));
}

export async function overridden(content: Content, overrides: readonly string[]): Promise<Content> {
  return overrides.length === 0 ? content : (await import('./overrides.ts')).withOverrides(content, overrides);
}

/** The YAML and zod code is loaded only when there is something to read. Every error is reported at once. */
export async function loadContent({ mods = [], map, overrides = [] }: ContentRequest = {}): Promise<LoadedContent> {
  if (mods.length === 0 && map === undefined)
    return { content: await overridden(shippedContent(), overrides), map, warnings: [] };
  const reading = (await import('./reading.ts')).readContent({ mods, map });
  const messages = reading.problems.map(describeProblem);
  if (reading.content === undefined) throw new InputError(messages.join('\n'));
  return { content: await overridden(reading.content, overrides), map: reading.map, warnings: messages };
}
