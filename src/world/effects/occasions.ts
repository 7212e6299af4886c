import { areEnemies } from '../bodies/stats.ts';
import type { Occasion } from '../content/rules.ts';
import type { GameEvent } from '../events.ts';
import type { Cell } from '../grid/geometry.ts';
import type { Body } from '../state.ts';
import type { World } from '../world.ts';

/** An event as one body lived it. */
export interface Experience {
  on: Occasion;
  wearer: Body;
  other: Body | undefined;
  /** Where the other was, if its body may be gone. */
  at?: Cell;
  /** The size of the blow or the healing, if there was one. */
  amount: number;
}

export function experiencesOf(world: World, event: GameEvent): Experience[] {
  const { crowd } = world;
  const lived = (on: Occasion, who: string | null, other: string | null = null, amount = 0): Experience[] => {
    const wearer = crowd.get(who) ?? world.justFallen.find(({ id }) => id === who);
    return wearer ? [{ on, wearer, other: crowd.get(other), amount }] : [];
  };
  switch (event.type) {
    case 'battle.began':
      return crowd.party.flatMap(({ id }) => lived('battle', id));
    case 'body.hurt': {
      const { body, by, amount, critical, favoured } = event;
      if (by === null) return [];
      return [
        ...lived('hit', by, body, amount),
        ...(critical ? lived('critical', by, body, amount) : []),
        ...(favoured ? lived('flank', by, body, amount) : []),
        ...lived('struck', body, by, amount),
      ];
    }
    case 'status.applied':
      return world.content.status[event.status]?.combo ? lived('combo', event.by, event.body) : [];
    case 'art.landed':
      return lived('art', event.body, crowd.get(event.body)?.target);
    case 'body.moved':
      return event.by === event.body || crowd.get(event.body)?.team === crowd.get(event.by)?.team
        ? []
        : lived('shove', event.by, event.body);
    case 'threat.answered':
      return lived('answer', event.by, event.body);
    case 'foe.defeated':
      return [...lived('kill', event.by), ...lived('down', event.body, event.by)].map((experience) => ({
        ...experience,
        at: event.at,
      }));
    case 'body.healed':
      return lived('heal', event.by, event.body, event.amount);
    case 'item.used':
      return lived('herb', event.member);
    case 'body.downed': {
      const fallen = crowd.get(event.body);
      const allies = fallen === undefined ? [] : world.partyBodiesOf(fallen).filter((each) => each !== fallen);
      return [
        ...lived('down', event.body, event.by),
        ...allies.flatMap(({ id }) => lived('ally-down', id, event.body)),
      ];
    }
    case 'party.switched': {
      // Out of a fight a switch costs nothing, so it earns nothing.
      const isFighting = crowd.party.some(
        (member) => member.drawn && crowd.foes.some((foe) => areEnemies(foe, member) && foe.aggro[member.id]),
      );
      return isFighting
        ? [...lived('switch-in', event.to, event.from), ...lived('switch-out', event.from, event.to)]
        : [];
    }
    default:
      return [];
  }
}
