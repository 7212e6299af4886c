import { describe, expect, test } from 'vitest';
import { screenOf } from '../src/testing/screen.tsx';
import { fall } from '../src/world/battle/health.ts';
import { learnOf } from '../src/world/minds/senses.ts';
import { scene } from './support/scene.ts';

const kael = { roster: ['kael'] };
const walk = (game, ...cells) => {
  for (const cell of cells) {
    game.run(`.goto ${cell}`);
    game.until(() => game.game.host.journey === null);
  }
};
const LONG = `
  ############################################
  #@........................................>#
  #.########################################.#
  #..........................................#
  ############################################`;

describe('a body that nobody sees changes nothing', () => {
  const pathWith = (spawn, command) => {
    const game = scene(LONG, kael);
    walk(game, ...(command.type === 'explore' ? ['22 1', '1 1', '22 3', '1 1'] : ['42 1', '42 3', '1 3', '1 1']));
    if (spawn) game.run('.spawn rat 30 1');
    expect(game.do(command).ok).toBe(true);
    return game.party.leader.path;
  };

  test.each([{ type: 'stairs', way: 'down' }, { type: 'goto', goal: { x: 40, y: 1 } }, { type: 'explore' }])(
    'of the way that $type takes',
    (command) => {
      expect(pathWith(true, command)).toEqual(pathWith(false, command));
    },
  );

  test('in the log, when it falls to something else', () => {
    const game = scene(LONG, kael);
    const screen = screenOf(game);
    fall(game.world, game.body(game.run('.spawn rat 35 1').id));
    game.wait(0.1);
    expect(game.eventsOf('foe.defeated')).toHaveLength(1);
    expect(screen.text()).not.toContain('Rat');
  });

  test('by hunting the party from behind a wall', () => {
    const game = scene(
      `
      #######
      #@.+.r#
      #######`,
      kael,
    );
    learnOf(game.world, game.body('rat-1'), game.body('kael'), game.body('kael'));
    game.wait(0.15);
    expect([game.body('rat-1').target, game.party.inBattle]).toEqual(['kael', false]);
    game.until(() => game.party.inBattle, 3);
  });

  test("in a refusal, by a far wanderer's name", () => {
    const game = scene(LONG.replace('.>', 'W>'), { ...kael, legend: { W: { wanderer: 'healer', name: 'Wren' } } });
    for (const line of ['.invite wern', '.party fill', '.inviteme'])
      expect(game.run(line).message).not.toMatch(/wren/i);
  });
});

test('an order to an unseen cell is refused alike for wall and floor', () => {
  const game = scene(LONG, { roster: ['kael', 'mira'] });
  const reasonFor = (y) => game.do({ type: 'order', who: 'mira', mode: 'move', target: { x: 35, y } }).reason;
  expect([reasonFor(1), reasonFor(2)]).toEqual(['unseen', 'unseen']);
});

describe('a hazard is never crossed unasked', () => {
  const FIRE = `
    ##########
    #.@^^^^>.#
    ##########`;

  test('by travel, a run, a walk to a cell or an order', () => {
    const game = scene(FIRE, { roster: ['kael', 'mira'] });
    const answers = [
      game.do({ type: 'stairs', way: 'down' }),
      game.do({ type: 'run', direction: 'east' }),
      game.run('.goto 8 1'),
      game.run('.order mira move 8 1'),
    ];
    expect(answers.map(({ reason }) => reason)).toEqual(['hazard', 'hazard', 'hazard', 'hazard']);
    game.wait(2);
    expect(game.eventsOf('body.hurt')).toEqual([]);
    expect(game.run('.goto 8 1 anyway').ok).toBe(true);
  });

  test('by a party that is farming', () => {
    const game = scene(FIRE.replace('>.', '.r'), { ...kael, legend: { r: { foe: 'egg' } } });
    game.run('.party farm');
    game.wait(10);
    expect(game.party.leader.x).toBeLessThan(3);
  });

  test('the player is asked, and stays unless they choose to cross', () => {
    const game = scene(FIRE, kael);
    const screen = screenOf(game);
    screen.key('>');
    expect(screen.text()).toMatchSnapshot();
    screen.key('enter');
    screen.wait(1);
    expect(game.party.leader.x).toBe(2);
    screen.key('>', 'down', 'enter');
    screen.wait(2);
    expect(game.party.leader.x).toBe(7);
  });
});
