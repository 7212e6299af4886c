import type { Art, Item } from '../content/battle.ts';
import type { Effect } from '../content/effects.ts';
import type { Rule } from '../content/rules.ts';
import { effectSchema, entryOf } from './catalogue.ts';

/** `power`, `heal`, `statuses` and the like are the short way to write the common effects. Here they become effects. */

const WRITTEN_OUT = new WeakMap<object, Effect[]>();

function writtenOut(document: { effects: Effect[] }, short: () => (Effect | false)[]): Effect[] {
  const known = WRITTEN_OUT.get(document);
  if (known !== undefined) return known;
  const implied = short()
    .filter(Boolean)
    .map((effect) => effectSchema.parse(effect));
  // A list that opens with a run or a leap is a way to get there, so the short keys wait for it.
  const [first] = document.effects;
  const approach = first !== undefined && entryOf(first)[0].isApproach ? 1 : 0;
  const effects = document.effects.toSpliced(approach, 0, ...implied);
  WRITTEN_OUT.set(document, effects);
  return effects;
}

export function effectsOfArt(art: Art): Effect[] {
  return writtenOut(art, () => {
    const { shape, power, heal, fire, element = fire > 0 ? 'fire' : undefined } = art;
    const isKind = shape === 'circle' ? heal > 0 && power === 0 : ['self', 'ally', 'party'].includes(shape);
    return [
      power > 0 && { damage: { power, ...(element && { element }) } },
      heal > 0 && { heal: { power: heal, drain: !isKind } },
      art.cures && { cure: true },
      ...art.statuses.map((status) => ({ status })),
      !isKind && art.taunt > 0 && { taunt: Math.max(0.01, art.taunt) },
      !isKind && art.blast && { blast: true },
      !isKind && art.push > 0 && { push: art.push },
      fire > 0 && { flame: Math.max(0.01, fire) },
      art.shedAggro > 0 && { 'shed-aggro': Math.max(0.01, art.shedAggro), to: 'self' },
    ];
  });
}

export function effectsOfItem(item: Item): Effect[] {
  return writtenOut(item, () =>
    item.type === 'herb'
      ? [
          item.cures && { cure: true },
          item.heal > 0 && { heal: { share: item.heal } },
          ...item.statuses.map((status) => ({ status })),
        ]
      : [],
  );
}

export function effectsOfRule(rule: Rule): Effect[] {
  const { power, echo, heal, rise, gauge } = rule;
  return writtenOut(rule, () => [
    gauge > 0 && { gauge },
    rise > 0 && { revive: Math.max(0.01, rise) },
    power + echo > 0 && { damage: { power, echo }, when: { is: 'enemy' } },
    heal + echo > 0 && { heal: { share: heal, echo }, when: { is: 'friend' } },
    rule.cures && { cure: true },
    rule.readies && { ready: true },
    rule.forgotten && { 'shed-aggro': 1 },
    ...rule.statuses.map((status) => ({ status })),
  ]);
}
