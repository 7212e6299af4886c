import type { Answer } from '../../world/answer.ts';
import { ACCEPTED, refuse } from '../../world/answer.ts';
import { removeFeature } from '../../world/bodies/cells.ts';
import { definition } from '../../world/content/content.ts';
import type { Option } from '../../world/content/script.ts';
import type { GameEvent } from '../../world/events.ts';
import { cellOf } from '../../world/grid/geometry.ts';
import { floorsAt } from '../../world/places/atlas.ts';
import { regainWake } from '../../world/stakes/wakes.ts';
import type { Choice, Feature } from '../../world/state.ts';
import { optionsOfOffer } from '../../world/story/offers.ts';
import type { World } from '../../world/world.ts';
import type { GameState } from '../state.ts';
import { holds } from './conditions.ts';

/** A script can stop at a question. The game goes on meanwhile, and the rest of the script waits for the answer. */

/** A mod's script might ask for ever. */
const MOST_WAITING = 20;

/** The answers that can be given just now. */
export function optionsOf(game: GameState, { options }: Choice): Option[] {
  return options.filter(({ when }) => when === undefined || holds(game, when));
}

/** The oldest that can be answered. */
export function openChoice(game: GameState): Choice | undefined {
  return game.world.state.choices.find((choice) => optionsOf(game, choice).length > 0);
}

/** Says whether there was anything to ask. One who is spoken to again asks in place of their last question. */
export function ask(game: GameState, choice: Choice): boolean {
  const { world } = game;
  if (optionsOf(game, choice).length === 0) return false;
  const others = world.state.choices.filter((other) => choice.speaker === null || other.speaker !== choice.speaker);
  // A save drops undefined keys, so the choice must never have had them.
  world.state.choices = [...others, JSON.parse(JSON.stringify(choice))].slice(-MOST_WAITING);
  world.emit({ type: 'choice.opened' });
  return true;
}

export function choose(game: GameState, index: number): Answer {
  const { world } = game;
  const choice = openChoice(game);
  if (choice === undefined) return refuse('no-choice');
  const options = optionsOf(game, choice);
  const option = options[index];
  if (option === undefined)
    return refuse(
      'no-choice',
      options.length === 1 ? 'The only answer is 0.' : `The answers go from 0 to ${options.length - 1}.`,
    );
  world.state.choices = world.state.choices.filter((other) => other !== choice);
  world.emit({ type: 'choice.made', text: option.text });
  world.scriptCalls.push({ script: [...option.script, ...choice.rest], speaker: choice.speaker, at: choice.at });
  return ACCEPTED;
}

export function stopAtMeeting(world: World, feature: Extract<Feature, { type: 'meeting' }>): void {
  removeFeature(world, feature);
  world.state.meetings[feature.meeting] = true;
  world.scriptCalls.push({
    script: definition(world.content, 'meeting', feature.meeting).script,
    speaker: null,
    at: cellOf(feature),
  });
}

/** A boss gives back a wake and leaves a relic, unless there is nothing after it to use one on. */
export function claimSpoils({ world }: GameState, event: GameEvent): void {
  const { content, level, state } = world;
  if (event.type !== 'foe.defeated' || !event.byParty || !content.foe[event.kind]?.boss || state.trial !== null) return;
  regainWake(world);
  if (floorsAt(content, level.depth + 1).length === 0) return;
  const script = [
    { say: { text: 'It has left three things behind. You can carry one.' } },
    { offer: { of: 'relics' as const, count: 3 } },
  ];
  if (optionsOfOffer(world, { of: 'relics', count: 3 }).length === 3)
    world.scriptCalls.push({ script, speaker: null, at: event.at });
}
