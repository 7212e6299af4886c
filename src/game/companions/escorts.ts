import { creatureOf } from '../../world/bodies/stats.ts';
import type { Escort } from '../../world/content/companions.ts';
import { cellOf } from '../../world/grid/geometry.ts';
import type { Body } from '../../world/state.ts';
import type { World } from '../../world/world.ts';
import type { GameState } from '../state.ts';
import { holds } from '../story/conditions.ts';
import type { Companion } from './companion.ts';
import { throughHooks } from './hooks.ts';

/** An escort binds an NPC that is already on the map. It creates and destroys no body. */

function carriersOf(world: World, tag: string): Body[] {
  return world.crowd.thinkers.filter((body) => {
    const creature = creatureOf(world.content, body);
    return body.hp > 0 && 'tags' in creature && creature.tags.includes(tag);
  });
}

/** Whom it follows, if that is not its party's head. */
export function taggedOwnerOf(world: World, { context }: Companion): Body | undefined {
  const tag = context.binding?.ownerTag ?? 'player';
  return tag === 'player' ? undefined : carriersOf(world, tag)[0];
}

export function escortsOf({ world }: GameState): Body[] {
  return world.crowd.npcs.filter((body) => world.charts.isBound(body.id));
}

/** Binding is tried again twice a second. This flag, which no tree can name, keeps a hook's refusal to one report. */
const REFUSED = ':escort-refused';

function isForbidden(game: GameState, id: string, config: object): boolean {
  const hooks = Object.values(game.world.content.hook);
  return !throughHooks(hooks, 'companion.create', id, config, (condition) => holds(game, condition)).ok;
}

function bindEscort(game: GameState, escort: Escort, body: Body): void {
  const { companions, world } = game;
  if (escort.ownerTag !== 'player' && carriersOf(world, escort.ownerTag).length !== 1) return;
  const config = { recovery: 'ask' as const, ...escort.config };
  const flags = body.mind?.flags ?? {};
  if (flags[REFUSED] && isForbidden(game, body.id, config)) return;
  flags[REFUSED] = !companions.create(body.id, config).ok;
  if (flags[REFUSED]) return;
  body.post = null;
  body.path = [];
  companions.bind(body.id, { ownerTag: escort.ownerTag, damageable: escort.damageable, escort: escort.id });
  if (escort.mode === 'hold') companions.order(body.id, 'hold');
}

/** Binds the NPCs whose escorts now apply, and lets go of those whose no longer do. */
export function syncEscorts(game: GameState): void {
  const { world, companions } = game;
  for (const body of world.crowd.npcs) {
    const escort = Object.values(world.content.escort).find(
      ({ npc, when }) => npc === body.kind && (when === undefined || holds(game, when)),
    );
    const bound = companions.get(body.id)?.context.binding?.escort ?? undefined;
    if (escort?.id === bound) continue;
    if (bound !== undefined) {
      companions.remove(body.id);
      Object.assign(body, { post: cellOf(body), path: [], intent: null, sneaking: false });
    }
    if (escort !== undefined) bindEscort(game, escort, body);
  }
}

export function escortNamed(game: GameState, name: string): Body | undefined {
  return escortsOf(game).find(({ id, kind }) => name === id || name === kind);
}
