import { calledFor } from '../../game/battle/called-for.ts';
import { mayChain } from '../../game/battle/chain.ts';
import { nextCall } from '../../game/companions/orders.ts';
import { isAnyoneFree } from '../../game/party/switching.ts';
import { isForHost } from '../../game/seats/interacting.ts';
import { openChoice } from '../../game/story/choices.ts';
import { paintedAgainst } from '../../world/battle/arts.ts';
import { BAR, gaugeOf } from '../../world/battle/gauge.ts';
import { readyTalentOf } from '../../world/battle/talents.ts';
import { healthOf, isCoolingDown } from '../../world/bodies/stats.ts';
import { awaitingUpgrades } from '../../world/builds/upgrades.ts';
import { sameCell } from '../../world/grid/geometry.ts';
import { bestHerbFor, HERB_COOLDOWN } from '../../world/items/herbs.ts';
import { interactionFor, wandererBeside } from '../../world/party/interaction.ts';
import { threatsInSight } from '../../world/party/knowledge.ts';
import { woundsOfParty } from '../../world/stakes/wounds.ts';
import type { Hint } from '../input/bindings.ts';
import type { Session } from '../session/session.ts';
import { isFightWon } from '../session/situation.ts';
import { identify } from './names.ts';
import { routeHints } from './route-words.ts';
import { waysAhead, wayWords } from './stakes-words.ts';
import { callInWords } from './threat-words.ts';

function interactionHint({ game, body, controls, isVisitor }: Session): string | undefined {
  if (controls.interacting.readsOn) return 'next';
  const interaction = interactionFor(game.world, body);
  if (isVisitor && isForHost(interaction)) return undefined;
  switch (interaction?.type) {
    case 'revive':
      return `revive ${identify(game, interaction.body.id).name}${gaugeOf(game.world, body) < BAR ? ' (needs a bar)' : ''}`;
    case 'stairs':
      if (game.world.terrain.tileAt(body) === '<') return 'go up';
      return waysAhead(game.world).length > 0
        ? `go down to ${wayWords(game.world, interaction.to) ?? 'a side area'}`
        : 'go down';
    case 'meeting':
      return game.party.inBattle ? undefined : 'take a look';
    case 'rest':
      return game.party.inBattle
        ? undefined
        : `rest, once: heals ${woundsOfParty(game.world) === 1 ? 'a wound' : `${woundsOfParty(game.world)} wounds`}`;
    case 'hide':
      return 'hide';
    case 'shrine':
      return 'choose a charm';
    case 'meet':
      return `greet ${identify(game, interaction.trigger.trigger.recruit ?? '').name}`;
    case 'talk':
      return game.party.inBattle ? undefined : `talk to ${identify(game, interaction.body.id).name}`;
    default:
      if (game.party.inBattle) return undefined;
      return (
        wandererBeside(game.world, body) && `talk to ${identify(game, wandererBeside(game.world, body)?.id ?? '').name}`
      );
  }
}

function choicesHint({ game, keys }: Session): Hint | false {
  if (openChoice(game) !== undefined) return [keys.keyOf('choices'), 'choose'];
  const { length } = awaitingUpgrades(game.world);
  return length > 0 && [keys.keyOf('choices'), length === 1 ? 'upgrade' : `upgrades (${length})`];
}

/** The keys that matter now, most pressing first. The bottom line shows as many as fit. */
export function hintsFor(session: Session): Hint[] {
  const { game, party, body, cursorMode, controls, shell, keys } = session;
  const { keyOf } = keys;
  const { world } = game;
  const switchKeys = `${keyOf('switch-previous')}/${keyOf('switch-next')}`;
  if (party.isWiped) return [];
  const isHost = !session.isVisitor;
  if (session.solution !== undefined) return [[keyOf('back'), 'stop watching the solution']];
  if (party.isChaining && !isHost) return [[keys.artRange, 'cast your own']];
  if (party.isChaining)
    return [
      [`${switchKeys} ←→`, 'who goes next'],
      [keys.artRange, 'cast'],
      [keyOf('back'), 'end the chain'],
    ];
  if (cursorMode !== 'closed') {
    const confirm: Hint = [
      controls.switching.isHolding ? 'Let go to' : cursorMode === 'aiming' ? 'Enter or the same key again:' : 'Enter',
      cursorMode === 'aiming' ? 'cast' : 'take over',
    ];
    // An art's own digit casts it, so while aiming the digits cannot all be rows.
    const byNumber: Hint[] =
      keys.walksByDigits || cursorMode === 'aiming' ? [] : [[`1-${party.active.length}`, 'pick a row']];
    return [['↑↓', 'choose'], confirm, ...byNumber, [keyOf('back'), 'cancel']];
  }
  if (controls.isAboutToRun)
    return [
      ['Direction', 'run that way'],
      [keyOf('back'), 'cancel'],
    ];
  const isInterrupted = session.pace === 'turn' && session.turns.isInterrupted;
  const interaction = interactionHint(session);
  const atRoute = routeHints(session, controls.routes);
  const { isAtRoute } = controls.routes;
  const hasFoes = threatsInSight(world, body).length > 0 || body.target !== null;
  const isAnyoneWaiting = party.active.slice(1).some((member) => game.companions.get(member)?.isFollowing === false);
  const maySwitch = isAnyoneFree(game, session.seat);
  const call = party.inBattle ? calledFor(game, session.seat) : undefined;
  const talent = hasFoes ? readyTalentOf(world, body) : undefined;
  const isCalled = call?.member === body && call.why === 'threat';
  const hints: (Hint | false)[] = [
    (shell.isPaused || isInterrupted) && [keyOf('pause'), 'resume'],
    body.hp <= 0 &&
      (maySwitch
        ? [switchKeys, 'you are down: take over someone who stands']
        : ['You are down:', 'wait to be revived']),
    ...(isAtRoute ? atRoute : []),
    body.hp > 0 && paintedAgainst(world, body).some((cell) => sameCell(cell, body)) && [keys.walking, 'get off ××'],
    call !== undefined &&
      call.member !== body &&
      call.why === 'threat' && [keyOf('switch-called'), callInWords(game, call)],
    talent !== undefined && isCalled && [`${keyOf('talent')} twice`, callInWords(game, call, talent.name)],
    body.hp > 0 && !isAtRoute && interaction !== undefined && [keyOf('interact'), interaction],
    isHost && !party.inBattle && choicesHint(session),
    isHost && mayChain(game, party) && [keyOf('chain'), 'chain attack'],
    talent !== undefined && !isCalled && [keyOf('talent'), talent.name],
    call !== undefined &&
      call.member !== body &&
      call.why !== 'threat' && [keyOf('switch-called'), callInWords(game, call)],
    world.state.trial !== null && isHost && [keyOf('retry'), 'retry'],
    party.inBattle &&
      body.hp > 0 &&
      healthOf(world, body) < 0.5 &&
      !isCoolingDown(world, body, HERB_COOLDOWN) &&
      bestHerbFor(world, body) !== undefined && [keyOf('herb'), 'herb'],
    body.movedAt < 0 && world.level.depth === 0 && world.now < 600 && !party.inBattle && [keys.walking, 'walk'],
    isHost && isAnyoneWaiting && !party.inBattle && [keyOf('call'), 'call them back'],
    party.pilot === body && [keys.walking, 'stop farming'],
    body.hiding !== null && [keys.walking, 'come out'],
    body.sneaking && hasFoes && !party.inBattle && [keyOf('throw'), 'throw a bolt'],
    isHost && isFightWon(session) && [keyOf('explore'), 'explore'],
    hasFoes && !body.drawn && [keyOf('weapon'), 'draw'],
    hasFoes && [keyOf('target'), 'target'],
    body.hp > 0 && maySwitch && [switchKeys, 'switch'],
    party.inBattle && [keyOf('call'), nextCall(game, session.seat) === 'wait' ? 'wait here' : 'fall back'],
    isHost &&
      !shell.isPaused &&
      !isInterrupted &&
      (party.inBattle || session.pace === 'turn') && [keyOf('pause'), session.pace === 'turn' ? 'wait' : 'pause'],
    body.drawn && [keyOf('weapon'), 'sheathe'],
    !party.inBattle && [keyOf('explore'), 'explore'],
    (body.sneaking || (hasFoes && !party.inBattle)) && [keyOf('sneak'), body.sneaking ? 'stand' : 'sneak'],
    session.hasCompany && ['.say', 'chat'],
    [keyOf('party'), 'party'],
    [keyOf('items'), 'items'],
    isHost && [keyOf('orders'), 'orders'],
    [keyOf('atlas'), 'map'],
    [keyOf('look'), 'look'],
    [keyOf('back'), 'menu'],
  ];
  return hints.filter((hint) => hint !== false);
}
