import type { LoadedContent } from './files/content/loading.ts';
import { shippedContent } from './files/content/loading.ts';
import { faultIn } from './game/checks.ts';
import { configurationSchema } from './game/companions/requests.ts';
import { CompanionService, type ServiceOptions } from './game/companions/service.ts';
import type { Game } from './game/game.ts';
import { type NewGameOptions, newGame } from './game/new-game.ts';
import type { Content } from './world/content/content.ts';
import type { CompanionConfig } from './world/content/settings.ts';

/** The package's few exports: a headless game, the companion service, and the charts. */

export { type PublicBody, type PublicState, publicState } from './console/state.ts';
export { type ContentRequest, type LoadedContent, loadContent } from './files/content/loading.ts';
export type { Inspect } from './game/chart.ts';
export type { Command } from './game/commands/commands.ts';
export type { Cancellation, CompanionHook } from './game/companions/hooks.ts';
export type { CompanionRequest, Configuration, SavedCompanion } from './game/companions/requests.ts';
export type { CompanionService, ServiceAnswer } from './game/companions/service.ts';
export type { Game } from './game/game.ts';
export type { NewGameOptions } from './game/new-game.ts';
export {
  type Observation,
  type ObservedArt,
  type ObservedBody,
  type ObservedMember,
  observe,
} from './game/observation.ts';
export { restoreGame } from './game/restore.ts';
export type { Snapshot } from './game/snapshot.ts';
export { chainMachine } from './machines/chain.ts';
export { cursorMachine } from './machines/cursor.ts';
export { memberMachine } from './machines/member.ts';
export { partyMachine } from './machines/party.ts';
export { routeMachine } from './machines/route.ts';
export { tacticsMachine } from './machines/tactics.ts';
export { wipeMachine } from './machines/wipe.ts';
export type { Answer, Reason, Refusal } from './world/answer.ts';
export type { OrderMode, Steering, SteeringInput, SteeringState } from './world/companions/steering.ts';
export type { Gambit } from './world/content/gambits.ts';
export type { Stakes } from './world/content/stakes.ts';
export type { ThreatAnswer } from './world/content/threats.ts';
export type { Bark, CompanionEvent, Display, Fit, GameEvent, JourneyEnd } from './world/events.ts';
export type { Cell, Direction } from './world/grid/geometry.ts';
export type { RouteIdentity } from './world/routes/attempt.ts';
export type { GearSlot, Mode, Team } from './world/state.ts';
export type { CompanionConfig, Content };

/** A new run with no screen and no clock, on the shipped content unless given other. What `loadContent` gives can be passed whole. */
export function createGame({
  content = shippedContent(),
  warnings: _,
  ...options
}: NewGameOptions & Partial<LoadedContent> = {}): Game {
  if ('mods' in options)
    throw new Error('createGame has no option "mods". Write createGame(await loadContent({ mods })).');
  return newGame(content, options);
}

export interface CompanionPreset {
  id: string;
  extends?: string;
  config?: Partial<CompanionConfig>;
}

export interface CompanionServiceOptions extends Pick<ServiceOptions, 'hooks' | 'onEvent' | 'holds'> {
  /** Laid over the game's own `companion.` settings. */
  settings?: Partial<CompanionConfig>;
  presets?: readonly CompanionPreset[];
}

function checked(what: string, config: Partial<CompanionConfig> = {}): Partial<CompanionConfig> {
  const fault = faultIn(configurationSchema, config);
  if (fault !== undefined) throw new Error(`${what} is malformed: ${fault}.`);
  return config;
}

function configOf(presets: readonly CompanionPreset[], id: string, within: string[] = []): Partial<CompanionConfig> {
  const preset = presets.findLast((each) => each.id === id);
  if (preset === undefined)
    throw new Error(`The preset "${within.at(-1)}" extends "${id}", and there is no such preset.`);
  if (within.includes(id)) throw new Error(`The presets form a cycle: ${[...within, id].join(' > ')}.`);
  return {
    ...(preset.extends === undefined ? {} : configOf(presets, preset.extends, [...within, id])),
    ...checked(`The preset "${id}"`, preset.config),
  };
}

/** The service that the game's own companions run on, for another game to use. */
export function createCompanionService({
  settings,
  presets = [],
  ...options
}: CompanionServiceOptions = {}): CompanionService {
  const shipped = shippedContent();
  const all = [...Object.values(shipped.preset), ...presets];
  return new CompanionService({
    ...options,
    settings: { ...shipped.settings.companion, ...checked('The "settings" option', settings) },
    presets: Object.fromEntries(all.map(({ id }) => [id, { config: configOf(all, id) }])),
  });
}
