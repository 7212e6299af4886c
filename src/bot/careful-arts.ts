import type { ChainChoice } from '../game/battle/chain.ts';
import { chainChoices } from '../game/battle/chain.ts';
import { isFriendly } from '../world/battle/areas.ts';
import { artsOf, isReady, recipientsOf, sketchOfArt, whyNotArt } from '../world/battle/arts.ts';
import { linkOf } from '../world/battle/links.ts';
import { comboOn, wouldTake } from '../world/battle/statuses.ts';
import { healthOf } from '../world/bodies/stats.ts';
import { most } from '../world/choose.ts';
import { chooseArt, comboStepOf } from '../world/companions/arts.ts';
import { tuningOf } from '../world/companions/follower.ts';
import type { Art } from '../world/content/battle.ts';
import { appraise } from '../world/effects/applying.ts';
import { quarryOf } from '../world/party/focus.ts';
import type { Body } from '../world/state.ts';
import type { Player } from './player.ts';

/** Which arts the careful bot uses, and whose. */

function cast(player: Player, art: Art, target: Body | undefined): void {
  const slot = player.body.sheet.arts.indexOf(art.id);
  if (art.shape === 'ally' && target !== undefined) player.give({ type: 'art', slot, ally: target.id });
  else {
    if (target !== undefined) player.attack(target);
    player.give({ type: 'art', slot });
  }
}

/** Judges the driven body's arts as a companion would its own. */
export function useBestArt(player: Player): void {
  const { world, body } = player;
  const tuning = tuningOf(world.content, null);
  const follower = { world, body, owner: body, line: [], inBattle: true, config: world.settings.companion, tuning };
  const choice = chooseArt(follower, artsOf(world, body), [...world.partyBodiesOf(body), ...quarryOf(world, body)]);
  if (choice !== undefined) cast(player, choice.art, choice.target);
}

/** Lands the next step of the combo, from whichever body has it ready. Says whether it did. */
export function pressCombo(player: Player, foe: Body): boolean {
  const { world, game } = player;
  const takes = (art: Art): boolean => {
    const step = comboStepOf(world, art);
    return step !== undefined && wouldTake(world, foe, step);
  };
  const allies = game.party.bodies;
  const isUnderWay = allies.some((member) =>
    artsOf(world, member).some((art) => member.windUp?.art === art.id && takes(art)),
  );
  if (isUnderWay) return false;
  const canFollowUp = (opener: Art): boolean =>
    allies.some((member) =>
      artsOf(world, member).some(
        (art) => comboStepOf(world, art)?.after === comboStepOf(world, opener)?.id && isReady(world, member, art),
      ),
    );
  for (const member of player.does('switching') ? allies : [player.body]) {
    const art = artsOf(world, member).find((each) => takes(each) && whyNotArt(world, member, each, foe) === null);
    if (art === undefined || (comboOn(world, foe) === undefined && !canFollowUp(art))) continue;
    if (member !== player.body && !player.give({ type: 'switch.to', member: member.id })) return false;
    cast(player, art, foe);
    return true;
  }
  return false;
}

/** One turn of a chain attack: a link while there is one, and then the art that would do the most. */
export function castInChain(player: Player): void {
  const { world, game } = player;
  const wound = (ally: Body): number => 1 - healthOf(world, ally);
  const worstHurt = most(
    game.party.bodies.filter(({ hp }) => hp > 0),
    wound,
  );
  const worth = ({ caster, art, victim }: ChainChoice): number => {
    const aim = isFriendly(art) ? worstHurt : victim;
    if (aim === undefined) return -1;
    const recipients = recipientsOf(world, caster, art, aim);
    const { harm = 0, heal = 0 } = appraise(
      world,
      sketchOfArt(caster, art, aim, recipients.length > 0 ? recipients : [aim]),
      wound,
    );
    // The later a blow comes the more it is multiplied, so the small links go first.
    return linkOf(world, caster, art, victim) === undefined ? harm + heal * 2.5 : 100 - harm;
  };
  const best = most(chainChoices(game, game.party), worth);
  if (best === undefined || !player.give({ type: 'chain.cast', member: best.caster.id, slot: best.slot }))
    player.give({ type: 'chain.end' });
}
