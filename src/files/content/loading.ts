import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod';
import { faultIn, text } from '../../game/checks.ts';
import type { Content } from '../../world/content/content.ts';
import { packageRoot } from '../locations.ts';
import { describeProblem, InputError } from '../problems.ts';
import { withOverrides } from './overrides.ts';
import { readContent } from './reading.ts';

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
  return JSON.parse(readFileSync(join(packageRoot(), 'dist', 'content.json'), 'utf8'));
}

/** Reads the shipped files with mods and a map over them. It throws with every error at once. */
export function readCheckedContent({ mods = [], map }: ContentRequest): LoadedContent {
  const reading = readContent({ mods, map });
  const messages = reading.problems.map(describeProblem);
  if (reading.content === undefined) throw new InputError(messages.join('\n'));
  return { content: reading.content, map: reading.map, warnings: messages };
}

export async function loadContent(request: ContentRequest = {}): Promise<LoadedContent> {
  const texts = z.array(text, 'a list of texts');
  const fault = faultIn(z.strictObject({ mods: texts, map: text, overrides: texts }).partial(), request);
  if (fault !== undefined) throw new Error(`The content cannot be loaded: ${fault}.`);
  const { mods = [], map, overrides = [] } = request;
  const isShipped = mods.length === 0 && map === undefined;
  const loaded = isShipped ? { content: shippedContent(), map, warnings: [] } : readCheckedContent({ mods, map });
  return { ...loaded, content: withOverrides(loaded.content, overrides) };
}
