import { expect, test } from 'vitest';
import { summariseEffects } from '../../src/ui/wording/effect-words.ts';
import { describeRule } from '../../src/world/effects/wording.ts';
import { content, modded } from '../support/scene.ts';

test.each([
  ['{ on: hit, to: other, every: 4, power: 1.5 }', 'on a hit, once in 4 s: 1.5× attack damage'],
  ['{ on: hit, to: weakest, echo: 0.2 }', 'on a hit, to weakest ally: heals 20% of it'],
  ['{ on: struck, to: other, echo: 0.5 }', 'when struck: 50% of it as damage'],
  ['{ on: second, every: 3, when: { health-below: 0.5 }, heal: 0.1 }', 'every 3 s, if under 50% health: heals 10%'],
])('the rule %s reads "%s"', (rule, words) => {
  const mod = modded(`{ kind: item, id: a, name: A, type: charm, rules: ${rule} }`);
  expect(describeRule(mod, mod.item.a.rules[0])).toBe(words);
});

test('a short row counts the effects that it has no room for', () => {
  const rowOf = (width) => summariseEffects(content, content.art.riptide, 10, width);
  expect([rowOf(24), rowOf(60)]).toEqual(['20 shock, pulls 10 (+2)', '20 shock, pulls 10, taunts, Soaked']);
});
