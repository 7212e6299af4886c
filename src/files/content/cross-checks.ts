import stringWidth from 'string-width';
import type { Hook } from '../../world/content/companions.ts';
import type { Content } from '../../world/content/content.ts';
import { companionSettings } from '../../world/content/settings.ts';
import { planOf } from '../../world/places/plan.ts';
import { suggestion } from '../problems.ts';
import { checkRoute } from './route-checks.ts';
import { legendEntriesOf } from './script-checks.ts';
import type { Report } from './source.ts';

/** The checks that need more than one document. */

function checkMembers(content: Content, report: Report): void {
  const { leaderOnly, defaultController } = content.settings.party;
  for (const kind of ['member', 'wanderer'] as const) {
    for (const { id, portrait, controller = defaultController } of Object.values(content[kind])) {
      const key = `${kind}/${id}`;
      if (portrait.length === 0)
        report(key, ['id'], `the ${kind} "${id}" has no portrait; give it a few rows under "portrait"`, 'warning');
      if (content.preset[controller] !== undefined && content.preset[controller].team === undefined) {
        report(
          key,
          ['controller'],
          `the controller "${controller}" would leave "${id}" on no team; give it "team: party" or "extends: companion"`,
        );
      }
    }
  }
  for (const { id, names } of Object.values(content.wanderer)) {
    if (names.length === 0)
      report(`wanderer/${id}`, ['id'], `the wanderer "${id}" has no names; list a few under "names"`, 'warning');
  }
  for (const { id, abilities } of Object.values(content.body)) {
    for (const ability of abilities.filter((each) => leaderOnly.includes(each))) {
      report(
        `body/${id}`,
        ['abilities'],
        `"${ability}" is leader-only and moves with the player; take it off this body, or out of party.leaderOnly`,
      );
    }
  }
}

function checkEscorts(content: Content, report: Report): void {
  const tags = new Set(Object.values(content.npc).flatMap((each) => each.tags));
  /** For each NPC, how many bodies carry each tag on each of the maps that have it. */
  const carriers = new Map<string, Map<string, number>[]>();
  for (const map of Object.values(content.map)) {
    const npcs = new Set(Object.values(map.legend).flatMap(({ npc }) => npc ?? []));
    const counts = new Map<string, number>();
    for (const { entry } of npcs.size === 0 ? [] : planOf(map).placements) {
      for (const tag of new Set(content.npc[entry.npc ?? '']?.tags)) counts.set(tag, (counts.get(tag) ?? 0) + 1);
    }
    for (const npc of npcs)
      carriers
        .set(npc, carriers.get(npc) ?? [])
        .get(npc)
        ?.push(counts);
  }
  for (const { id, npc, ownerTag } of Object.values(content.escort)) {
    const counts = carriers.get(npc)?.map((each) => each.get(ownerTag) ?? 0) ?? [Number(tags.has(ownerTag))];
    const count = counts.find((each) => each !== 1) ?? 1;
    if (ownerTag === 'player' || count === 1) continue;
    report(
      `escort/${id}`,
      ['ownerTag'],
      `${count === 0 ? 'nobody carries' : `${count} bodies carry`} the owner tag "${ownerTag}"; exactly one should`,
    );
  }
}

/** The fields that each kind of hook is handed, beside the instance's `id`. */
const HOOKED: Record<Hook['hook'], string[]> = {
  'companion.create': ['preset', ...Object.keys(companionSettings.shape)],
  'companion.request': ['op', 'mode', 'target', 'config', 'saved'],
  'companion.order': ['mode', 'target'],
};
const MODES = ['follow', 'hold', 'move'];

function checkHooks(content: Content, report: Report): void {
  for (const hook of Object.values(content.hook)) {
    for (const part of ['match', 'set'] as const) {
      const known = part === 'match' ? ['id', ...HOOKED[hook.hook]] : HOOKED[hook.hook];
      const warn = (key: string, message: string): void => report(`hook/${hook.id}`, [part, key], message, 'warning');
      for (const key of Object.keys(hook[part]).filter((each) => !known.includes(each)))
        warn(key, `a ${hook.hook} has no "${key}" to ${part}${suggestion(key, known)}`);
      const mode = String(hook[part].mode ?? 'follow');
      if (!MODES.includes(mode)) warn('mode', `there is no mode "${mode}"${suggestion(mode, MODES)}`);
    }
  }
}

function checkFloors(content: Content, report: Report): void {
  const floors = Object.values(content.floor).filter(({ insteadOf }) => insteadOf === undefined);
  for (const { id, insteadOf, depth } of Object.values(content.floor)) {
    const other = content.floor[insteadOf ?? '']?.insteadOf;
    if (other !== undefined)
      report(
        `floor/${id}`,
        ['insteadOf'],
        `"${insteadOf}" itself stands in for "${other}"; name the first floor of that depth`,
      );
    else if (insteadOf !== undefined && insteadOf in content.floor && depth === 0)
      report(`floor/${id}`, ['insteadOf'], 'no stairs lead down to depth 0, so there can be no other way to it');
  }
  const firsts = new Map(floors.toReversed().map((floor) => [floor.depth, floor]));
  const depths = [...firsts.keys()].sort((first, second) => first - second);
  for (const floor of floors) {
    const first = firsts.get(floor.depth);
    if (first !== floor)
      report(
        `floor/${floor.id}`,
        ['depth'],
        `"${first?.id}" is already the floor at depth ${floor.depth}; choose another depth, remove it, or add "insteadOf: ${first?.id}"`,
      );
  }
  for (const { id, entrance } of Object.values(content.map)) {
    if (entrance !== undefined && !firsts.has(entrance.floor)) {
      report(`map/${id}`, ['entrance'], `there is no floor ${entrance.floor}; the floors are ${depths.join(', ')}`);
    }
  }
  for (const { id, pack } of Object.values(content.foe)) {
    if (pack[0] > pack[1])
      report(`foe/${id}`, ['pack'], `"pack" is the fewest and then the most; write [${pack[1]}, ${pack[0]}]`);
  }
}

function checkGlyphs(content: Content, report: Report): void {
  for (const kind of ['foe', 'npc', 'item', 'scenery'] as const) {
    for (const { id, glyph = '' } of Object.values<{ id: string; glyph?: string | undefined }>(content[kind])) {
      const message = `"${glyph}" is two columns wide, so another sign is drawn; choose a narrow one`;
      if (stringWidth(glyph) > 1) report(`${kind}/${id}`, ['glyph'], message, 'warning');
    }
  }
}

function checkThreats(content: Content, report: Report): void {
  for (const { id, victim, holds, answers } of Object.values(content.threat)) {
    const needy =
      holds === undefined ? answers.find((answer) => ['rescue', 'switch', 'take-over'].includes(answer)) : 'holds';
    if (victim === undefined && needy !== undefined)
      report(
        `threat/${id}`,
        [needy === 'holds' ? 'holds' : 'answers'],
        `"${needy}" does nothing without a "victim"; add one, or take it out`,
        'warning',
      );
  }
}

export function ringsClash({ settings }: Content): string | undefined {
  const { ringStyle } = settings.switch;
  if (ringStyle === 'none' || ringStyle !== settings.hud.aggroRingStyle) return undefined;
  return 'the cursor ring would look the same as the aggro ring; make switch.ringStyle and hud.aggroRingStyle differ';
}

/** What says where it turns up, and never could. */
export function checkOccurrences(content: Content, report: Report): void {
  const depths = [...new Set(Object.values(content.floor).map(({ depth }) => depth))].sort(
    (first, second) => first - second,
  );
  const placed = new Set([
    ...Object.values(content.floor).flatMap(({ pieces }) => pieces.map((id) => `pack/${id}`)),
    ...legendEntriesOf(content).map(({ meeting }) => `meeting/${meeting}`),
  ]);
  for (const kind of ['foe', 'item', 'member', 'vault', 'wanderer', 'encounter', 'pack', 'meeting'] as const) {
    for (const { id, floors } of Object.values<{ id: string; floors: number[] }>(content[kind])) {
      if (
        floors.length === 0 &&
        ['vault', 'encounter', 'pack', 'meeting'].includes(kind) &&
        !placed.has(`${kind}/${id}`)
      )
        report(
          `${kind}/${id}`,
          ['id'],
          `the ${kind} "${id}" never turns up; give it "floors", such as [1, 2]`,
          'warning',
        );
      else if (floors.length > 0 && !floors.some((depth) => depths.includes(depth)))
        report(
          `${kind}/${id}`,
          ['floors'],
          `the ${kind} "${id}" never turns up; the floors are ${depths.join(', ')}`,
          'warning',
        );
    }
  }
}

export function crossCheck(content: Content, report: Report): void {
  checkEscorts(content, report);
  checkFloors(content, report);
  checkHooks(content, report);
  checkGlyphs(content, report);
  checkThreats(content, report);
  for (const route of Object.values(content.route))
    checkRoute(route.id, route, [], (path, ...problem) => report(`route/${route.id}`, path, ...problem));
}

/** These can be made only if the settings themselves are sound. */
export function checkAgainstSettings(content: Content, report: Report): void {
  checkMembers(content, report);
  const emptySlot = emptyLeaderSlot(content);
  if (emptySlot !== undefined) report('settings/party', ['leaderSlot'], emptySlot, 'warning');
  const clash = ringsClash(content);
  if (clash !== undefined) report('settings/hud', ['aggroRingStyle'], clash);
}

/** A warning, if the settings have the leader start in a slot that nobody fills. */
export function emptyLeaderSlot({ settings }: Content): string | undefined {
  const { startingRoster, maxActive, leaderSlot } = settings.party;
  const fielded = Math.max(1, Math.min(new Set(startingRoster).size, maxActive));
  if (leaderSlot < fielded) return undefined;
  return `nobody starts in party.leaderSlot ${leaderSlot}, so the first leads; slots count from 0, and the last is ${fielded - 1}`;
}
