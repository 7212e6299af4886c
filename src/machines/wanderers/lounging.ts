import type { Body } from '../../world/state.ts';
import type { Game } from '../game.ts';
import type { Party } from '../party/party.ts';
import { TICKS_BETWEEN_PLANS } from '../tactics/brain.ts';

function isIdle({ hp, intent, path, attention }: Body): boolean {
  return hp > 0 && intent?.doing === 'resting' && path.length === 0 && attention === null;
}

function isLounging(party: Party): boolean {
  return party.isBand && party.brain === 'resting' && !party.inBattle && party.bodies.every(isIdle);
}

/** The parties to be run on this tick. Bands spend most of their time sitting, and then look up only as often as they plan. */
export function busyParties({ world, parties }: Game): readonly Party[] {
  return world.now % TICKS_BETWEEN_PLANS === 0 ? parties : parties.filter((party) => !isLounging(party));
}
