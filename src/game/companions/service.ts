import type * as z from 'zod';
import { type Binding, memberMachine } from '../../machines/member.ts';
import { ACCEPTED, type Answer, type Refusal } from '../../world/answer.ts';
import { resolveConfig } from '../../world/companions/follower.ts';
import {
  afterDelay,
  type OrderMode,
  type Steering,
  type SteeringInput,
  type SteeringState,
  steer,
} from '../../world/companions/steering.ts';
import type { Hook } from '../../world/content/companions.ts';
import type { Condition } from '../../world/content/script.ts';
import type { CompanionConfig } from '../../world/content/settings.ts';
import type { CompanionEvent } from '../../world/events.ts';
import { type Cell, cellOf } from '../../world/grid/geometry.ts';
import { Charts } from '../chart.ts';
import { faultIn } from '../checks.ts';
import type { Surroundings } from './companion.ts';
import { Companion } from './companion.ts';
import { type Cancellation, type CompanionHook, throughHooks } from './hooks.ts';
import {
  type CompanionRequest,
  type Configuration,
  configurationSchema,
  isChange,
  orderSchema,
  requestSchema,
  type SavedCompanion,
} from './requests.ts';

export interface ServiceOptions extends Surroundings {
  settings: CompanionConfig;
  /** By id, each with its `extends` already merged in. */
  presets?: Record<string, { config: Partial<CompanionConfig> }>;
  hooks?: readonly CompanionHook[];
  onEvent?: (event: CompanionEvent) => void;
  /** Judges a hook's `when`. */
  holds?: (condition: Condition) => boolean;
  charts?: Charts;
}

/** What each op answers, beside `ok`. */
export interface Results {
  command: { state: SteeringState };
  step: Steering;
  preview: Steering;
  possess: { state: SteeringState };
  release: { state: SteeringState };
  status: { state: SteeringState; activity: string; bound: boolean };
  config: { config: CompanionConfig };
  save: { saved: SavedCompanion };
  load: { state: SteeringState };
}

export type ServiceAnswer<Result extends object = object> = Answer<Result> | Cancellation;

const CHART_PREFIX = 'member:';

const refused = (reason: string, message: string): Refusal => ({ ok: false, reason, message });
const unknownCompanion = (id: unknown): Refusal =>
  refused('unknown-companion', `There is no companion ${typeof id === 'string' ? `"${id}"` : 'by such an id'}.`);

/** A thin front for member charts: it checks a request, offers it to the hooks, and sends it on as an event. */
export class CompanionService {
  private readonly options: ServiceOptions;
  private readonly charts: Charts;
  private readonly companions = new Map<string, Companion>();

  constructor(options: ServiceOptions) {
    this.options = options;
    this.charts = options.charts ?? new Charts();
    for (const id of new Set([...this.charts.waiting(CHART_PREFIX), 'default'])) this.start(id, {});
  }

  ids(): string[] {
    return [...this.companions.keys()];
  }

  /** The ids of the instances that are bound to bodies. */
  bound(): string[] {
    return [...this.companions.values()].filter(({ context }) => context.binding !== null).map(({ id }) => id);
  }

  create(id: string, configuration: Configuration = {}): ServiceAnswer {
    if (typeof id !== 'string' || id === '') return refused('bad-request', 'An id should be a name.');
    if (this.companions.has(id)) return refused('already-exists', `There is already a companion "${id}".`);
    const hooked = this.vet<Configuration>('companion.create', id, configuration, configurationSchema);
    if (!hooked.ok) return hooked;
    const unknown = this.checkPreset(hooked.fields.preset);
    if (unknown !== undefined) return unknown;
    this.admit(id, hooked.fields);
    return ACCEPTED;
  }

  /** The cancellation that `create` would meet, for a caller who must know before it changes anything else. */
  whyNotCreate(id: string, configuration: Configuration): Cancellation | undefined {
    if (this.companions.has(id)) return undefined;
    const hooked = this.vet<Configuration>('companion.create', id, configuration, configurationSchema);
    return 'cancelled' in hooked ? hooked : undefined;
  }

  remove(id: string): Answer {
    if (!this.companions.delete(id)) return unknownCompanion(id);
    this.charts.stop(CHART_PREFIX + id);
    this.emit({ type: 'companion.removed', id });
    return ACCEPTED;
  }

  /** Ties an instance to the body of the same id, so that it takes orders. */
  bind(id: string, { ownerTag = 'player', damageable = true, escort = null }: Partial<Binding> = {}): Answer {
    const companion = this.companions.get(id);
    if (companion === undefined) return unknownCompanion(id);
    companion.send({ type: 'bind', binding: { ownerTag, damageable, escort } });
    // From here on its chart hears of each change. It has missed those that came before.
    if (this.options.isInBattle?.(id)) companion.send({ type: 'battle.began' });
    if (this.options.bodyOf?.(id)?.hp === 0) companion.send({ type: 'fell' });
    this.emit({ type: 'companion.bound', id });
    return ACCEPTED;
  }

  order(id: string, mode: OrderMode, target?: Cell | null): ServiceAnswer<Results['command']> {
    const companion = this.companions.get(id);
    if (companion === undefined) return unknownCompanion(id);
    if (companion.context.binding === null) return refused('not-bound', `The companion "${id}" has no body to order.`);
    const hooked = this.vet<{ mode: OrderMode; target?: Cell | null }>(
      'companion.order',
      id,
      { mode, target },
      orderSchema,
    );
    if (!hooked.ok) return hooked;
    // An order is a request too, and so passes those hooks as well.
    const answer = this.request(id, { ...hooked.fields, op: 'command' });
    if (!answer.ok) return answer;
    const { state } = answer;
    this.emit({ type: 'companion.ordered', id, mode: state.mode, target: state.target });
    return { ok: true, state };
  }

  /** Never throws: a malformed request is refused with its reason. */
  request<Request extends CompanionRequest>(id: string, request: Request): ServiceAnswer<Results[Request['op']]> {
    const companion = this.companions.get(id);
    if (companion === undefined) return unknownCompanion(id);
    const fault = faultIn(requestSchema, request);
    if (fault !== undefined) return refused('bad-request', `The request is malformed: ${fault}.`);
    const hooked = isChange(request)
      ? this.vet<CompanionRequest>('companion.request', id, request, requestSchema)
      : { ok: true as const, fields: request };
    if (!hooked.ok) return hooked;
    const fields: CompanionRequest = hooked.fields;
    const preset = fields.op === 'config' ? fields.config?.preset : fields.op === 'load' && fields.saved.preset;
    return this.checkPreset(preset) ?? ({ ok: true, ...this.apply(companion, fields) } as never);
  }

  /** The chart and live settings of an instance, for a game that drives its bodies every tick. */
  get(id: string): Companion | undefined {
    return this.companions.get(id);
  }

  /** Creates an instance past the hooks, for a body that cannot do without one. */
  admit(id: string, configuration: Configuration): Companion {
    const companion = this.start(id, configuration);
    this.emit({ type: 'companion.created', id });
    return companion;
  }

  /** Carries out a request that is known to be well formed, past the hooks. */
  apply(companion: Companion, request: CompanionRequest): Results[keyof Results] {
    const result = this.perform(companion, request);
    if (isChange(request)) this.emit({ type: 'companion.changed', id: companion.id, op: request.op, result });
    return result;
  }

  /** The `step` op with no checks. It is how the game steers every body. */
  step(companion: Companion, input: SteeringInput): Steering {
    const { state } = companion;
    const steering = steer(companion.config, state, input);
    if (steering.state.mode !== state.mode) companion.send({ type: 'arrived' });
    this.noteRange(companion, steering.needsRecovery);
    return steering;
  }

  /** Reports `companion.recovery` once each time that a companion gets too far away. */
  noteRange(companion: Companion, isFar: boolean): void {
    if (isFar === companion.isFar) return;
    companion.send({ type: isFar ? 'strayed' : 'recovered' });
    if (isFar) this.emit({ type: 'companion.recovery', id: companion.id });
  }

  private perform(companion: Companion, request: CompanionRequest): Results[keyof Results] {
    const { preset, config, binding } = companion.context;
    switch (request.op) {
      case 'step': {
        const { steering, delayLeft } = afterDelay(
          companion.config,
          this.step(companion, request),
          request.dt,
          companion.context.delayLeft,
        );
        if (delayLeft !== companion.context.delayLeft) companion.send({ type: 'wait', delayLeft });
        return steering;
      }
      case 'preview':
        return afterDelay(
          companion.config,
          steer(companion.config, companion.state, request),
          request.dt,
          companion.context.delayLeft,
        ).steering;
      case 'status':
        return { state: companion.state, activity: companion.activity, bound: binding !== null };
      case 'save':
        return { saved: { ...companion.state, preset, config: structuredClone(config) } };
      case 'config': {
        const { preset: chosen = preset, ...keys } = structuredClone(request.config ?? {});
        if (request.config !== undefined)
          companion.send({ type: 'configure', preset: chosen, config: { ...config, ...keys } });
        return { config: structuredClone(companion.config) };
      }
      case 'load':
        companion.send({
          type: 'configure',
          preset: request.saved.preset ?? null,
          config: structuredClone(request.saved.config),
        });
        companion.send({ type: request.saved.possessed ? 'possess' : 'release' });
        return this.perform(companion, { ...request.saved, op: 'command' });
      case 'command':
        if (request.mode !== 'move') companion.send({ type: `order.${request.mode}` });
        else if (request.target) companion.send({ type: 'order.move', target: cellOf(request.target) });
        return { state: companion.state };
      default:
        companion.send({ type: request.op });
        return { state: companion.state };
    }
  }

  private start(id: string, { preset = null, ...config }: Configuration): Companion {
    const { settings, presets } = this.options;
    const chart = this.charts.start(CHART_PREFIX + id, memberMachine, { preset, config: structuredClone(config) });
    const companion = new Companion(
      id,
      chart,
      (context) => resolveConfig(settings, presets?.[context.preset ?? ''], context.config),
      this.options,
    );
    this.companions.set(id, companion);
    return companion;
  }

  /** Checks fields, runs the hooks on them, and checks again what the hooks made of them. */
  private vet<Fields>(
    kind: Hook['hook'],
    id: string,
    fields: object,
    schema: z.ZodType,
  ): { ok: true; fields: Fields } | Refusal | Cancellation {
    const fault = faultIn(schema, fields);
    if (fault !== undefined) return refused('bad-request', `The request is malformed: ${fault}.`);
    const hooked = throughHooks(this.options.hooks ?? [], kind, id, fields, this.options.holds ?? (() => true));
    if (!hooked.ok) {
      this.emit({ type: 'companion.refused', id, by: hooked.by, reason: hooked.reason });
      return hooked;
    }
    const hookFault = faultIn(schema, hooked.fields);
    return hookFault === undefined
      ? { ok: true, fields: hooked.fields as Fields }
      : refused('bad-request', `A hook left the request malformed: ${hookFault}.`);
  }

  private checkPreset(preset: unknown): Refusal | undefined {
    const isUnknown = typeof preset === 'string' && !Object.hasOwn(this.options.presets ?? {}, preset);
    return isUnknown ? refused('unknown-preset', `There is no preset "${preset}".`) : undefined;
  }

  private emit(event: CompanionEvent): void {
    this.options.onEvent?.(event);
  }
}
