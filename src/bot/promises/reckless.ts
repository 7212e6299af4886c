import { engagedWith } from '../../world/battle/aggro.ts';
import type { Counter } from './moment.ts';

/** None starts a fight with a foe that has not noticed the party, strikes a friend, or walks upright behind a sneak. */
export const reckless: Counter = (report) => {
  let aware: string[] = [];
  let wasSneaking = false;
  return ({ world, leader, companions, moves, events }) => {
    for (const event of events) {
      if (event.type === 'foe.noticed') aware.push(event.body);
      if (event.type !== 'body.hurt' || event.by === null) continue;
      // A foe that has just struck a member has started it, and a charm may strike back on the same tick.
      if (world.crowd.get(event.body)?.team === 'party') aware.push(event.by);
      const striker = companions.find(({ id }) => id === event.by);
      const victim = world.crowd.get(event.body);
      if (striker !== undefined && victim !== undefined && victim.team !== 'foe')
        report(striker, `struck ${victim.id}`);
      else if (striker !== undefined && !aware.includes(event.body))
        report(striker, `started a fight with ${event.body}`);
      aware.push(event.body);
    }
    for (const body of wasSneaking && leader.sneaking ? companions : []) {
      if (moves.get(body)?.walked && !body.sneaking) report(body, 'walked upright while the leader sneaked');
    }
    aware = engagedWith(world, leader).map(({ id }) => id);
    wasSneaking = leader.sneaking;
  };
};
