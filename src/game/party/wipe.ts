import type { WipeEffect, WipeEvent } from '../../machines/wipe.ts';
import { maxHpOf } from '../../world/bodies/stats.ts';
import { bench, fieldActive } from '../../world/party/fielding.ts';
import { changeLevel, respawnPoint, standFoesDown } from '../../world/places/stairs.ts';
import { renewRests } from '../../world/stakes/wounds.ts';
import type { Place } from '../../world/state.ts';
import { ticks } from '../../world/time.ts';
import { tellChain } from '../battle/chain.ts';
import type { GameState } from '../state.ts';
import { endRun } from '../story/run-record.ts';
import { syncBands } from '../wanderers/bands.ts';
import { tellParty } from './battle.ts';
import { regroup } from './changes.ts';
import type { Party } from './party.ts';

/** What the wipe chart has the world do. */

function report({ world }: GameState, phase: 'defeated' | 'respawned', { x, y, name }: Place): void {
  world.emit({ type: 'party.wiped', phase, respawn: { x, y, name } });
}

const EFFECTS: Record<WipeEffect, (game: GameState, party: Party, respawn: Place) => void> = {
  standDown: (game, party, respawn) => {
    const { state } = game.world;
    state.wipes++;
    if (state.wakes) state.wakes--;
    tellChain(game, party, { type: 'end' });
    tellParty(game, party, { type: 'party.fell' });
    report(game, 'defeated', respawn);
  },
  // A wipe takes nothing from the party: the new bodies have the old sheets.
  respawn: (game, party, respawn) => {
    const { world } = game;
    for (const body of party.bodies) bench(world, body);
    standFoesDown(world);
    game.routes.rearm();
    changeLevel(world, respawn.level);
    fieldActive(world, party.active, respawn);
    // Otherwise each try at a boss would be weaker than the last, and the wakes worth nothing.
    renewRests(world);
    for (const member of party.active) game.companions.get(member)?.send({ type: 'stood' });
    regroup(game, party);
    syncBands(game);
  },
  heal: (game, party, respawn) => {
    for (const body of party.bodies) {
      body.hp = maxHpOf(game.world, body);
      game.companions.get(body.id)?.send({ type: 'stood' });
    }
    report(game, 'respawned', respawn);
  },
  loseRun: (game) => endRun(game, 'lost'),
};

function tellWipe(game: GameState, party: Party, event: WipeEvent): void {
  for (const { type } of party.wipe.offer(event)) EFFECTS[type](game, party, party.wipe.context.respawn as Place);
}

export function hasFallen({ world }: GameState, party: Party): boolean {
  if (party.leader.hp > 0) return false;
  return world.settings.wipe.whenLeaderFalls || party.bodies.every((body) => body.hp <= 0);
}

/** Does nothing while a wipe is running. */
export function beginWipe(game: GameState, party: Party): void {
  const { world } = game;
  const { delaySeconds, fadeOutSeconds, holdSeconds, fadeInSeconds } = world.settings.wipe;
  const lengths = {
    defeated: ticks(delaySeconds),
    fadeOut: ticks(fadeOutSeconds),
    hold: ticks(holdSeconds),
    fadeIn: ticks(fadeInSeconds),
  };
  tellWipe(game, party, {
    type: 'party.fell',
    tick: world.state.tick,
    lengths,
    respawn: respawnPoint(world, party.leader),
    isFinal: world.state.wakes === 0,
  });
  advanceWipe(game, party);
}

/** Wakes the chart for each phase that has run out. */
export function advanceWipe(game: GameState, party: Party): void {
  const { tick } = game.world.state;
  while ((party.wipe.context.wakeAt ?? Number.POSITIVE_INFINITY) <= tick) tellWipe(game, party, { type: 'wake', tick });
}
