import { ACCEPTED, type Answer, type Refusal } from '../../world/answer.ts';
import { resolveConfig } from '../../world/companions/presets.ts';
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
import { type Cancellation, type CompanionHook, throughHooks } from './hooks.ts';
import { Instance } from './instance.ts';
import { type Binding, memberMachine } from './member-machine.ts';
import {
  type CompanionRequest,
  type Configuration,
  checkConfiguration,
  checkOrder,
  checkRequest,
  isChange,
  type SavedCompanion,
} from './requests.ts';

export interface ServiceOptions {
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
  private readonly instances = new Map<string, Instance>();

  constructor(options: ServiceOptions) {
    this.options = options;
    this.charts = options.charts ?? new Charts();
    for (const id of new Set([...this.charts.waiting(CHART_PREFIX), 'default'])) this.start(id, {});
  }

  ids(): string[] {
    return [...this.instances.keys()];
  }

  /** The ids of the instances that are bound to bodies. */
  bound(): string[] {
    return [...this.instances.values()].filter(({ context }) => context.binding !== null).map(({ id }) => id);
  }

  create(id: string, configuration: Configuration = {}): ServiceAnswer {
    if (typeof id !== 'string' || id === '') return refused('bad-request', 'An id should be a name.');
    if (this.instances.has(id)) return refused('already-exists', `There is already a companion "${id}".`);
    const hooked = this.vet<Configuration>('companion.create', id, configuration, checkConfiguration);
    if (!hooked.ok) return hooked;
    const unknown = this.checkPreset(hooked.fields.preset);
    if (unknown !== undefined) return unknown;
    this.admit(id, hooked.fields);
    return ACCEPTED;
  }

  /** The cancellation that `create` would meet, for a caller who must know before it changes anything else. */
  whyNotCreate(id: string, configuration: Configuration): Cancellation | undefined {
    if (this.instances.has(id)) return undefined;
    const hooked = this.vet<Configuration>('companion.create', id, configuration, checkConfiguration);
    return 'cancelled' in hooked ? hooked : undefined;
  }

  remove(id: string): Answer {
    if (!this.instances.delete(id)) return unknownCompanion(id);
    this.charts.stop(CHART_PREFIX + id);
    this.emit({ type: 'companion.removed', id });
    return ACCEPTED;
  }

  /** Ties an instance to the body of the same id, so that it takes orders. */
  bind(id: string, { ownerTag = 'player', damageable = true, escort = null }: Partial<Binding> = {}): Answer {
    const instance = this.instances.get(id);
    if (instance === undefined) return unknownCompanion(id);
    instance.send({ type: 'bind', binding: { ownerTag, damageable, escort } });
    this.emit({ type: 'companion.bound', id });
    return ACCEPTED;
  }

  order(id: string, mode: OrderMode, target?: Cell | null): ServiceAnswer<Results['command']> {
    const instance = this.instances.get(id);
    if (instance === undefined) return unknownCompanion(id);
    if (instance.context.binding === null) return refused('not-bound', `The companion "${id}" has no body to order.`);
    const hooked = this.vet<{ mode: OrderMode; target?: Cell | null }>(
      'companion.order',
      id,
      { mode, target },
      checkOrder,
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
    const instance = this.instances.get(id);
    if (instance === undefined) return unknownCompanion(id);
    const fault = checkRequest(request);
    if (fault !== undefined) return refused('bad-request', `The request is malformed: ${fault}.`);
    const hooked = isChange(request)
      ? this.vet<CompanionRequest>('companion.request', id, request, checkRequest)
      : { ok: true as const, fields: request };
    if (!hooked.ok) return hooked;
    const fields: CompanionRequest = hooked.fields;
    const preset = fields.op === 'config' ? fields.config?.preset : fields.op === 'load' && fields.saved.preset;
    return this.checkPreset(preset) ?? ({ ok: true, ...this.apply(instance, fields) } as never);
  }

  /** The chart and live settings of an instance, for a game that drives its bodies every tick. */
  instance(id: string): Instance | undefined {
    return this.instances.get(id);
  }

  /** Creates an instance past the hooks, for a body that cannot do without one. */
  admit(id: string, configuration: Configuration): Instance {
    const instance = this.start(id, configuration);
    this.emit({ type: 'companion.created', id });
    return instance;
  }

  /** Carries out a request that is known to be well formed, past the hooks. */
  apply(instance: Instance, request: CompanionRequest): Results[keyof Results] {
    const result = this.perform(instance, request);
    if (isChange(request)) this.emit({ type: 'companion.changed', id: instance.id, op: request.op, result });
    return result;
  }

  /** The `step` op with no checks. It is how the game steers every body. */
  step(instance: Instance, input: SteeringInput): Steering {
    const { state } = instance;
    const steering = steer(instance.config, state, input);
    if (steering.state.mode !== state.mode) instance.send({ type: 'arrived' });
    this.noteRange(instance, steering.needsRecovery);
    return steering;
  }

  /** Reports `companion.recovery` once each time that a companion gets too far away. */
  noteRange(instance: Instance, isFar: boolean): void {
    if (isFar === instance.isFar) return;
    instance.send({ type: isFar ? 'strayed' : 'recovered' });
    if (isFar) this.emit({ type: 'companion.recovery', id: instance.id });
  }

  private perform(instance: Instance, request: CompanionRequest): Results[keyof Results] {
    const { preset, config, binding } = instance.context;
    switch (request.op) {
      case 'step': {
        const { steering, delayLeft } = afterDelay(
          instance.config,
          this.step(instance, request),
          request.dt,
          instance.context.delayLeft,
        );
        if (delayLeft !== instance.context.delayLeft) instance.send({ type: 'wait', delayLeft });
        return steering;
      }
      case 'preview':
        return afterDelay(
          instance.config,
          steer(instance.config, instance.state, request),
          request.dt,
          instance.context.delayLeft,
        ).steering;
      case 'status':
        return { state: instance.state, activity: instance.activity, bound: binding !== null };
      case 'save':
        return { saved: { ...instance.state, preset, config: structuredClone(config) } };
      case 'config': {
        const { preset: chosen = preset, ...keys } = structuredClone(request.config ?? {});
        if (request.config !== undefined)
          instance.send({ type: 'configure', preset: chosen, config: { ...config, ...keys } });
        return { config: structuredClone(instance.config) };
      }
      case 'load':
        instance.send({
          type: 'configure',
          preset: request.saved.preset ?? null,
          config: structuredClone(request.saved.config),
        });
        instance.send({ type: request.saved.possessed ? 'possess' : 'release' });
        return this.perform(instance, { ...request.saved, op: 'command' });
      case 'command':
        if (request.mode !== 'move') instance.send({ type: `order.${request.mode}` });
        else if (request.target) instance.send({ type: 'order.move', target: cellOf(request.target) });
        return { state: instance.state };
      default:
        instance.send({ type: request.op });
        return { state: instance.state };
    }
  }

  private start(id: string, { preset = null, ...config }: Configuration): Instance {
    const { settings, presets } = this.options;
    const chart = this.charts.start(CHART_PREFIX + id, memberMachine, { preset, config: structuredClone(config) });
    const instance = new Instance(id, chart, (context) =>
      resolveConfig(settings, presets?.[context.preset ?? ''], context.config),
    );
    this.instances.set(id, instance);
    return instance;
  }

  /** Checks fields, runs the hooks on them, and checks again what the hooks made of them. */
  private vet<Fields>(
    kind: Hook['hook'],
    id: string,
    fields: object,
    check: (value: unknown) => string | undefined,
  ): { ok: true; fields: Fields } | Refusal | Cancellation {
    const fault = check(fields);
    if (fault !== undefined) return refused('bad-request', `The request is malformed: ${fault}.`);
    const hooked = throughHooks(this.options.hooks ?? [], kind, id, fields, this.options.holds ?? (() => true));
    if (!hooked.ok) {
      this.emit({ type: 'companion.refused', id, by: hooked.by, reason: hooked.reason });
      return hooked;
    }
    const hookFault = check(hooked.fields);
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
