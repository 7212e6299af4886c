import stringWidth from 'string-width';
import type { Game } from '../../game/game.ts';
import type { Body } from '../../world/state.ts';
import { secondsIn } from './names.ts';

interface Note {
  text: string;
  colour: string;
}

export const withoutSeconds = (status: string): string => status.replace(/ \d+$/, '');

/** As much of some statuses as fits, each after a space. The seconds go first, then whole names: "Poison +2". */
export function statusesWithin(statuses: readonly Note[], room: number): readonly Note[] {
  const names = statuses.map(({ text, colour }) => ({ text: withoutSeconds(text), colour }));
  const counted = names.map((_name, dropped) => {
    const kept = names.slice(0, names.length - dropped);
    const next = names[kept.length];
    return next === undefined ? kept : [...kept, { text: `+${dropped}`, colour: next.colour }];
  });
  const fits = (notes: readonly Note[]): boolean =>
    notes.reduce((width, { text }) => width + 1 + stringWidth(text), 0) <= room;
  return [statuses, ...counted].find(fits) ?? names.slice(0, 1);
}

/** Such as "Poison 3", the most pressing first. */
export function statusesOf({ world }: Game, body: Body): Note[] {
  return body.statuses
    .flatMap(({ id, until }) => {
      const status = world.content.status[id];
      return status === undefined
        ? []
        : {
            rank: Number(status.disables) * 20 + status.combo * 2 + Number(status.harmful),
            text: `${status.name} ${secondsIn(until - world.now)}`,
            colour: status.colour,
          };
    })
    .sort((first, second) => second.rank - first.rank);
}
