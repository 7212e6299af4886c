import { expect, test } from 'vitest';
import { content, drive, room, scene } from '../../../test/support/scene.ts';
import { restoreGame } from '../../game/restore.ts';
import { featuresOf } from '../bodies/cells.ts';

const HALL = `
  ########
  #@L.XG>#
  ########`;
const EXTRAS = `
- { kind: item, id: medal, name: Medal, type: keepsake }
- { kind: foe, id: warden, name: Warden, oblivious: true, onDefeat: [{ open: door }] }
- { kind: quest, id: errand, name: Errand }`;

/** A game saved with the extras, and restored without them. */
function restoredWithout(lift, legend = {}) {
  const before = scene(HALL, {
    roster: ['kael'],
    mod: EXTRAS,
    legend: { L: { route: 'lift' }, G: { gate: 'door' }, X: { marker: 'x' }, ...legend },
    map: { routes: { lift } },
  });
  return drive(restoreGame(content, before.game.snapshot()));
}

test.each([
  ['an action', { actions: [{ give: 'medal' }, { open: 'door' }] }, 'the item "medal"'],
  ['a quest to finish', { actions: [{ 'finish-quest': 'errand' }, { open: 'door' }] }, 'the quest "errand"'],
  ['its lock', { when: { 'has-item': 'medal' }, actions: [{ open: 'door' }] }, 'the item "medal"'],
])('a route that loses %s still opens its gate, and the loss is named', (_what, lift, lost) => {
  const game = restoredWithout(lift);
  expect([game.game.dropped, game.row(1)]).toEqual([[lost], '#@...|>#']);
  game.do({ type: 'route.press' });
  expect(game.row(1)).toBe("#@...'>#");
});

test('a gate whose only opener has gone is opened', () => {
  expect(restoredWithout({}, { X: { foe: 'warden' } }).row(1)).toBe("#@...'>#");
});

test('a boss that is only renamed is still at its post', () => {
  const game = scene(room());
  game.run('.floor 3');
  const renamed = JSON.parse(JSON.stringify(game.world.content).replaceAll('"root-mother"', '"root-queen"'));
  const { world } = restoreGame(renamed, game.game.snapshot());
  expect(world.crowd.foes.filter(({ kind }) => kind === 'root-queen')).toHaveLength(1);
});

test('stairs to a floor that is gone lead to the next', () => {
  const game = scene(HALL.replace(/[LXG]/g, '.'));
  const { 'upper-roots': _, terraces: __, ...floor } = content.floor;
  const { world, dropped } = restoreGame({ ...content, floor }, game.game.snapshot());
  expect([dropped, featuresOf(world, 'stairs')[0].to]).toEqual([['the floor "upper-roots"'], 'deep-roots']);
});

test('a member who is gone leaves their gear in the bag', () => {
  const game = scene(room(), { roster: ['kael', 'bryn'] });
  game.run('.give lantern-staff');
  game.body('bryn').sheet.gear.weapon = 'lantern-staff';
  const { bryn: _, ...member } = content.member;
  const restored = restoreGame({ ...content, member }, game.game.snapshot());
  expect([restored.dropped, restored.world.state.bag]).toEqual([['the member "bryn"'], { 'lantern-staff': 2 }]);
});
