import { maxHpOf } from '../../world/bodies/stats.ts';
import { bench, fieldActive } from '../../world/party/fielding.ts';
import { changeLevel, respawnPoint, standFoesDown } from '../../world/places/stairs.ts';
import type { Place } from '../../world/state.ts';
import { ticks } from '../../world/time.ts';
import type { GameState } from '../state.ts';
import { endRun } from '../story/run-record.ts';
import { regroup } from './changes.ts';
import type { Party } from './party.ts';

export function hasFallen({ world }: GameState, party: Party): boolean {
  if (party.leader.hp > 0) return false;
  return world.settings.wipe.whenLeaderFalls || party.bodies.every((body) => body.hp <= 0);
}

function report({ world }: GameState, phase: 'defeated' | 'respawned', { x, y, name }: Place): void {
  world.emit({ type: 'party.wiped', phase, respawn: { x, y, name } });
}

export function beginWipe(game: GameState, party: Party): void {
  if (party.isWiping) return;
  const { world } = game;
  const { delaySeconds, fadeOutSeconds, holdSeconds, fadeInSeconds } = world.settings.wipe;
  const lengths = {
    defeated: ticks(delaySeconds),
    fadeOut: ticks(fadeOutSeconds),
    hold: ticks(holdSeconds),
    fadeIn: ticks(fadeInSeconds),
  };
  const respawn = respawnPoint(world, party.leader);
  world.state.wipes++;
  party.chain.send({ type: 'end' });
  party.chart.send({ type: 'wipe.began' });
  party.wipe.send({ type: 'party.fell', tick: world.state.tick, lengths, respawn });
  report(game, 'defeated', respawn);
  advanceWipe(game, party);
}

/** New bodies are made at the respawn point. A wipe takes nothing from the party. */
function respawnParty(game: GameState, party: Party, respawn: Place): void {
  const { world } = game;
  for (const body of party.bodies) bench(world, body);
  standFoesDown(world);
  game.routes.rearm();
  changeLevel(world, respawn.level);
  fieldActive(world, party.active, respawn);
  regroup(game, party);
}

/** Wakes the wipe chart for each phase that has run out, and does what the next one begins with. */
export function advanceWipe(game: GameState, party: Party): void {
  const { world } = game;
  const { wipe } = party;
  while (wipe.context.wakeAt !== null && wipe.context.wakeAt <= world.state.tick && wipe.context.respawn !== null) {
    const { respawn } = wipe.context;
    if (party.wipePhase === 'fadeOut' && world.state.ironman) {
      endRun(game, 'lost');
      return;
    }
    wipe.send({ type: 'wake', tick: world.state.tick });
    if (party.wipePhase === 'hold') respawnParty(game, party, respawn);
    if (party.wipePhase === 'fadeIn') {
      for (const body of party.bodies) body.hp = maxHpOf(world, body);
      report(game, 'respawned', respawn);
    }
    if (party.wipePhase === 'none') party.chart.send({ type: 'wipe.ended' });
  }
}
