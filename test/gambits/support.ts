import { reportOn } from '../../src/ui/wording/gambit-words.ts';
import { addAggro } from '../../src/world/battle/aggro.ts';
import { arena } from '../support/arena.ts';

/** An arena whose foes are already in the fight, and in which Mira has these gambits. Kael, who is driven, does nothing. */
export function fightWith(gambits, drawing, { who = 'mira', ...options } = {}) {
  const play = arena(drawing, options);
  const teach = (member, list) => {
    const answer = play.do({ type: 'gambits.set', member, gambits: list });
    if (!answer.ok) throw new Error(answer.message);
  };
  for (const member of play.party.active) teach(member, member === who ? gambits : [{ target: 'self', do: 'wait' }]);
  /** Has a foe hunt a member for the rest of the scene. */
  const setOn = (foe, member) => {
    play.world.crowd.setAggro(play.body(foe), member, 1e9);
    play.body(foe).target = member;
  };
  for (const foe of play.world.crowd.foes) addAggro(play.world, foe, play.body('kael'), 1e6);
  play.do({ type: 'weapon' });
  play.body('kael').swingAt = Number.MAX_SAFE_INTEGER;
  return { ...play, teach, setOn, report: (row) => reportOn(play.world, who, row) };
}
