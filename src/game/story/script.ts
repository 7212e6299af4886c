import { featuresOf } from '../../world/bodies/cells.ts';
import type { Verbs } from '../../world/content/script.ts';
import { applyEffects } from '../../world/effects/applying.ts';
import { selfLanding } from '../../world/effects/landing.ts';
import { cellOf } from '../../world/grid/geometry.ts';
import { stow, stowFound } from '../../world/items/bag.ts';
import { changeBolts } from '../../world/items/trade.ts';
import { callOff } from '../../world/minds/backstage/director.ts';
import { startRoutine } from '../../world/minds/social/routines.ts';
import { earn, shareXp } from '../../world/party/experience.ts';
import { placeAt } from '../../world/places/stairs.ts';
import { optionsOfOffer } from '../../world/story/offers.ts';
import { beginQuest, finishQuest } from '../../world/story/quests.ts';
import { afflictFoes, motivate, openGates, refresh, spawnFoes } from '../../world/story/stagecraft.ts';
import type { ScriptCall } from '../../world/world.ts';
import { order } from '../companions/orders.ts';
import type { CompanionRequest } from '../companions/requests.ts';
import { changeParty } from '../party/changes.ts';
import type { Party } from '../party/party.ts';
import { recruit, setActive } from '../party/roster.ts';
import { beginWipe } from '../party/wipe.ts';
import type { GameState } from '../state.ts';
import { ask } from './choices.ts';
import { holds } from './conditions.ts';
import { endRun } from './run-record.ts';
import { fireTrigger } from './triggers.ts';

interface Stage {
  game: GameState;
  party: Party;
  call: ScriptCall;
}

/** `choice` and `offer` stop their script, and so are seen to by `runScript`. */
type PlainVerb = Exclude<keyof Verbs, 'choice' | 'offer'>;

const VERBS: { [Verb in PlainVerb]: (stage: Stage, value: Verbs[Verb]) => unknown } = {
  say: ({ game, party, call }, { who, text, orLeader }) => {
    // A line for a member who is not there is left unsaid, unless they are the one being met.
    const isAbsent =
      who !== undefined &&
      who !== call.speaker &&
      who !== party.chart.context.newcomer &&
      game.world.content.member[who] !== undefined &&
      !party.active.includes(who);
    if (isAbsent && !orLeader) return;
    game.world.emit({
      type: 'line.said',
      who: isAbsent ? party.leader.id : (who ?? call.speaker),
      text,
      scripted: true,
    });
  },
  recruit: ({ game, party }, recruiting) => recruit(game, party, recruiting),
  remove: ({ game, party }, member) => changeParty(game, party, { type: 'member.remove', member }),
  'set-active': ({ game, party }, members) => setActive(game, party, members),
  order: ({ game, party }, { who, mode, target }) => order(game, party, who, mode, target, { heedless: true }),
  'companion-request': ({ game }, { id, ...request }) => game.companions.request(id, request as CompanionRequest),
  open: ({ game }, gate) => openGates(game.world, gate),
  give: ({ game }, { item, count }) => stowFound(game.world, item, count),
  take: ({ game }, item) => stow(game.world, item, -1),
  bolts: ({ game }, bolts) => {
    changeBolts(game.world, bolts);
    game.world.emit({ type: 'bolts.paid', bolts });
  },
  xp: ({ game, party, call }, xp) =>
    call.participant === undefined ? shareXp(game.world, party, xp) : earn(game.world, call.participant, xp),
  heal: ({ game, party, call }, share) =>
    refresh(
      game.world,
      party.bodies.filter(({ id }) => call.participant === undefined || id === call.participant),
      share,
    ),
  effects: ({ game: { world }, party, call }, effects) =>
    applyEffects(world, selfLanding(world.crowd.get(call.participant) ?? party.leader, effects, call.at)),
  afflict: ({ game, party, call }, affliction) => afflictFoes(game.world, affliction, party.leader, call.at),
  spawn: ({ game, call }, spawning) => spawnFoes(game.world, spawning, call),
  motivate: ({ game, call }, motivating) => motivate(game.world, motivating, call),
  'call-off': ({ game }, kind) => {
    for (const foe of game.world.crowd.thinkers) if (foe.kind === kind && foe.mind !== null) callOff(foe.mind);
  },
  'set-flag': ({ game }, { flag, value }) => {
    game.world.state.flags[flag] = value;
  },
  count: ({ game: { world } }, { counter, by }) => {
    world.state.counters[counter] = (world.state.counters[counter] ?? 0) + by;
  },
  'set-respawn': ({ game: { world }, party }, { at, forced }) => {
    world.state.respawn[forced ? 'forced' : 'recorded'] = placeAt(world, at ?? party.leader);
  },
  'release-respawn': ({ game }, releases) => {
    if (releases) game.world.state.respawn.forced = null;
  },
  wipe: ({ game, party }, wipes) => wipes && beginWipe(game, party),
  fire: ({ game, party }, id) => {
    for (const each of featuresOf(game.world, 'trigger').filter(({ trigger }) => trigger.id === id))
      if (game.world.scriptCalls.length < MOST_SCRIPTS) fireTrigger(game, party, each);
  },
  'start-routine': ({ game }, starting) => startRoutine(game.world, starting),
  'start-quest': ({ game }, quest) => beginQuest(game.world, quest),
  'finish-quest': ({ game, call }, quest) => finishQuest(game.world, quest, call.at),
  win: ({ game }, wins) => wins && endRun(game, 'won'),
};

export function runScript(game: GameState, party: Party, call: ScriptCall): void {
  const { world } = game;
  const before = world.events.length;
  for (const [index, { when, choice, offer, ...action }] of call.script.entries()) {
    if (when !== undefined && !holds(game, when)) continue;
    for (const [verb, value] of Object.entries(action)) VERBS[verb as PlainVerb]({ game, party, call }, value as never);
    const options = offer === undefined ? choice : optionsOfOffer(world, offer);
    if (options === undefined) continue;
    const lines = world.events
      .slice(before)
      .flatMap((event) => (event.type === 'line.said' ? { who: event.who, text: event.text } : []));
    const level = offer === undefined ? world.level.id : null;
    if (
      ask(game, {
        speaker: call.speaker,
        at: cellOf(call.at),
        level,
        lines,
        options,
        rest: call.script.slice(index + 1),
      })
    )
      return;
  }
}

/** Scripts can set each other off, and a mod's might do so for ever. */
const MOST_SCRIPTS = 200;

/** Runs the scripts that the world has set off, and says whether there were any. */
export function runScripts(game: GameState, party: Party): boolean {
  const { scriptCalls } = game.world;
  if (scriptCalls.length === 0) return false;
  for (let index = 0; index < Math.min(scriptCalls.length, MOST_SCRIPTS); index++)
    runScript(game, party, scriptCalls[index] as ScriptCall);
  scriptCalls.length = 0;
  return true;
}
