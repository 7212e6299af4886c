import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { playRun } from '../src/bot/run.ts';
import { readContent } from '../src/files/content/reading.ts';
import { newGame } from '../src/game/new-game.ts';
import { folderWith } from './support/folder.ts';
import { septet } from './support/program.ts';
import { drive, modded, content as shipped } from './support/scene.ts';

describe('septet mod new', () => {
  test('writes a sound mod that shows in a run, with the schema that its files name', () => {
    const cwd = folderWith();
    expect(septet(['mod', 'new', 'mods/ogres'], { cwd }).status).toBe(0);
    expect(septet(['validate', 'mods/ogres'], { cwd }).stdout).toBe('No problems.\n');
    const [, { state }] = septet(['run', '--mod', 'mods/ogres'], { cwd, input: '.floor 1\n.state' }).answers();
    expect(state.party.active).toEqual(['kael', 'mira', 'bryn']);
    expect(state.bodies.map(({ kind }) => kind)).toContain('ogre');
    const [, schema] = /\$schema=(.+)/.exec(readFileSync(join(cwd, 'mods/ogres/ogre.yaml'), 'utf8'));
    expect(existsSync(join(cwd, 'mods/ogres', schema))).toBe(true);
  });

  test('leaves a folder with files in it alone', () => {
    const cwd = folderWith({ 'ogre.yaml': 'mine' });
    expect(septet(['mod', 'new', '.'], { cwd })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('already holds files'),
    });
    expect(readFileSync(join(cwd, 'ogre.yaml'), 'utf8')).toBe('mine');
  });
});

describe('the bell foundry', () => {
  const { content, problems } = readContent({ mods: ['examples/bell-foundry'] });

  test('has no problems', () => expect(problems).toEqual([]));

  test('turns up in an ordinary run: Hedda joins, the bell is rung, and a clapper strikes', () => {
    const events = [];
    const run = playRun(content, 2, { bot: 'careful', floors: { first: 0, last: 1 } }, (game) =>
      game.onEvent((event) => events.push(event)),
    );
    expect(run.outcome).toBe('won');
    const saw = (fields) => events.some((event) => expect.objectContaining(fields).asymmetricMatch(event));
    expect({
      hedda: saw({ type: 'party.joined', member: 'hedda' }),
      bell: saw({ type: 'line.said', text: 'The bell sounds, and the gate shakes loose.' }),
      clapper: saw({ type: 'body.hurt', by: expect.stringMatching(/^clapper/) }),
    }).toEqual({ hedda: true, bell: true, clapper: true });
  });

  test('has an art that Hedda uses by herself', () => {
    const game = drive(newGame(content));
    game.run('.recruit hedda');
    game.run(`.spawn tusker ${game.party.leader.x + 2} ${game.party.leader.y}`);
    game.until(() => game.eventsOf('art.landed').some(({ art }) => art === 'hammer-fall'));
    expect(game.eventsOf('art.landed').at(-1).body).toBe('hedda');
  });

  test('has a hook that keeps Hedda, and nobody else, from holding', () => {
    const game = drive(newGame(content));
    game.run('.recruit hedda');
    expect(game.run('.order hedda hold')).toMatchObject({ ok: false, reason: 'she-will-not-be-left-behind' });
    expect(game.run('.order mira hold').ok).toBe(true);
  });
});

test('with all twelve members removed, a bot gets through Landfall and onto floor 1', () => {
  const members = Object.keys(shipped.member).filter((id) => id !== 'traveller');
  expect(members).toHaveLength(12);
  const content = modded(members.map((id) => `- { kind: member, id: ${id}, remove: true }`).join('\n'));
  expect(Object.keys(content.member)).toEqual(['traveller']);
  expect(playRun(content, 1, { bot: 'careful', floors: { first: 0, last: 0 } })).toMatchObject({
    outcome: 'won',
    floor: 1,
  });
});
