import { TRAVELLER } from '../content/content.ts';
import type { Option, Verbs } from '../content/script.ts';
import { countOf } from '../items/bag.ts';
import { hasJoined } from '../party/fielding.ts';
import { mixSeed } from '../random.ts';
import type { World } from '../world.ts';

/** The answers of an `offer`: relics or recruits that the party lacks, as the seed draws them. */

function relicOptions(world: World): Option[] {
  return Object.values(world.content.item)
    .filter(({ id, type }) => type === 'relic' && countOf(world, id) === 0)
    .map(({ id, name }) => ({
      text: name,
      when: { not: { 'has-item': id } },
      script: [{ give: { item: id, count: 1 } }],
    }));
}

/** Whoever this run will meet anyway is not offered. */
function memberOptions(world: World): Option[] {
  const { content, state } = world;
  const awaited = state.drawn?.map((id) => content.encounter[id]?.member) ?? [];
  return Object.values(content.member)
    .filter(
      ({ id }) =>
        id !== TRAVELLER && !hasJoined(world, id) && !awaited.includes(id) && !Object.hasOwn(state.wanderers, id),
    )
    .map(({ id, name, greeting }) => ({
      text: name,
      when: { not: { recruited: id } },
      script: [
        { recruit: { member: id, activate: true, atPartyLevel: true } },
        ...greeting.map((text) => ({ say: { who: id, text } })),
      ],
    }));
}

export function optionsOfOffer(world: World, { of, count }: Verbs['offer']): Option[] {
  const options = of === 'relics' ? relicOptions(world) : memberOptions(world);
  const turn = ({ text }: Option): number => mixSeed(world.state.seed, world.level.id, options.length, text);
  return options.toSorted((first, second) => turn(first) - turn(second)).slice(0, count);
}
