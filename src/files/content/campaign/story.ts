import type { Condition } from '../../../world/content/conditions.ts';
import type { Content } from '../../../world/content/content.ts';
import type { RouteDefinition } from '../../../world/content/routes.ts';
import type { Action } from '../../../world/content/script.ts';
import type { Quest } from '../../../world/content/story.ts';
import type { Cell } from '../../../world/grid/geometry.ts';
import { settingsOf } from '../../../world/routes/rules.ts';
import { type Fact, Facts, listUnder, type Need, type Source, WIN } from './facts.ts';

/** The level of a script that may run on any: a quest's reward, or a routine. */
export const ANYWHERE = '*';
export const ENDLESS = Number.POSITIVE_INFINITY;

/** A script is read once for each level and each creature that has it, which can multiply without end. */
const MOST_ACTIONS = 300_000;

/** Where something happens, what it waits for, how often it can, and where it is written. */
export interface Scene extends Source {
  level: string;
  from: Fact;
  times: number;
}

export const within = (scene: Scene, ...steps: PropertyKey[]): Scene => ({ ...scene, path: [...scene.path, ...steps] });

/** Of a list of which the first that holds is taken, those that can be: none after one with no condition. */
function upToDefault<Choice extends { when?: Condition | undefined }>(choices: readonly Choice[]): Choice[] {
  const last = choices.findIndex(({ when }) => when === undefined);
  return choices.slice(0, last < 0 ? undefined : last + 1);
}

/** Turns scripts, quests, routes and creatures into facts. */
export class Story {
  readonly facts = new Facts();
  readonly content: Content;
  /** By level, the cells that scripts have the party wake at. */
  readonly respawnPoints = new Map<string, { at: Cell; from: Fact }[]>();
  /** Creatures are read from a queue, since each may spawn the next. */
  private readonly creatures = new Map<Fact, { kind: 'foe' | 'npc'; id: string; level: string }>();
  private readonly read = new Set<Fact>();

  private actionsRead = 0;

  constructor(content: Content) {
    this.content = content;
  }

  /** Some scripts were left unread, so nothing can be said to be impossible. */
  get isTooLong(): boolean {
    return this.actionsRead > MOST_ACTIONS;
  }

  require(scene: Scene, fact: Fact, lack: string, more: Partial<Need> = {}): Scene {
    return {
      ...scene,
      from: this.facts.require(scene.from, { key: scene.key, path: scene.path, fact, lack, ...more }),
    };
  }

  /** Taking stairs and talking. */
  interacting(scene: Scene): Scene {
    const lack = 'nobody can take stairs or talk; put "interact" in party.leaderOnly, or give it to a body';
    return this.require(scene, 'interact', lack, { key: 'settings/party', path: ['leaderOnly'] });
  }

  private hands(scene: Scene, count: number, isOptional: boolean): Scene {
    const lack = `${count} are needed here, and the party can never field so many`;
    const more = { count, isOptional };
    return this.require(this.require(scene, 'room', `${lack}; raise party.maxActive`, more), 'hands', lack, more);
  }

  /** A `not` is taken to hold, since there was a time before whatever it names. */
  when(scene: Scene, condition: Condition | undefined, key = 'when'): Scene {
    if (condition === undefined) return scene;
    const {
      flag,
      recruited,
      not,
      'has-item': item,
      'quest-done': done,
      'quest-active': active,
      'quest-met': goal,
    } = condition;
    const needs = [
      ['flag', flag, `flag:${flag}`, `the flag "${flag}" is never set where the party can get to`],
      [
        'has-item',
        item,
        `item:${item}`,
        `the item "${item}" can never be had; place it, drop it or give it before this`,
      ],
      ['quest-done', done, `done:${done}`, `the quest "${done}" is never finished`],
      ['quest-met', goal, `met:${goal}`, `the goal of the quest "${goal}" is never met`],
      ['quest-active', active, `begun:${active}`, `the quest "${active}" is never begun`],
      ['recruited', recruited, `member:${recruited}`, `the member "${recruited}" never joins`],
    ] as const;
    let met = scene;
    for (const [name, value, fact, lack] of needs) {
      if (value !== undefined) met = this.require(met, fact, lack, { path: [...scene.path, key, name] });
    }
    if (condition['party-size'] !== undefined) met = this.hands(met, condition['party-size'], true);
    const isAlways = ([name, value]: [string, unknown]): boolean => condition[name as keyof Condition] === value;
    if (not !== undefined && Object.entries(not).every(isAlways))
      met = this.require(met, 'never', 'this condition rules itself out', { path: [...scene.path, key, 'not'] });
    return not !== undefined && Object.keys(not).join() === 'not' ? this.when(met, not.not, key) : met;
  }

  script(scene: Scene, script: readonly Action[] = []): void {
    this.actionsRead += 1 + script.length;
    if (this.isTooLong) return;
    for (const [index, action] of script.entries()) {
      const { from, level, times } = this.when(within(scene, index), action.when);
      const give = (fact: Fact, amount = 1): void => this.facts.give(fact, from, amount);
      if (action.win) give(WIN);
      for (const [answer, { when, script }] of action.choice?.entries() ?? [])
        this.script(within(this.when(within({ ...scene, from }, index, 'choice', answer), when), 'script'), script);
      if (action.offer) give(action.offer.of);
      if (action['set-flag']?.value) give(`flag:${action['set-flag'].flag}`);
      if (action.give) give(`item:${action.give.item}`, action.give.count * times);
      if (action.recruit) give(`member:${action.recruit.member}`);
      if (action['start-quest']) give(`begun:${action['start-quest']}`);
      if (action['finish-quest']) give(`done:${action['finish-quest']}`);
      if (action['start-routine']) give(`routine:${action['start-routine'].routine}`);
      if (action.open) give(`open:${action.open}@${level}`);
      if (action.fire) give(`fire:${action.fire}@${level}`);
      if (action.afflict) give(`afflicted@${level}`);
      const at = action['set-respawn']?.at;
      if (at) listUnder(this.respawnPoints, level, { at, from });
      if (action.spawn) this.creature({ ...scene, from, times: action.spawn.count * times }, 'foe', action.spawn.foe);
    }
  }

  /** The fact that a script on this level, or one that runs anywhere, has done something to it. */
  doneTo(level: string, deed: string): Fact {
    const [here, anywhere] = [`${deed}@${level}`, `${deed}@${ANYWHERE}`];
    if (this.facts.isGiven(anywhere)) this.facts.give(here, anywhere);
    return here;
  }

  route(scene: Scene, route: RouteDefinition): void {
    if (this.isTooLong) return;
    const begun = this.when({ ...scene, times: ENDLESS }, route.when);
    const variants = upToDefault(route.variants ?? []);
    const ways = variants.map((variant, index) => ({ variant, own: within(begun, 'variants', index) }));
    for (const { variant, own } of [
      ...ways,
      ...(variants.every(({ when }) => when) ? [{ variant: undefined, own: begun }] : []),
    ]) {
      const {
        participants = 1,
        onQuorum,
        actions,
      } = settingsOf({ ...route, variants: variant && [variant] }, variant?.id ?? null);
      const { from } = this.hands(within(this.when(own, variant?.when), 'participants'), participants, ways.length > 0);
      const owner = (key: 'onQuorum' | 'actions'): Scene => within({ ...(variant?.[key] ? own : begun), from }, key);
      this.script(owner('onQuorum'), onQuorum);
      this.script(owner('actions'), actions);
    }
  }

  quest({ id, defeat, bring, gather, slipPast, until, handIn, reward }: Quest): void {
    const begun: Scene = { key: `quest/${id}`, path: [], level: ANYWHERE, from: `begun:${id}`, times: 1 };
    const finish = ({ from }: Scene): void => {
      this.facts.give(`met:${id}`, from);
      if (!handIn) this.facts.give(`done:${id}`, from);
    };
    const few = (count: number, kind: string, name: string): string =>
      count === 1
        ? `the ${kind} "${name}", which never turns up`
        : `${count} of the ${kind} "${name}", and so many never turn up`;
    const goal = (scene: Scene, key: string, kind: string, name: string, count = 1): Scene =>
      this.require(scene, `${kind}:${name}`, `the quest "${id}" needs ${few(count, kind, name)}`, {
        count,
        path: [key],
      });
    if (defeat) finish(goal(begun, 'defeat', 'foe', defeat.foe, defeat.count));
    if (gather) finish(goal(begun, 'gather', 'item', gather.item, gather.count));
    if (bring) finish(goal(goal(begun, 'bring', 'npc', bring.npc), 'bring', 'marker', bring.to));
    if (slipPast) finish(begun);
    if (until) finish(this.when(begun, until, 'until'));
    this.require(within(begun, 'id'), `done:${id}`, `the quest "${id}" is never finished`);
    this.script({ ...within(begun, 'reward'), from: `done:${id}` }, reward);
  }

  /** The party meets so many of them. What they bring about is added by `readCreatures`. */
  creature({ from, level, times }: Scene, kind: 'foe' | 'npc', id: string): void {
    const met = `${kind}:${id}@${level}`;
    this.facts.give(`${kind}:${id}`, from, times);
    this.facts.give(met, from);
    if (!this.read.has(met)) this.creatures.set(met, { kind, id, level });
    this.read.add(met);
  }

  readCreatures(): void {
    for (const [from, { kind, id, level }] of this.creatures) {
      if (this.isTooLong) break;
      const scene: Scene = { key: `${kind}/${id}`, path: [], level, from, times: ENDLESS };
      for (const [name, script] of Object.entries(this.content[kind][id]?.callbacks ?? {}))
        this.script(within(scene, 'callbacks', name), script);
      if (kind === 'foe') this.foe(scene, id);
      else this.npc(this.interacting(scene), id);
    }
    this.creatures.clear();
  }

  private foe(scene: Scene, id: string): void {
    const { drops = [], phases = [], onDefeat, boss } = this.content.foe[id] ?? {};
    if (boss) this.facts.give('relics', scene.from);
    for (const { item, chance } of drops) if (chance > 0) this.facts.give(`item:${item}`, scene.from, ENDLESS);
    for (const [index, { below, script }] of phases.entries())
      if (below > 0) this.script(within(scene, 'phases', index, 'script'), script);
    this.script(within(scene, 'onDefeat'), onDefeat);
  }

  private npc(scene: Scene, id: string): void {
    const { dialogue = '', trades, recruit } = this.content.npc[id] ?? {};
    for (const item of trades?.wares ?? []) this.facts.give(`item:${item}`, scene.from, ENDLESS);
    if (trades?.charms) this.facts.give('shrine', scene.from);
    if (trades?.ahead) this.facts.give('stall', scene.from);
    if (recruit) {
      const { from } = this.when(
        scene,
        recruit.afterQuest ? { 'quest-done': recruit.afterQuest } : undefined,
        'recruit',
      );
      this.facts.give(`member:${recruit.member}`, from);
    }
    for (const [index, { when, script }] of upToDefault(this.content.dialogue[dialogue]?.branches ?? []).entries()) {
      const branch = { ...scene, key: `dialogue/${dialogue}`, path: ['branches', index] };
      this.script(within(this.when(branch, when), 'script'), script);
    }
  }
}
