import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { packageRoot } from '../files/locations.ts';
import { causeOf, InputError } from '../files/problems.ts';
import { MACHINES, outlineOf } from '../machines/diagrams/outline.ts';
import type { Drawings } from '../machines/diagrams/states.ts';
import { svgOf } from '../machines/diagrams/svg.ts';
import { Backlog } from '../net/inspector/backlog.ts';
import { feed } from '../net/inspector/feed.ts';
import { Model } from '../net/inspector/model.ts';
import { Relay, type Site } from '../net/inspector/relay.ts';
import { feedStately } from '../net/inspector/stately-feed.ts';
import type { Shell } from '../ui/session/shell.ts';

type Page = 'local' | 'stately';

/** Regions are drawn apart, so that the page can fit them to its width. */
async function drawings(): Promise<Drawings> {
  const drawn: Drawings = {};
  for (const root of MACHINES.map(outlineOf)) {
    const parts = root.type === 'parallel' ? root.children : [root];
    drawn[root.name] = await Promise.all(parts.map(async (part) => ({ region: part.path, svg: await svgOf(part) })));
  }
  return drawn;
}

async function siteOf(page: Page): Promise<Site> {
  const built = (name: string): string => readFileSync(join(packageRoot(), 'dist', 'page', name), 'utf8');
  const files = {
    'index.html': built(`${page}.html`),
    'page.js': built(`${page}.js`),
    'style.css': built('style.css'),
  };
  if (page === 'stately') return { files, frames: 'https://stately.ai' };
  return { files: { ...files, 'drawings.json': JSON.stringify(await drawings()) } };
}

async function relayFor(
  shell: Shell,
  page: Page,
): Promise<{ relay: Pick<Relay<never>, 'listen' | 'close'>; stopFeeding(): void }> {
  const site = await siteOf(page);
  if (page === 'stately') {
    const relay = new Relay(site, new Backlog());
    return { relay, stopFeeding: feedStately(shell, relay) };
  }
  const relay = new Relay(site, new Model());
  return { relay, stopFeeding: feed(shell, (message) => relay.send(message)) };
}

/** Opens the relay, feeds it whatever this player plays, and sets the address. Gives a way to close it. */
export async function inspect(shell: Shell, page: Page): Promise<() => void> {
  const { relay, stopFeeding } = await relayFor(shell, page);
  shell.inspectorAddress = await relay.listen().catch((error) => {
    throw new InputError(`The inspector cannot listen on this machine: ${causeOf(error)}.`);
  });
  return () => {
    stopFeeding();
    relay.close();
  };
}
