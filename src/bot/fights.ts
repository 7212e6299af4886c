import type { Game } from '../game/game.ts';

export interface FightCounts {
  /** The battles in which the party struck or was struck, and those of them in which a member fell. */
  fights: number;
  fightsWithAFall: number;
  /** By boss, the ticks of the fight in which it was beaten. */
  bossTicks: Record<string, number>;
  threats: { answered: number; landed: number };
}

export function noFights(): FightCounts {
  return { fights: 0, fightsWithAFall: 0, bossTicks: {}, threats: { answered: 0, landed: 0 } };
}

/** Keeps the counts up to date for as long as the game goes on. */
export function countFights(game: Game, counts: FightCounts): void {
  let fight = { since: 0, hasBlow: false, hasFall: false };
  const isOurs = (id: string | null): boolean => game.party.active.includes(id ?? '');
  game.onEvent((event) => {
    if (event.type === 'battle.began') fight = { since: event.tick, hasBlow: false, hasFall: false };
    if (
      event.type === 'body.hurt' &&
      !fight.hasBlow &&
      game.party.inBattle &&
      event.by !== null &&
      (isOurs(event.body) || isOurs(event.by))
    ) {
      fight.hasBlow = true;
      counts.fights++;
    }
    if (event.type === 'body.downed' && fight.hasBlow && !fight.hasFall && isOurs(event.body)) {
      fight.hasFall = true;
      counts.fightsWithAFall++;
    }
    if (event.type === 'foe.defeated' && game.world.content.foe[event.kind]?.boss)
      counts.bossTicks[event.kind] = event.tick - fight.since;
    if (event.type === 'threat.answered') counts.threats.answered++;
    if (event.type === 'threat.landed') counts.threats.landed++;
  });
}
