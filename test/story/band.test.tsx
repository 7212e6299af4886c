import { describe, expect, it } from 'vitest';
import { Bot } from '../../src/bot/bot.ts';
import { newGame } from '../../src/game/new-game.ts';
import { screenOf } from '../../src/testing/screen.tsx';
import { hurt } from '../../src/world/battle/health.ts';
import { relocate } from '../../src/world/bodies/movement.ts';
import { flood } from '../../src/world/grid/flood.ts';
import { stepsBetween } from '../../src/world/grid/geometry.ts';
import { setLevel } from '../../src/world/party/experience.ts';
import { floorOfEncounter } from '../../src/world/places/drawing-lots.ts';
import { content, drive, room, scene } from '../support/scene.ts';

/** The careful bot on an encounter's floor, with no foes but the encounter's own. */
function botAt(encounter, pair = ['kael', 'mira', 'bryn']) {
  const run = drive(newGame(content, { seed: 1, pair }));
  const { game, world } = run;
  // The seed draws only some of the recruits for a run.
  world.state.drawn = [encounter];
  if (encounter !== null) game.execute({ type: 'floor', depth: floorOfEncounter(1, content.encounter[encounter]) });
  for (const member of pair) setLevel(world, member, 15);
  if (encounter !== null) {
    world.level.features = world.level.features.filter(({ type }) => type !== 'den');
    for (const foe of [...world.crowd.foes, ...world.crowd.backstage])
      if (foe.mind.squad !== 'junos-bout') world.crowd.remove(foe);
  }
  const bot = new Bot(game, 'careful');
  const playUntil = (holds) =>
    run.until(() => {
      bot.act();
      return holds();
    }, 600);
  return { ...run, playUntil };
}

describe('the later recruits', () => {
  it.each(['isolde', 'ferro', 'juno', 'pike'])(
    '%s is placed by the seed, and the bot wins them over',
    (member) => {
      const floors = Array.from({ length: 30 }, (_, seed) => floorOfEncounter(seed, content.encounter[member]));
      expect([...new Set(floors)].sort()).toEqual(content.encounter[member].floors);
      const { party, playUntil } = botAt(member);
      playUntil(() => party.roster.includes(member));
      expect(party.bodies.some(({ sheet }) => content.item[sheet.gear.charm]?.rules.length > 0)).toBe(true);
    },
    60_000,
  );

  it('finds Juno trading blows, however long the party takes', () => {
    const { world, party, wait, events } = botAt('juno');
    wait(20);
    const juno = world.crowd.npcs.find(({ kind }) => kind === 'juno-sparring');
    const lookout = flood(world.terrain, juno).find((cell) => stepsBetween(cell, juno) === 14);
    relocate(world, party.leader, lookout);
    wait(8);
    const blows = events.filter(({ type }) => type === 'body.hurt');
    expect(blows.some(({ body }) => body === juno.id)).toBe(true);
    expect(blows.some(({ by }) => by === juno.id)).toBe(true);
    juno.hp = 50;
    wait(10);
    expect(juno.hp).toBeGreaterThan(200);
  });

  it('leaves a hint to the leader when its speaker is away', () => {
    const script = [
      { say: { who: 'mira', text: 'Hello.' } },
      { say: { who: 'mira', text: 'Valves!', orLeader: true } },
    ];
    const it = scene('####\n#@x#\n####', { legend: { x: { script } }, roster: ['bryn'] });
    it.press('right');
    expect(it.eventsOf('line.said')).toMatchObject([{ who: 'bryn', text: 'Valves!' }]);
  });

  it('finds Kael and Mira in Landfall when another pair starts, and nobody twice', () => {
    const { party, world, playUntil } = botAt(null, ['oswin', 'ferro']);
    expect(world.crowd.npcs.map(({ kind }) => kind)).not.toContain('oswin-piper');
    playUntil(() => ['kael', 'mira'].every((member) => party.roster.includes(member)));
    expect(newGame(content).world.crowd.npcs.map(({ kind }) => kind)).not.toContain('kael-in-debt');
  }, 60_000);
});

describe('a quest', () => {
  it.each([
    ['edda', 'pie-for-edda'],
    ['cold-berths', 'cold-berths'],
  ])(
    'at %s can be finished by the bot',
    (encounter, quest) => {
      const { world, playUntil } = botAt(encounter);
      world.state.quests[quest] = 'active';
      playUntil(() => world.state.quests[quest] === 'done');
    },
    60_000,
  );

  it('pays for slipping past', () => {
    const it = scene(room());
    it.world.state.quests['nobody-gets-hurt'] = 'active';
    it.world.level.slippingPast.first = 'seen';
    it.wait(1);
    expect(it.world.state.bolts).toBe(0);
    it.world.level.slippingPast.second = 'passed';
    it.wait(1);
    expect(it.world.state.bolts).toBe(90);
  });

  it('has Button follow to its dock', () => {
    const legend = { b: { npc: 'button' }, x: { marker: 'buttons-dock' } };
    const it = scene('##############\n#b@.........x#\n#............#\n##############', { legend });
    it.do({ type: 'interact' });
    it.do({ type: 'goto', goal: { x: 12, y: 1 }, heedless: true });
    it.until(() => it.world.state.quests['buttons-way-home'] === 'done');
    expect(it.world.state.bolts).toBe(200);
  });
});

describe('banter', () => {
  it('is between those present, and is never repeated', () => {
    const it = scene(room(), { roster: ['kael', 'mira'] });
    const afterCharm = () => {
      it.events.length = 0;
      it.world.emit({ type: 'charm.taken', item: 'mess-tin', member: 'kael' });
      it.wait(80);
      return it.eventsOf('line.said').map(({ who, text }) => ({ who, text }));
    };
    expect(afterCharm()).toEqual(content.banter['charm-kael'].lines);
    expect(afterCharm()).toEqual([]);
  });

  it('begins again when a fight has come between two of its lines', () => {
    const it = scene(room(), { roster: ['kael', 'mira'] });
    const said = () => it.eventsOf('line.said').map(({ who, text }) => ({ who, text }));
    it.world.emit({ type: 'charm.taken', item: 'mess-tin', member: 'kael' });
    it.until(() => said().length === 1);
    it.do({ type: 'weapon' });
    it.wait(40);
    const { lines } = content.banter['charm-kael'];
    expect(said()).toEqual([lines[0], ...lines]);
  });
});

describe('trade', () => {
  it('salvages bolts from a foe', () => {
    const it = scene('#####\n#@.r#\n#####');
    hurt(it.world, it.world.crowd.foes[0], 999, { by: it.party.leader });
    it.wait(1);
    expect(it.world.state.bolts).toBe(1);
  });

  it('sells, buys and refuses by the keys', () => {
    const it = scene('####\n#@m#\n####', { legend: { m: { npc: 'marl' } } });
    it.world.state.bag = { 'shipsteel-edge': 1, 'hobs-pie': 1 };
    const screen = screenOf(it);
    screen.key('e', 'enter');
    expect(screen.text()).toContain('costs 12 bolts, and you have 0');
    screen.key('right', 'enter', 'enter', 'left', 'enter', 'enter');
    expect(it.world.state.bag).toEqual({ bitterroot: 1, 'hobs-pie': 1 });
    expect(screen.text()).toMatchSnapshot();
    expect(it.do({ type: 'sell', item: 'hobs-pie' }).ok).toBe(false);
  });

  it('compares gear with what each member wears', () => {
    const it = scene('####\n#@m#\n####', { legend: { m: { npc: 'marl' } } });
    it.world.state.bag = { 'shipsteel-edge': 1 };
    const screen = screenOf(it);
    screen.key('e', 'right');
    expect(screen.text()).toMatch(/Kael +▲ has none/);
  });

  it('asks before it buys, and the talk key never agrees', () => {
    const it = scene('####\n#@m#\n####', { legend: { m: { npc: 'marl' } } });
    it.world.state.bolts = 100;
    const screen = screenOf(it);
    screen.key('e', 'e', 'e', 'e');
    expect(screen.text()).toMatchSnapshot();
    screen.key('escape');
    expect([it.world.state.bolts, screen.shell.screen]).toEqual([100, 'trade']);
    screen.key('e', 'enter');
    expect(it.world.state.bolts).toBe(88);
  });
});
