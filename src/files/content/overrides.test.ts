import { expect, test } from 'vitest';
import { septet } from '../../../test/support/program.ts';
import { content } from '../../../test/support/scene.ts';
import { InputError } from '../problems.ts';
import { settingNames, withOverrides } from './overrides.ts';

const settingIn = (settings, name) => name.split('.').reduce((group, key) => group[key], settings);

test.each([
  ['party.maxActive=4', 'party.maxActive', 4],
  [' PARTY.MAXACTIVE = 4', 'party.maxActive', 4],
  ['party.startingRoster=Bryn, tala', 'party.startingRoster', ['bryn', 'tala']],
  ['party.startingRoster=', 'party.startingRoster', []],
  ['wipe.whenLeaderFalls=on', 'wipe.whenLeaderFalls', true],
  ['switch.text=Me, a = b', 'switch.text', 'Me, a = b'],
  ['switch.text=', 'switch.text', ''],
  ['wipe.colour=#FF8800', 'wipe.colour', '#ff8800'],
  ['companion.followOffset=1,-2', 'companion.followOffset', { aside: 1, behind: -2 }],
  ['difficulty.hard.hp=2.5', 'difficulty.hard.hp', 2.5],
])('--set %s', (override, name, value) => {
  expect(settingIn(withOverrides(content, [override]).settings, name)).toEqual(value);
});

test('the last of two wins, and the content that was handed in is left as it was', () => {
  const before = structuredClone(content.settings);
  expect(withOverrides(content, ['party.maxActive=2', 'party.maxActive=3']).settings.party.maxActive).toBe(3);
  expect(content.settings).toEqual(before);
});

test('every setting can be set to the value that it has', () => {
  const overrides = settingNames().flatMap((name) => {
    const value = settingIn(content.settings, name);
    return typeof value === 'object' && !Array.isArray(value) ? [] : `${name}=${value}`;
  });
  expect(withOverrides(content, overrides).settings).toEqual(content.settings);
});

test.each([
  ['party.maxActive', 'it should be KEY=VALUE'],
  ['party.maxActiv=4', 'unknown setting "party.maxActiv"; did you mean "party.maxActive"?'],
  ['maxActive=4', 'did you mean "party.maxActive"?'],
  ['__proto__.x=1', 'unknown setting'],
  ['party.maxActive=8', 'party.maxActive should be at most 7, not "8"'],
  ['party.maxActive=2.5', 'should be a whole number'],
  ['party.maxActive=', 'should be a number'],
  ['wipe.bell=maybe', 'should be true or false'],
  ['hud.column=alway', 'did you mean "always"?'],
  ['party.startingRoster=kael,mirra', 'there is no member "mirra"; did you mean "mira"?'],
  ['party.defaultController=nobody', 'there is no preset "nobody"'],
  ['hud.aggroRingStyle=brackets', 'the cursor ring would look the same as the aggro ring'],
])('--set %s is refused', (override, words) => {
  expect(() => withOverrides(content, [override])).toThrow(InputError);
  expect(() => withOverrides(content, [override])).toThrow(words);
});

test('a leader slot past the roster is warned of, and the run goes on', () => {
  const { status, stderr } = septet(['run', '--set', 'party.leaderSlot=5']);
  expect([status, stderr]).toEqual([0, expect.stringContaining('warning: nobody starts in party.leaderSlot 5')]);
});
