import type { Counter } from './moment.ts';

/** Room for six in a corridor, and a doorway or two between them. */
const FARTHEST_ARRIVAL = 10;

/** Every active member arrives with the leader, by stairs or respawn. */
export const leftBehind: Counter =
  (report) =>
  ({ game, world, leader, events }) => {
    const hasArrived = events.some(
      (event) => event.type === 'floor.entered' || (event.type === 'party.wiped' && event.phase === 'respawned'),
    );
    if (!hasArrived) return;
    for (const member of game.party.active) {
      const body = world.crowd.get(member);
      if (body === undefined || world.distances.to(leader, true).stepsFrom(body) > FARTHEST_ARRIVAL)
        report(member, 'did not arrive with the leader');
    }
  };
