import type * as z from 'zod';
import { type Catalogues, type Content, type Kind, TRAVELLER } from '../../world/content/content.ts';
import { ROLES } from '../../world/content/fields.ts';
import { type Settings, settingsSchema } from '../../world/content/settings.ts';
import { leaningOf } from '../../world/effects/catalogue.ts';
import { defaultPresetOf } from '../../world/gambits/lists.ts';
import { listed, nameIn } from '../../world/spelling.ts';
import { type Problem, suggestion } from '../problems.ts';
import { type CampaignCheck, checkCampaign, UNWINNABLE } from './campaign/campaign.ts';
import { checkAgainstSettings, checkOccurrences, crossCheck } from './cross-checks.ts';
import { dropDependants } from './dependants.ts';
import { extendAll } from './extending.ts';
import { checkFloorLimits } from './floor-limits.ts';
import { checkGrounds } from './ground-checks.ts';
import { checkIdleKeys } from './idle-keys.ts';
import { check, type Fault } from './issues.ts';
import { checkLegends } from './legend-checks.ts';
import { checkDrawing } from './map-checks.ts';
import { type Draft, locate, mergeLayers, type SuggestId, suggestingIds } from './merging.ts';
import { STAND_IN, soundPartOf } from './salvaging.ts';
import { KINDS, SCHEMAS } from './schemas.ts';
import { checkScripts } from './script-checks.ts';
import type { Path, Report, Written } from './source.ts';
import { checkTrees } from './tree-checks.ts';
import { checkUnsetNames } from './unset-names.ts';
import { keysOf, referencesIn } from './walking.ts';

/** Where a problem of the content as a whole is said to be. */
const NOWHERE = { file: 'content', line: 1 };

function schemaOf({ kind, id }: Draft): z.ZodType | undefined {
  if (kind !== 'settings') return SCHEMAS[kind as Kind];
  return Object.hasOwn(settingsSchema.shape, id) ? settingsSchema.shape[id as keyof Settings] : undefined;
}

type Holder = Record<PropertyKey, unknown>;

/**
 * Drops the mentions of documents that a mod has removed: the list item or legend entry that holds each, or else its
 * top-level key.
 */
function dropMentions(value: Holder, paths: Path[]): void {
  const dropped = new Map<unknown[], Set<PropertyKey>>();
  const places = paths.map((path) => {
    const lastItem = path.findLastIndex((step) => typeof step === 'number');
    const depth = path[0] === 'legend' && lastItem < 0 ? 1 : Math.max(0, lastItem);
    const holder = path.slice(0, depth).reduce((parent: Holder, step) => parent[step] as Holder, value);
    return { holder, step: path[depth] as PropertyKey };
  });
  for (const { holder, step } of places) {
    if (Array.isArray(holder)) dropped.set(holder, (dropped.get(holder) ?? new Set<PropertyKey>()).add(step));
    else if (holder === value) delete holder[step];
    else holder[step] = STAND_IN;
  }
  for (const [list, indexes] of dropped) {
    const kept = list.filter((_, index) => !indexes.has(index));
    list.length = 0;
    for (const item of kept) list.push(item);
  }
}

/** What a document's references are checked against. */
interface Names {
  /** Whether a mention of it in this draft is to be dropped. */
  isRemoved(kind: string, id: string, draft: Draft): boolean;
  isKnown(kind: string, id: string): boolean;
  suggest: SuggestId;
  /** Among the shipped documents and those that an earlier mod added. */
  suggestOlder: SuggestId;
}

interface Checked {
  /** There is none if the document has a fault. */
  value: unknown;
  written: Record<string, unknown>;
  faults: Fault[];
}

function checkDraft(draft: Draft, names: Names, report: Report): Checked {
  const key = `${draft.kind}/${draft.id}`;
  const schema = schemaOf(draft);
  if (schema === undefined) {
    report(
      key,
      ['id'],
      `unknown group of settings "${draft.id}"${suggestion(draft.id, Object.keys(settingsSchema.shape))}`,
    );
    return { value: undefined, written: {}, faults: [] };
  }
  // A key left empty has its default, in a new document as in a changed one.
  const known = keysOf(schema);
  const written = Object.fromEntries(
    Object.entries(draft.value).filter(([name, each]) => each !== null || !known.includes(name)),
  );
  const { id: _, ...keys } = written;
  const subject = `the ${draft.kind} "${draft.id}"`;
  let { value, faults } = check(schema, draft.kind === 'settings' ? keys : written, subject);
  // A default may itself name what was removed, so the number of rounds is bounded.
  for (let round = 0; value !== undefined && round < 3; round++) {
    const mentions = referencesIn(schema, value).filter(({ kind, id }) => names.isRemoved(kind, id, draft));
    if (mentions.length === 0) break;
    dropMentions(
      value as Holder,
      mentions.map(({ path }) => path),
    );
    const gone = [...new Set(mentions.map(({ kind, id }) => `${kind} "${id}"`))].slice(0, 5);
    ({ value, faults } = check(schema, value, `${subject}, without the removed ${listed(gone)},`));
  }
  for (const { path, message } of faults) {
    const isMissing = path.length === 1 && !Object.hasOwn(written, path[0] ?? '');
    // A new document that lacks a key may be a change to an old one, with its id mistyped.
    const namesake = isMissing && !draft.isOrphan ? names.suggestOlder(draft.kind, draft.id) : '';
    const typo = namesake.includes('did you mean') && !namesake.includes(`"${draft.id}"`) ? namesake : '';
    const cause = isMissing && draft.wasCleared ? '; "base: none" has taken the shipped one away' : typo;
    if (!(isMissing && draft.isOrphan)) report(key, path, message + cause);
  }
  for (const { kind, id, path } of referencesIn(schema, value ?? draft.value)) {
    const name = nameIn(id);
    if (!names.isKnown(kind, name)) report(key, path, `there is no ${kind} "${id}"${names.suggest(kind, name)}`);
  }
  return { value, written, faults };
}

/**
 * Merges and checks layers of documents. Every problem is reported; there is content only if none is an error,
 * though a run that cannot be won can still be played.
 */
export function compileContent(
  layers: Written[][],
  problems: Problem[],
  campaign: CampaignCheck = {},
): Content | undefined {
  // What a broken file would have defined is not reported missing wherever it is named.
  const unread = new Set(problems.flatMap(({ hides = [] }) => hides));
  const { drafts: unextended, removed } = mergeLayers(layers, problems);
  const shipped = new Set(layers.length > 1 ? layers[0] : []);
  dropDependants({ drafts: unextended, removed }, layers);
  const drafts = extendAll(unextended, problems);
  if (drafts === undefined) return undefined;
  for (const { kind, value } of drafts.values())
    if (kind === 'floor' && value.insteadOf)
      value.depth = drafts.get(`floor/${nameIn(value.insteadOf)}`)?.value.depth ?? value.depth ?? 0;
  const hasShippedPart = ({ written, base }: Draft): boolean =>
    written.some((each) => shipped.has(each)) || (base !== undefined && hasShippedPart(base));
  const newest = new Set(layers.at(-1));
  const names: Names = {
    // What `base: none` has cleared away never was, for a mod's own documents.
    isRemoved: (kind, id, draft) => {
      const removal = removed.get(`${kind}/${id}`);
      return removal !== undefined && (!removal.isCleared || hasShippedPart(draft));
    },
    isKnown: (kind, id) => drafts.has(`${kind}/${id}`) || unread.has(id),
    suggest: suggestingIds(drafts),
    suggestOlder: suggestingIds(drafts, ({ written }) => !written.every((each) => newest.has(each))),
  };
  const hasErrors = (): boolean => problems.some(({ severity }) => severity === 'error');
  const isAllRead = !hasErrors();
  const report: Report = (key, path, message, severity = 'error') => {
    const draft = drafts.get(key);
    // A shipped document that a mod has merely left unused is not its writer's concern.
    const isUntouched = draft?.written.every((each) => shipped.has(each));
    if (severity === 'warning' && isUntouched && !message.startsWith(UNWINNABLE)) return;
    problems.push({
      ...(draft === undefined ? (removed.get(key) ?? NOWHERE) : locate(draft, path)),
      severity,
      message,
    });
  };
  const catalogues = Object.fromEntries(KINDS.map((kind) => [kind, {}])) as Catalogues;
  const settings: Record<string, unknown> = {};
  const checked = [...drafts.values()].map((draft) => ({ draft, ...checkDraft(draft, names, report) }));
  for (const { draft, value } of checked) {
    const slotFiles: Record<string, unknown> = draft.kind === 'settings' ? settings : catalogues[draft.kind as Kind];
    if (value !== undefined) slotFiles[draft.id] = value;
  }
  const trees = checkTrees(catalogues, report);
  for (const { draft, written, faults } of checked) {
    if (draft.kind !== 'map' && draft.kind !== 'vault' && draft.kind !== 'trial') continue;
    const drawing =
      catalogues[draft.kind][draft.id] ??
      (draft.kind === 'trial' ? undefined : soundPartOf(draft.kind, written, faults));
    if (drawing !== undefined) checkDrawing(draft, drawing, catalogues, trees.misfitsIn, problems);
  }

  const groups = Object.keys(settingsSchema.shape);
  for (const key of [
    `member/${TRAVELLER}`,
    ...ROLES.map((role) => `preset/${defaultPresetOf(role)}`),
    ...groups.map((group) => `settings/${group}`),
  ]) {
    const message = `the game cannot do without the ${key.replace('/', ' "')}"; change it, but do not remove it`;
    if (!drafts.has(key)) report(key, [], message);
  }
  const content = { ...catalogues, settings: settings as Settings };
  for (const ground of Object.values(content.ground)) ground.harmful ??= leaningOf(ground.effects, content) === 'harms';
  checkGrounds(content, report);
  crossCheck(content, report);
  if (groups.every((group) => group in settings)) checkAgainstSettings(content, report);
  // A faulty document is left out of the content, and there would be a warning wherever one of its names is used.
  const isWhole = isAllRead && checked.every(({ value }) => value !== undefined);
  const reportSure: Report = (key, path, message, severity = 'error') => {
    if (isWhole || severity === 'error') report(key, path, message, severity);
  };
  checkScripts(content, reportSure);
  checkLegends(content, reportSure);
  checkOccurrences(content, reportSure);
  if (!hasErrors()) checkFloorLimits(content, report);
  if (!hasErrors() && !Object.values(content.floor).some(({ depth }) => depth === 0))
    report('', [], 'there is no floor at depth 0 to start on');

  const ownText = (key: string): Written['value'] | undefined => {
    const text = drafts.get(key)?.written[0];
    return text === undefined || shipped.has(text) ? undefined : text.value;
  };
  checkIdleKeys(content, ownText, reportSure);
  checkUnsetNames(content, trees, (key, ...problem) => ownText(key) && reportSure(key, ...problem));
  if (hasErrors()) return undefined;
  const warned = new Set(problems.map(({ file, line }) => `${file}:${line}`));
  const spareMaps = Object.keys(content.map).filter((id) => ownText(`map/${id}`));
  checkCampaign(content, spareMaps, campaign, (key, path, message, severity) => {
    const draft = drafts.get(key);
    const { file, line } = draft === undefined ? NOWHERE : locate(draft, path);
    if (message.startsWith(UNWINNABLE) || !warned.has(`${file}:${line}`)) report(key, path, message, severity);
  });
  return content;
}
