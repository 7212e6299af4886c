import { featuresAt, featuresOf, removeFeature } from '../../world/bodies/cells.ts';
import { cellOf, shifted } from '../../world/grid/geometry.ts';
import { openShrine } from '../../world/items/shrines.ts';
import type { Trigger } from '../../world/party/interaction.ts';
import { placeAt } from '../../world/places/stairs.ts';
import type { Body } from '../../world/state.ts';
import type { Party } from '../party/party.ts';
import { recruit } from '../party/roster.ts';
import type { GameState } from '../state.ts';
import { holds } from './conditions.ts';

export function fireTrigger(game: GameState, party: Party, feature: Trigger): void {
  const { world } = game;
  const { recruit: member, activate, atPartyLevel, script = [], removeAfter = true, when } = feature.trigger;
  if (when !== undefined && !holds(game, when)) return;
  const hasJoined = member !== undefined && party.roster.includes(member);
  // One whom a hook keeps out can be met again.
  if (member !== undefined && 'cancelled' in recruit(game, party, { member, activate, atPartyLevel })) return;
  if (removeAfter) removeFeature(world, feature);
  if (!hasJoined) world.scriptCalls.push({ script, speaker: member ?? null, at: cellOf(feature) });
}

/** A trigger under an item goes off whoever picks the item up, since nothing is left to draw the leader there. */
function fireSprungBait(game: GameState, party: Party): void {
  const { world } = game;
  for (const feature of featuresOf(world, 'trigger').filter(({ trigger }) => trigger.item !== undefined)) {
    const { onEnter, removeAfter } = feature.trigger;
    const isTaken = featuresAt(world, feature).every(({ type }) => type !== 'item');
    if (isTaken && onEnter !== false && removeAfter !== false) fireTrigger(game, party, feature);
  }
}

/** What happens when the leader steps on a cell. */
export function arriveAt(game: GameState, party: Party, leader: Body): void {
  const { world } = game;
  for (const feature of featuresAt(world, leader)) {
    if (feature.type === 'trigger' && feature.trigger.onEnter !== false) fireTrigger(game, party, feature);
    if (feature.type === 'shrine' && !feature.opened && feature.charms.length > 0 && !party.inBattle)
      openShrine(world, feature);
    if (feature.type !== 'savePoint') continue;
    if (feature.respawn) world.state.respawn.recorded = placeAt(world, shifted(feature, feature.offset), feature.name);
    world.emit({ type: 'savePoint.reached', at: cellOf(feature) });
  }
  fireSprungBait(game, party);
}
