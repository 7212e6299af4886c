import { expect, test } from 'vitest';
import { screenOf } from '../../src/testing/screen.tsx';
import { fall } from '../../src/world/battle/health.ts';
import { stepsBetween } from '../../src/world/grid/geometry.ts';
import { generateFloor } from '../../src/world/places/generation.ts';
import { aimAt, savedNow } from '../support/minds.ts';
import { content, room, scene } from '../support/scene.ts';

const ALIEN = 'alien-1';

function deck(drawing, placed = {}) {
  const legend = {
    x: { foe: 'alien', abilities: [], ...placed },
    s: { foe: 'scavenger', level: 20 },
    L: { locker: true },
    C: { script: [{ 'call-off': 'alien' }] },
  };
  // He has to outlast the story, since a wipe would start the alien afresh.
  return scene(drawing, { legend, mod: '{ kind: body, id: kael, hp: 9000 }' });
}

function firebomb(play) {
  const alien = play.body(ALIEN);
  play.until(() => !alien.backstage && stepsBetween(alien, play.party.leader) <= 5, 90);
  play.run('.give firebomb');
  expect(play.do({ type: 'throw', at: { x: alien.x, y: alien.y }, item: 'firebomb' }).ok).toBe(true);
  play.until(() => alien.backstage && alien.mind.stalking.returnsAt !== null);
}

const FIGHT = `
  #########################
  #..........*....#.......#
  #..@d..s........#...x*..#
  #*..............#.......#
  #########################`;

test('it hears a fight, drops and attacks a scavenger; fire drives it off, and it comes back by another vent', () => {
  const play = deck(FIGHT, { director: { rest: 12 } });
  const alien = play.body(ALIEN);
  play.until(() => alien.backstage);
  play.do({ type: 'weapon' });
  play.until(() => !alien.backstage);
  expect(alien.mind.senses['heard-combat']).toBeDefined();
  play.do({ type: 'weapon' });
  play.until(() => play.eventsOf('body.hurt').some(({ body, by }) => by === ALIEN && body === 'scavenger-1'));

  firebomb(play);
  const fledBy = alien.mind.stalking.shunned;
  const check = savedNow(play.game);
  play.wait(11);
  check();
  expect(alien.backstage).toBe(true);
  play.do({ type: 'weapon' });
  play.until(() => alien.mind.withdrawal === 'not');
  play.do({ type: 'throw', at: { x: 6, y: 3 } });
  play.until(() => !alien.backstage, 60);
  expect(stepsBetween(alien, fledBy)).toBeGreaterThan(2);
});

const HALL = `
  ###################
  #C@......*....x..*#
  #.................#
  ###################`;

test('each burning keeps it away for less time', () => {
  const play = deck(HALL);
  const { mind } = play.body(ALIEN);
  play.world.crowd.setBackstage(play.body(ALIEN), true);
  const absences = [0, 1, 2].map(() => {
    play.do({ type: 'throw', at: { x: 6, y: 1 } });
    firebomb(play);
    const seconds = Math.round((mind.stalking.returnsAt - play.world.now) / 20);
    play.until(() => mind.withdrawal === 'not', 60);
    return seconds;
  });
  expect(absences).toEqual([45, 29, 19]);
});

test('the director calls it away from a party that holds on, and so does a script', () => {
  const patient = deck(HALL, { director: { patience: 5 } });
  aimAt(patient, ALIEN);
  patient.until(() => patient.body(ALIEN).backstage && patient.body(ALIEN).mind.withdrawal === 'withdrawing', 20);
  expect(patient.eventsOf('body.hurt').length).toBeGreaterThan(1);

  const scripted = deck(HALL);
  scripted.press('left');
  expect(scripted.until(() => scripted.body(ALIEN).mind.withdrawal === 'withdrawing')).toBeLessThan(1);
});

test('the director keeps it off a party that others have brought low', () => {
  const play = deck(HALL.replace('@.', '@M'), { director: { patience: 5 } });
  const alien = play.body(ALIEN);
  play.world.crowd.setBackstage(alien, true);
  play.do({ type: 'weapon' });
  fall(play.world, play.body('mira'));
  play.wait(2);
  expect(alien).toMatchObject({ backstage: true, mind: { withdrawal: 'withdrawing' } });
});

test('a wipe takes the party out of its mind, even backstage', () => {
  const play = deck(HALL);
  const alien = play.body(ALIEN);
  aimAt(play, ALIEN);
  play.world.crowd.setBackstage(alien, true);
  fall(play.world, play.party.leader);
  play.until(() => play.eventsOf('party.wiped').length === 2);
  expect(alien).toMatchObject({ target: null, mind: { lastSensed: null } });
});

test('on a map with no vents it hunts, leaves off and hunts again', () => {
  const play = deck(room(31, 7));
  play.run('.spawn alien 20 3');
  const { mind } = play.body(ALIEN);
  play.press('right');
  play.until(() => mind.withdrawal === 'withdrawing', 40);
  expect(play.eventsOf('body.hurt').some(({ by }) => by === ALIEN)).toBe(true);
  play.until(() => mind.withdrawal === 'not', 60);
});

const TRAP = `
  ######################
  #@.......*....#..x*..#
  #.............#......#
  ######################`;

function dripping() {
  const play = deck(TRAP, { abilities: ['killtrap'] });
  play.until(() => play.eventsOf('vent.sounded').some(({ sound, at }) => sound === 'drip' && at.x === 9), 200);
  return play;
}

test('a drip warns of a killtrap, which takes whoever walks under it', () => {
  const play = dripping();
  const check = savedNow(play.game);
  play.wait(3);
  check();
  expect(play.eventsOf('body.hurt')).toEqual([]);
  play.press(...Array(7).fill('right'));
  play.wait(1.5);
  expect(play.eventsOf('foe.displayed')).toMatchObject([{ what: 'sprang' }]);
  expect(play.eventsOf('body.hurt')).toMatchObject([{ body: 'kael', by: ALIEN }]);
});

test('the map shows the drip and not what drips', () => {
  const play = dripping();
  const screen = screenOf(play);
  screen.key('v');
  for (let step = 0; step < 8; step++) screen.key('right');
  expect(screen.text()).toContain('It drips.');
  expect(screen.text()).toMatchSnapshot();
});

test.each([
  ['crew-deck', 1],
  ['cargo-deck', 3],
  ['cargo-deck', 5],
])('%s on seed %i has the alien and its firebombs, however crowded it is', (floor, seed) => {
  const entries = generateFloor(content, content.floor[floor], seed).placements.map(({ entry }) => entry);
  expect(entries.filter(({ foe }) => foe === 'alien')).toHaveLength(1);
  expect(entries.filter(({ item }) => item === 'firebomb').length).toBeGreaterThanOrEqual(3);
});

const LOCKERS = `
  ###################
  #L@.......*.......#
  #...............x*#
  ###################`;

test.each([
  ['before it drops is missed', true],
  ['in front of it is not', false],
])('one who hides %s', (_name, hidesEarly) => {
  const play = deck(LOCKERS, { abilities: ['search-hiding-places'] });
  const alien = play.body(ALIEN);
  play.world.crowd.setBackstage(alien, true);
  play.do({ type: 'throw', at: { x: 5, y: 1 } });
  if (!hidesEarly) play.until(() => alien.target === 'kael');
  play.do({ type: 'interact' });
  expect(play.eventsOf('body.hid')).toMatchObject([{ seen: !hidesEarly }]);
  const check = savedNow(play.game);
  play.until(() => !alien.backstage && alien.x <= 6);
  play.until(() => alien.backstage, 60);
  check();
  expect(play.eventsOf('body.hurt').length === 0).toBe(hidesEarly);
});
