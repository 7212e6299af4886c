import { creatureOf } from '../../world/bodies/stats.ts';
import type { Escort } from '../../world/content/story.ts';
import { cellOf } from '../../world/grid/geometry.ts';
import type { Body } from '../../world/state.ts';
import type { World } from '../../world/world.ts';
import type { Game } from '../game.ts';
import type { Party } from '../party/party.ts';
import { holds } from '../story/conditions.ts';
import type { Instance } from './instance.ts';

/** An escort binds an NPC that is already on the map. It creates and destroys no body. */

function carriersOf(world: World, tag: string): Body[] {
  return world.crowd.thinkers.filter((body) => {
    const creature = creatureOf(world.content, body);
    return body.hp > 0 && 'tags' in creature && creature.tags.includes(tag);
  });
}

export function ownerOf({ world }: Game, party: Party, { context }: Instance): Body {
  const tag = context.binding?.ownerTag ?? 'player';
  return (tag === 'player' ? undefined : carriersOf(world, tag)[0]) ?? party.leader;
}

export function escortsOf({ world }: Game): Body[] {
  return world.crowd.npcs.filter((body) => world.charts.isBound(body.id));
}

function bindEscort(game: Game, escort: Escort, body: Body): void {
  const { companions, world } = game;
  if (escort.ownerTag !== 'player' && carriersOf(world, escort.ownerTag).length !== 1) return;
  if (!companions.create(body.id, { recovery: 'ask', ...escort.config }).ok) return;
  body.post = null;
  body.path = [];
  companions.bind(body.id, { ownerTag: escort.ownerTag, damageable: escort.damageable, escort: escort.id });
  if (escort.mode === 'hold') companions.order(body.id, 'hold');
}

/** Binds the NPCs whose escorts now apply, and lets go of those whose no longer do. */
export function syncEscorts(game: Game): void {
  const { world, companions } = game;
  for (const body of world.crowd.npcs) {
    const escort = Object.values(world.content.escort).find(
      ({ npc, when }) => npc === body.kind && (when === undefined || holds(game, when)),
    );
    const bound = companions.instance(body.id)?.context.binding?.escort ?? undefined;
    if (escort?.id === bound) continue;
    if (bound !== undefined) {
      companions.remove(body.id);
      Object.assign(body, { post: cellOf(body), path: [], intent: null, sneaking: false });
    }
    if (escort !== undefined) bindEscort(game, escort, body);
  }
}
