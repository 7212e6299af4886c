import { isDeepStrictEqual } from 'node:util';
import { safeParse } from 'zod';
import type { Condition } from '../../world/content/conditions.ts';
import type { Content, Documents, Kind } from '../../world/content/content.ts';
import type { RouteDefinition } from '../../world/content/routes.ts';
import { suits } from '../../world/gambits/lists.ts';
import { floorsAt } from '../../world/places/atlas.ts';
import { settingsOf } from '../../world/routes/rules.ts';
import { suggesting } from '../problems.ts';
import { type Audit, auditArt, auditEffects, auditItem, auditRules } from './idle-effects.ts';
import { KINDS, SCHEMAS } from './schemas.ts';
import { actionsIn } from './script-checks.ts';
import type { Path, Report } from './source.ts';
import { childOf } from './walking.ts';

/** Warnings about keys that are well formed, and that the rest of their document makes useless. */

const GENERATOR_KEYS = [
  'generator',
  'width',
  'height',
  'packs',
  'favours',
  'pieces',
  'pools',
  'fields',
  'vaults',
  'gear',
  'herbs',
  'patches',
  'fittings',
  'furnishings',
  'scenery',
];

/** The keys of a route's `enter` or `pattern` that each mode does not read. */
const UNREAD = {
  instant: ['seconds', 'taps', 'window', 'rate'],
  hold: ['taps', 'window'],
  'multi-tap': ['seconds', 'rate'],
} as const;

/** What a banter's `about` names. */
const SUBJECTS: Record<string, Kind> = { boss: 'foe', charm: 'item', region: 'region', recruit: 'member' };

function auditChoices(choices: readonly { when?: Condition | undefined }[], path: Path, { warn }: Audit): void {
  const last = choices.findIndex(({ when }) => when === undefined);
  if (last >= 0 && last < choices.length - 1)
    warn([...path, last + 1], 'this is never chosen, since one above it has no "when"; put that one last');
}

function auditRoute(route: RouteDefinition, path: Path, audit: Audit): void {
  const variants = route.variants ?? [];
  const ways = [route, ...variants.map((variant) => settingsOf({ ...route, variants: [variant] }, variant.id))];
  const idle = (keys: Path, why: string): void =>
    audit.warn([...path, ...keys], `"${String(keys.at(-1))}" does nothing ${why}`);
  for (const input of ['enter', 'pattern'] as const) {
    const modes = [...new Set(ways.map((way) => way[input]?.mode ?? 'instant'))];
    for (const key of UNREAD[route[input]?.mode ?? 'instant']) {
      if (route[input]?.[key] !== undefined && modes.every((mode) => UNREAD[mode].some((each) => each === key)))
        idle([input, key], `in the mode ${modes[0]}; change "mode"`);
    }
  }
  if (route.cancelKey !== undefined && !ways.some(({ cancellable }) => cancellable))
    idle(['cancelKey'], 'without "cancellable: true"');
  if (route.locked !== undefined && route.when === undefined) idle(['locked'], 'without "when"');
  auditChoices(variants, [...path, 'variants'], audit);
}

function auditOccurrence({ floors, weight }: { floors: number[]; weight: number }, { ignored, warn }: Audit): void {
  if (floors.length === 0) ignored(['weight'], 'without "floors"');
  else if (weight === 0) warn(['weight'], 'with a "weight" of 0 it never turns up; take "floors" out, or give it some');
}

type Auditors = { [Name in Kind]?: (document: Documents[Name], audit: Audit) => void };

function auditorsFor(content: Content): Auditors {
  const floors = new Set(Object.values(content.floor).map(({ depth }) => depth));
  const subjects = new Map(Object.values(SUBJECTS).map((kind) => [kind, suggesting(Object.keys(content[kind]))]));
  const onGenerated = (depths: number[], key: 'packs' | 'vaults', { warn }: Audit): void => {
    const hosts = depths.flatMap((depth) => floorsAt(content, depth));
    if (hosts.length > 0 && hosts.every((floor) => floor.map !== undefined || floor[key] === 0))
      warn(['floors'], `it never turns up, since each of its floors is drawn or has no "${key}"`);
  };
  const onEach = (depths: number[], { warn }: Audit): void => {
    const missing = depths.find((depth) => !floors.has(depth));
    if (missing !== undefined && depths.some((depth) => floors.has(depth)))
      warn(['floors'], `there is no floor ${missing}, so it is missing from the runs whose seed picks that`);
  };
  const drawing = ({ routes }: Documents['map' | 'vault'], audit: Audit): void => {
    for (const [id, route] of Object.entries(routes)) auditRoute(route, ['routes', id], audit);
  };
  return {
    art: (art, audit) => auditArt(content, art, audit),
    build: ({ tiers }, audit) => {
      for (const [index, tier] of tiers.entries())
        auditRules(content, tier, {
          ...audit,
          warn: (path, message) => audit.warn(['tiers', index, ...path], message),
        });
    },
    upgrade: ({ id, effects, range, radius, recharge }, audit) => {
      auditEffects(content, effects, undefined, [], audit);
      if (effects.length + range + radius === 0 && recharge === 1)
        audit.warn(['id'], `the upgrade "${id}" changes nothing; give it "effects"`);
    },
    banter: ({ on, about }, { ignored, warn }) => {
      const kind = SUBJECTS[on];
      if (kind === undefined) ignored(['about'], `in banter on ${on}, and keeps it from being said`);
      else if (about !== undefined && content[kind][about] === undefined)
        warn(['about'], `there is no ${kind} "${about}"${subjects.get(kind)?.(about)}`);
    },
    body: (body, audit) => auditRules(content, body, audit),
    status: (status, audit) => {
      const late = status.rules.findIndex(({ on }) => on === 'down');
      if (late >= 0) audit.warn(['rules', late, 'on'], 'a status is gone when its holder falls, so "down" never comes');
      else auditRules(content, status, audit);
    },
    ground: ({ effects, meets }, audit) => {
      auditEffects(content, effects, 'ground', [], audit);
      for (const [what, reaction] of Object.entries(meets))
        auditEffects(content, reaction.effects, 'ground', ['meets', what], audit);
    },
    scenery: ({ struck }, audit) => auditEffects(content, struck?.effects ?? [], 'ground', ['struck'], audit),
    dialogue: ({ branches }, audit) => auditChoices(branches, ['branches'], audit),
    encounter: (encounter, audit) => onEach(encounter.everyFloor ? [] : encounter.floors, audit),
    floor: ({ map }, { ignored }) => ignored(map === undefined ? [] : GENERATOR_KEYS, 'on a floor that has a "map"'),
    foe: (foe, audit) => {
      auditOccurrence(foe, audit);
      auditRules(content, foe, audit);
      onGenerated(foe.floors, 'packs', audit);
      for (const [index, { id, below, after }] of foe.phases.entries())
        if (below === 0 && after === undefined)
          audit.warn(['phases', index], `the phase "${id}" never begins; make "below" more than 0`);
    },
    item: (item, audit) => {
      auditItem(content, item, audit);
      auditOccurrence(item, audit);
    },
    map: drawing,
    member: (member, audit) => onEach(member.floors, audit),
    preset: ({ gambits = [] }, { warn }) => {
      for (const [row, { do: action, target }] of gambits.entries()) {
        const art = typeof action === 'object' && 'art' in action ? action.art : undefined;
        if (art !== undefined && Object.values(content.body).some(({ talent }) => talent === art))
          warn(['gambits', row], `this gambit never fires, since "${art}" is a talent, which only a person uses`);
        else if (!suits(content, action, target))
          warn(['gambits', row], `this gambit never fires, since that cannot be done to the target "${target}"`);
      }
    },
    route: (route, audit) => auditRoute(route, [], audit),
    vault: (vault, audit) => {
      drawing(vault, audit);
      onGenerated(vault.floors, 'vaults', audit);
    },
  };
}

/** `ownText` gives what the last mod to touch a document wrote in it. The keys that it merely inherits are let be. */
export function checkIdleKeys(content: Content, ownText: (key: string) => object | undefined, report: Report): void {
  const auditors = auditorsFor(content);
  for (const kind of KINDS) {
    for (const [id, document] of Object.entries<Record<string, unknown>>(content[kind])) {
      const text = ownText(`${kind}/${id}`);
      if (text === undefined) continue;
      const warn: Audit['warn'] = (path, message) => report(`${kind}/${id}`, path, message, 'warning');
      const isSet = (key: string): boolean =>
        key in text &&
        !isDeepStrictEqual(document[key], safeParse(childOf(SCHEMAS[kind], key) ?? SCHEMAS[kind], undefined).data);
      const ignored: Audit['ignored'] = (keys, why) => {
        for (const key of keys.filter(isSet)) warn([key], `"${key}" does nothing ${why}`);
      };
      auditors[kind]?.(document as never, { ignored, warn });
      for (const { action, path } of actionsIn(SCHEMAS[kind], document)) {
        for (const verb of ['win', 'wipe', 'release-respawn'] as const)
          if (action[verb] === false)
            warn([...path, verb], `"${verb}: false" does nothing; make it true, or take it out`);
        if (action.afflict?.damage === 0 && action.afflict.status === undefined)
          warn([...path, 'afflict'], '"afflict" does nothing without a "status" or "damage"');
      }
    }
  }
}
