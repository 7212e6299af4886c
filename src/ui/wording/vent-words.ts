import type { Game } from '../../game/game.ts';
import type { GameEvent } from '../../world/events.ts';
import { type Cell, directionTo, sameCell, stepsBetween } from '../../world/grid/geometry.ts';
import { KILLTRAP } from '../../world/minds/backstage/springing.ts';
import type { World } from '../../world/world.ts';
import { theme } from '../theme.ts';
import { identify } from './names.ts';

/** What the player reads of the things in the vents. */

type Of<Type> = GameEvent & { type: Type };
type Line = { text: string; colour: string };

function whereabouts({ party }: Game, at: Cell): string {
  return stepsBetween(party.leader, at) <= 2 ? 'right above you' : `to the ${directionTo(party.leader, at)}`;
}

export const VENT_WORDING = {
  'vent.sounded': ({ sound, at }: Of<'vent.sounded'>, game: Game): Line => {
    const where = whereabouts(game, at);
    if (sound === 'crawl') return { text: `Something heavy moves in the ceiling, ${where}.`, colour: theme.magic };
    if (sound === 'rattle') return { text: `A vent rattles ${where}. Hide, or ready fire!`, colour: theme.danger };
    return { text: `Something drips from a vent ${where}. Keep clear.`, colour: theme.warning };
  },
  'vent.used': ({ body, way }: Of<'vent.used'>, game: Game): Line => ({
    text: `${identify(game, body).name} ${way === 'in' ? 'is gone into the vents.' : 'drops from a vent!'}`,
    colour: way === 'in' ? theme.magic : theme.danger,
  }),
  'foe.displayed': ({ body, what }: Of<'foe.displayed'>, game: Game): Line => {
    const { name, colour } = identify(game, body);
    const lines: Record<typeof what, Line> = {
      sprang: { text: `${name} lunges!`, colour: theme.danger },
      recoiled: { text: `${name} shrieks and shrinks from the fire.`, colour: theme.good },
      hissed: { text: `${name} circles the flame, hissing.`, colour: theme.warning },
      charged: { text: `${name} charges through the flame!`, colour: theme.danger },
      'looked-up': { text: `${name} looks up, and backs away.`, colour },
    };
    return lines[what];
  },
};

/** What looking at a vent in plain sight tells. */
export function ventNote(world: World, cell: Cell, isInSight: boolean): string {
  const drips = isInSight && world.crowd.claimants(KILLTRAP).some((lurker) => sameCell(lurker, cell));
  return drips
    ? 'It drips. Something waits in it: keep three cells off, sneak by, or burn it out.'
    : 'It leads into the ducts overhead. None of you would fit.';
}
