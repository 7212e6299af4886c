import { describe, expect, test } from 'vitest';
import { content, drive } from '../../../test/support/scene.ts';
import { restoreGame } from '../../game/restore.ts';
import { migrate } from '../../game/snapshot.ts';
import { withWanderers } from '../../world/content/content.ts';
import { forgetMissingContent } from '../../world/reconcile/reconcile.ts';
import { readSave } from './save-file.ts';

// Each released format's files are made once, by `npm run fixtures`, and stay for good. So nothing here leans on a number in
// the content, and each is also opened with content that has been retuned.

const VERSIONS = [1, 2];

const changed = (documents, change) =>
  Object.fromEntries(Object.entries(documents).map(([id, each]) => [id, { ...each, ...change(each) }]));

const retuned = {
  ...content,
  foe: changed(content.foe, ({ hp, attack }) => ({ hp: Math.ceil(hp * 0.6), attack: attack * 1.5 })),
  body: changed(content.body, ({ hp, attack }) => ({ hp: Math.ceil(hp * 0.7), attack: attack * 1.3 })),
  art: changed(content.art, ({ cooldown }) => ({ cooldown: cooldown + 2 })),
};

/** Health is cut down to what today's content allows. */
const withoutHealth = (snapshot) => JSON.parse(JSON.stringify(snapshot, (key, value) => (key === 'hp' ? 0 : value)));

const PLAYS_ON = {
  town: (played) => {
    expect(played.state()).toMatchObject({ floor: 0, party: { inBattle: false } });
    expect(played.run('.floor 1').ok).toBe(true);
    played.wait(2);
    expect(played.state().floor).toBe(1);
  },
  route: (played) => {
    expect(played.state().routes).toContainEqual(expect.objectContaining({ phase: 'active', quorum: true }));
    played.until(() => played.eventsOf('route.completed').length > 0);
  },
  guests: (played) => {
    const { active, guests } = played.state().party;
    expect(guests.length).toBeGreaterThan(0);
    played.wait(1);
    expect(played.run(`.dismiss ${guests[0]}`).ok).toBe(true);
    played.wait(2);
    expect(played.party.active).toEqual(active.filter((member) => member !== guests[0]));
  },
  fight: (played) => {
    expect(played.party.inBattle).toBe(true);
    played.until(() => played.eventsOf('body.hurt').length > 0);
    played.wait(5);
  },
  wipe: (played) => {
    expect(played.party.wipePhase).toBe('fadeOut');
    played.until(() => played.party.wipePhase === 'none');
    expect(played.party.bodies.filter(({ hp }) => hp <= 0)).toEqual([]);
  },
};

describe.each(VERSIONS)('a save of format %i', (version) => {
  describe.each([
    ["today's content", content],
    ['retuned content', retuned],
  ])('with %s', (_, given) => {
    test.each(Object.keys(PLAYS_ON))('opens whole and plays on: %s', (moment) => {
      const { game: saved } = readSave(`src/files/saves/versions/${version}-${moment}.save`);
      const played = drive(restoreGame(given, saved));
      migrate(saved);
      forgetMissingContent(saved.world, withWanderers(given, saved.world));
      expect(withoutHealth(played.game.snapshot())).toMatchObject(withoutHealth(saved));
      PLAYS_ON[moment](played);
      expect(restoreGame(given, played.game.snapshot()).hash()).toBe(played.game.hash());
    });
  });
});

test('the first save of all, a fight on a drawn map, plays on', () => {
  const game = drive(restoreGame(content, readSave('src/files/saves/versions/1.save').game));
  expect(game.state()).toMatchObject({
    tick: 40,
    party: { active: ['kael', 'mira', 'bryn'], reserve: ['tala'], inBattle: true },
    bag: { heartleaf: 2 },
  });
  game.wait(10);
  expect(game.eventsOf('body.hurt').length).toBeGreaterThan(0);
});

test('a run of the first release is not charged for the build that it could not make', () => {
  const played = drive(restoreGame(content, readSave('src/files/saves/versions/1-fight.save').game));
  played.run('.floor 6');
  const [bridge, cargo] = [content.floor.bridge.strength, content.floor['cargo-deck'].strength];
  expect(played.body('purser-1').sheet.strength).toEqual({
    hp: bridge.hp / cargo.hp,
    attack: bridge.attack / cargo.attack,
  });
});
