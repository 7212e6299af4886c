import type { Game } from '../../game/game.ts';
import { hexOf } from '../../terminal/colour.ts';
import type { Origin } from '../../world/bodies/stats.ts';
import { foeOf } from '../../world/bodies/stats.ts';
import type { Content } from '../../world/content/content.ts';
import type { Body } from '../../world/state.ts';
import { TICKS_PER_SECOND } from '../../world/time.ts';
import { theme } from '../theme.ts';
import { column, fit } from './fitting.ts';

export interface Identity {
  name: string;
  colour: string;
}

export function identityOf(content: Content, { from, kind }: Origin): Identity {
  const { name = kind, colour = theme.text } = content[from][kind] ?? {};
  return { name, colour: hexOf(colour) };
}

/** Takes a body's id or a document's, since an event may outlive the body that it is about. */
export function identify({ world }: Game, id: string): Identity {
  const kinds = [id, id.replace(/-\d+$/, '')];
  const origins = kinds.flatMap((kind) => (['member', 'npc', 'foe'] as const).map((from) => ({ from, kind })));
  const origin = world.crowd.get(id) ?? origins.find(({ from, kind }) => world.content[from][kind] !== undefined);
  return origin === undefined ? { name: id, colour: theme.text } : identityOf(world.content, origin);
}

/** What a script says with no speaker, or for a beast or an alien, is narration. */
export function speakerOf(game: Game, who: string | null): { name: string | undefined; colour: string } {
  const foe = game.world.content.foe[who?.replace(/-\d+$/, '') ?? ''];
  return who === null || foe?.class === 'beast' || foe?.class === 'alien'
    ? { name: undefined, colour: theme.magic }
    : identify(game, who);
}

/** The first two columns of a list of members. */
export function nameAndRole(game: Game, member: string): string {
  return column(identify(game, member).name, 12) + fit(game.world.content.member[member]?.role ?? '', 10);
}

export function levelOf(content: Content, body: Body): string {
  return `Lv ${foeOf(content, body)?.dreadful ? '??' : body.sheet.level}`;
}

export function secondsIn(ticks: number): number {
  return Math.ceil(ticks / TICKS_PER_SECOND);
}

export function clockTime(ticks: number): string {
  const seconds = Math.floor(ticks / TICKS_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function uncapitalised(text: string): string {
  return text.charAt(0).toLowerCase() + text.slice(1);
}
