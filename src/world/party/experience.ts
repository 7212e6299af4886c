import { ARTS_CARRIED } from '../bodies/make.ts';
import { learnedArts, maxHpOf } from '../bodies/stats.ts';
import type { Foe } from '../content/cast.ts';
import type { PartyView, World } from '../world.ts';
import { characterOf, sheetOf } from './fielding.ts';

export const HIGHEST_LEVEL = 99;

export function xpToLeave(world: World, level: number): number {
  return Math.round(world.settings.battle.xpForLevel * level);
}

/** Guests this much farther from the party's level than the level band earn only a share, and beyond that nothing. */
const GUEST_MARGIN = { levels: 5, share: 0.3 };

function isGuest({ state }: World, party: PartyView, member: string): boolean {
  return !party.isBand && Object.hasOwn(state.wanderers, member);
}

/** The party's level is its highest story member's. */
export function partyLevel(world: World, party: PartyView): number {
  const own = party.roster.filter((member) => !isGuest(world, party, member));
  return Math.max(1, ...own.map((member) => sheetOf(world, member).level));
}

/** Foes below the party give less and less, and nothing once they are out of the level band. */
export function xpForDefeating(world: World, party: PartyView, foe: Foe, level: number): number {
  const below = Math.max(0, partyLevel(world, party) - level);
  const share = Math.max(0, 1 - below / (world.settings.battle.levelBand + 1));
  return Math.round(foe.xp * (1 + (level - 1) / 2) * share);
}

/** Sets a level, up or down, and keeps the arts carried and the wounds in step with it. */
export function setLevel(world: World, member: string, level: number): string[] {
  const character = characterOf(world, member);
  const { sheet } = character;
  const known = learnedArts(world.content, character);
  const fullBefore = maxHpOf(world, character);
  sheet.level = level;
  const learned = learnedArts(world.content, character);
  const kept = sheet.arts.filter((art) => learned.includes(art));
  sheet.arts = [...new Set([...kept, ...learned])].slice(0, ARTS_CARRIED);
  const body = world.crowd.get(member);
  if (body !== undefined && body.hp > 0) body.hp = Math.max(1, body.hp + maxHpOf(world, character) - fullBefore);
  return learned.filter((art) => !known.includes(art));
}

export function earn(world: World, member: string, xp: number): void {
  const sheet = sheetOf(world, member);
  sheet.xp += Math.round(xp);
  while (sheet.level < HIGHEST_LEVEL && sheet.xp >= xpToLeave(world, sheet.level)) {
    sheet.xp -= xpToLeave(world, sheet.level);
    const learned = setLevel(world, member, sheet.level + 1);
    world.emit({ type: 'member.levelled', member, level: sheet.level, learned });
  }
}

function rateFor(world: World, party: PartyView, member: string, level: number): number {
  const lag = level - sheetOf(world, member).level;
  if (!isGuest(world, party, member)) return lag > 0 ? 2 : 1;
  const beyond = Math.abs(lag) - world.settings.battle.levelBand;
  return beyond <= 0 ? 1 : beyond <= GUEST_MARGIN.levels ? GUEST_MARGIN.share : 0;
}

/** All the active earn it, downed too, and the reserve its share. A story member who lags the party earns double. */
export function shareXp(world: World, party: PartyView, xp: number): void {
  const { party: own, stakes } = world.settings;
  const reserveRate = Math.max(own.reserveXpRate, world.isAtRisk ? stakes.reserveXpRate : 0);
  const level = partyLevel(world, party);
  for (const member of party.roster) {
    const rate = party.active.includes(member) ? 1 : reserveRate;
    earn(world, member, xp * rate * rateFor(world, party, member, level));
  }
}
