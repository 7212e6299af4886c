import { ARTS_CARRIED } from '../world/bodies/make.ts';
import { learnedArts } from '../world/bodies/stats.ts';
import { upgradesOn } from '../world/builds/upgraded-arts.ts';
import type { Role } from '../world/content/cast.ts';
import { characterOf, sheetOf } from '../world/party/fielding.ts';
import { streamFrom } from '../world/random.ts';
import type { Player } from './player.ts';

/** Players have favourites, and the careful bot takes its own from the seed. It never draws on the game's stream. */

const NEEDED: readonly Role[] = ['healer', 'defender'];

/** Fields those whom it likes best and who are least wounded, with a healer and a defender always among them. */
export function fieldFavourites({ world, game, give }: Player): void {
  const { party } = game;
  const liking = (member: string): number =>
    streamFrom(world.state.seed, member, 'liking').getUniform() - (sheetOf(world, member).wounds ?? 0) / 2;
  const ranked = party.roster.toSorted((first, second) => liking(second) - liking(first));
  const needed = NEEDED.flatMap((role) => ranked.find((member) => world.content.member[member]?.role === role) ?? []);
  // A wipe teaches it to bring every healer that it has.
  const healers = ranked.filter((member) => world.state.wipes > 0 && world.content.member[member]?.role === 'healer');
  const wanted = [...new Set([...needed, ...healers, ...ranked])].slice(0, world.settings.party.maxActive);
  for (const member of wanted.filter((each) => !party.active.includes(each))) {
    const slot = party.active.findIndex((other) => !wanted.includes(other));
    give({ type: 'swap', slot: slot < 0 ? party.active.length : slot, member });
  }
}

/** Each member keeps their first art and those that are upgraded, and tries another mix of the rest on each floor and after each wipe. */
export function carryFavourites({ world, game, give }: Player): void {
  for (const member of game.party.active) {
    const character = characterOf(world, member);
    const [first, ...others] = learnedArts(world.content, character);
    if (first === undefined || others.length < ARTS_CARRIED) continue;
    const mix = streamFrom(world.state.seed, member, world.level.id, `arts ${world.state.wipes}`).shuffle(others);
    const upgraded = upgradesOn(world.content, character.sheet)
      .map(({ art }) => art)
      .filter((art) => others.includes(art));
    for (const [slot, art] of [...new Set([first, ...upgraded, ...mix])].slice(0, ARTS_CARRIED).entries())
      if (character.sheet.arts[slot] !== art) give({ type: 'carry', member, slot, art });
  }
}
