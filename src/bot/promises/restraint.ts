import { engagedWith } from '../../world/battle/aggro.ts';
import { stepsBetween } from '../../world/grid/geometry.ts';
import type { Body } from '../../world/state.ts';
import { TICKS_PER_SECOND } from '../../world/time.ts';
import { type Counter, configOf } from './moment.ts';

const TIME_TO_BREAK_OFF = TICKS_PER_SECOND / 2;

/** None chases past its leash, and all break off within half a second of "fall back". */
export const overreach: Counter = (report) => {
  let atRoutes: Body[] = [];
  return (moment) => {
    const { game, world, leader, companions, followers, moves, events, calledBackAt } = moment;
    const helpers = atRoutes;
    atRoutes = companions.filter(({ id }) => world.charts.isStationed(id));
    if (!game.party.inBattle) return;
    const hasBrokenOff = calledBackAt !== null && world.now - calledBackAt >= TIME_TO_BREAK_OFF;
    for (const body of followers) {
      const move = moves.get(body);
      // One whose route ended on this very tick took its step as a helper.
      if (move?.walked && move.from !== null && !helpers.includes(body)) {
        const distance = stepsBetween(body, leader);
        const isPastLeash =
          distance > configOf(moment, body).leashDistance && distance > stepsBetween(move.from, leader);
        // The way back to the leader may lead away at first, round a wall.
        const field = isPastLeash ? world.distances.to(leader, true) : undefined;
        if (field !== undefined && field.costFrom(body) >= field.costFrom(move.from))
          report(body, 'went past its leash');
      }
      if (!hasBrokenOff) continue;
      const strikes = events.some(
        (event) => (event.type === 'body.swung' || event.type === 'art.begun') && event.body === body.id,
      );
      if (strikes) report(body, 'fought on after "fall back"');
    }
  };
};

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
