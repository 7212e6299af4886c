import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createCompanionService } from '../../src/index.ts';
import { content } from '../support/scene.ts';

const ORIGIN = { x: 0, y: 0 };
const STEP = {
  op: 'step',
  dt: 0.05,
  ownerPosition: { x: 5, y: 0 },
  position: ORIGIN,
  velocity: ORIGIN,
  ownerAlive: true,
  companionAlive: true,
  pathAvailable: true,
};
const SAVED = { mode: 'hold', target: null, possessed: true, preset: null, config: { walkSpeed: 2 } };
const CHANGES = [
  { op: 'command', mode: 'move', target: { x: 1, y: 2 } },
  { op: 'possess' },
  { op: 'release' },
  { op: 'config', config: { walkSpeed: 3, followOffset: { aside: 1, behind: 0 } } },
  { op: 'load', saved: SAVED },
];
const READS = [STEP, { ...STEP, op: 'preview' }, { op: 'status' }, { op: 'config' }, { op: 'save' }];

function kennel(options = {}) {
  const events = [];
  const service = createCompanionService({ ...options, onEvent: (event) => events.push(event) });
  service.create('dog');
  events.length = 0;
  const ask = (request, id = 'dog') => service.request(id, request);
  return { service, events, ask, everything: () => [{ op: 'status' }, { op: 'save' }].map((each) => ask(each)) };
}

describe('instances', () => {
  test('`default` is there from the start, with the plain settings', () => {
    const service = createCompanionService();
    expect(service.ids()).toEqual(['default']);
    expect(service.request('default', { op: 'config' }).config).toEqual(content.settings.companion);
  });

  test('they come and go, each with an event', () => {
    const { service, events } = kennel();
    service.create('cat');
    service.remove('dog');
    expect(service.ids()).toEqual(['default', 'cat']);
    expect(events).toEqual([
      { type: 'companion.created', id: 'cat' },
      { type: 'companion.removed', id: 'dog' },
    ]);
  });

  test('one made again under an old id starts afresh', () => {
    const { service, ask } = kennel();
    ask({ op: 'load', saved: SAVED });
    service.remove('dog');
    service.create('dog');
    expect(ask({ op: 'status' }).state).toEqual({ mode: 'follow', target: null, possessed: false });
  });

  test.each([
    ['already-exists', (service) => service.create('dog')],
    ['bad-request', (service) => service.create('')],
    ['bad-request', (service) => service.create('cat', { walkSped: 3 })],
    ['unknown-preset', (service) => service.create('cat', { preset: 'constructor' })],
    ['unknown-preset', (service) => service.request('dog', { op: 'config', config: { preset: 'wolf' } })],
    ['unknown-companion', (service) => service.remove('cat')],
    ['unknown-companion', (service) => service.request('cat', { op: 'status' })],
    ['not-bound', (service) => service.order('dog', 'hold')],
  ])('a refusal says %s and makes no event', (reason, act) => {
    const { service, events } = kennel();
    expect(act(service)).toMatchObject({ ok: false, reason });
    expect([service.ids(), events]).toEqual([['default', 'dog'], []]);
  });

  test('a bound one takes orders', () => {
    const { service, events } = kennel();
    service.bind('dog');
    expect(service.bound()).toEqual(['dog']);
    expect(service.order('dog', 'move', { x: 3, y: 4 }).state).toMatchObject({ mode: 'move', target: { x: 3, y: 4 } });
    expect(events.map(({ type }) => type)).toEqual(['companion.bound', 'companion.changed', 'companion.ordered']);
    expect(service.order('dog', 'move')).toMatchObject({ reason: 'bad-request' });
  });
});

describe('requests', () => {
  test.each(CHANGES)('$op reports its change, with the result', (request) => {
    const { ask, events } = kennel();
    const { ok, ...result } = ask(request);
    expect(ok).toBe(true);
    expect(events).toEqual([{ type: 'companion.changed', id: 'dog', op: request.op, result }]);
  });

  test.each(READS)('$op passes no hook and reports no change', (request) => {
    const { ask, events } = kennel({ hooks: [{ id: 'never', hook: 'companion.request', cancel: true }] });
    expect([ask(request).ok, events]).toEqual([true, []]);
  });

  test('status names the activity', () => {
    const { ask } = kennel();
    const after = (request) => ask(request) && ask({ op: 'status' }).activity;
    expect(after({ op: 'command', mode: 'hold' })).toBe('ordered.hold');
    expect(after({ op: 'possess' })).toBe('driven');
    expect(after({ op: 'command', mode: 'move', target: ORIGIN })).toBe('driven');
    expect(after({ op: 'release' })).toBe('ordered.move');
    expect(after({ op: 'command', mode: 'follow' })).toBe('travel.hold');
  });

  test('config changes only the keys given, on only that instance', () => {
    const { ask } = kennel();
    ask({ op: 'config', config: { walkSpeed: 3 } });
    const { config } = ask({ op: 'config', config: { leashDistance: 4 } });
    expect(config).toEqual({ ...content.settings.companion, walkSpeed: 3, leashDistance: 4 });
    expect(ask({ op: 'config' }, 'default').config).toEqual(content.settings.companion);
  });

  test('what one service saves, another loads from JSON', () => {
    const [first, second] = [kennel(), kennel()];
    for (const request of [CHANGES[0], CHANGES[1], CHANGES[3], { op: 'config', config: { preset: 'companion' } }])
      first.ask(request);
    second.ask({ op: 'load', saved: JSON.parse(JSON.stringify(first.ask({ op: 'save' }).saved)) });
    expect(second.everything()).toEqual(first.everything());
  });

  test("writing on a request or an answer afterwards changes nothing of the companion's", () => {
    const { ask, everything } = kennel();
    const [move, config] = structuredClone([CHANGES[0], CHANGES[3]]);
    const answers = [ask(move), ask(config), ask({ op: 'save' }), ask(STEP)];
    const before = structuredClone(everything());
    move.target.x = 99;
    config.config.followOffset.aside = 99;
    answers[0].state.target.x = 99;
    answers[1].config.followOffset.aside = 99;
    answers[2].saved.config.followOffset.aside = 99;
    answers[3].state.target.x = 99;
    expect(everything()).toEqual(before);
  });
});

describe('presets', () => {
  const presets = [
    { id: 'hound', config: { walkSpeed: 4, followDistance: 5, leashDistance: 6 } },
    { id: 'puppy', extends: 'hound', config: { walkSpeed: 2, followDistance: 3 } },
  ];

  test("an instance's keys win over its preset's, and those over the one it extends", () => {
    const { service, ask } = kennel({ presets, settings: { followSlack: 9 } });
    service.create('pup', { preset: 'puppy', walkSpeed: 1 });
    const expected = { walkSpeed: 1, followDistance: 3, leashDistance: 6, followSlack: 9 };
    expect(ask({ op: 'config' }, 'pup').config).toMatchObject(expected);
  });

  test.each([
    [{ presets: [{ id: 'a', extends: 'b' }] }, 'no such preset'],
    [{ presets: [...presets, { id: 'hound', extends: 'puppy' }] }, 'cycle: hound > puppy > hound'],
    [{ presets: [{ id: 'a', config: { walkSpeed: -1 } }] }, 'The preset "a" is malformed: "walkSpeed"'],
    [{ settings: { recovery: 'walk' } }, '"recovery" should be one of teleport, ask'],
  ])('a service is not made from %j', (options, message) => {
    expect(() => createCompanionService(options)).toThrow(message);
  });
});

describe('hooks', () => {
  const cancelling = (hook, match = {}) => ({ id: 'no', hook, match, cancel: true, reason: 'too-dark' });
  const CANCELLED = { ok: false, cancelled: true, by: 'no', reason: 'too-dark' };

  test.each(CHANGES)('a cancelled $op leaves the instance as it was', (request) => {
    let isDark = false;
    const hooks = [{ ...cancelling('companion.request'), when: { flag: 'dark' } }];
    const { ask, events, everything } = kennel({ hooks, holds: () => isDark });
    if (request.op === 'release') ask({ op: 'possess' });
    const before = everything();
    events.length = 0;
    isDark = true;
    expect(ask(request)).toMatchObject(CANCELLED);
    expect(everything()).toEqual(before);
    expect(events).toEqual([{ type: 'companion.refused', id: 'dog', by: 'no', reason: 'too-dark' }]);
    isDark = false;
    ask(request);
    expect(everything()).not.toEqual(before);
  });

  test('a cancelled create fails with the reason', () => {
    const { service } = kennel({ hooks: [cancelling('companion.create', { id: 'cat' })] });
    expect(service.create('cat')).toMatchObject(CANCELLED);
    expect(service.ids()).toEqual(['default', 'dog']);
  });

  test('an order hook touches only the orders that match', () => {
    const { service } = kennel({ hooks: [cancelling('companion.order', { mode: 'move' })] });
    service.bind('dog');
    expect(service.order('dog', 'move', ORIGIN)).toMatchObject(CANCELLED);
    expect(service.order('dog', 'hold').ok).toBe(true);
  });

  test('each hook sees what the one before it set', () => {
    const hooks = [
      { id: 'slow', hook: 'companion.create', set: { walkSpeed: 2 } },
      { id: 'close', hook: 'companion.create', match: { walkSpeed: 2 }, set: { leashDistance: 3 } },
    ];
    expect(kennel({ hooks }).ask({ op: 'config' }).config).toMatchObject({ walkSpeed: 2, leashDistance: 3 });
  });

  test('a hook that spoils a request is blamed for it', () => {
    const { ask } = kennel({ hooks: [{ id: 'odd', hook: 'companion.request', set: { mode: 'fly' } }] });
    expect(ask({ op: 'command', mode: 'hold' })).toMatchObject({ ok: false, message: expect.stringMatching(/hook/) });
  });
});

describe('malformed requests', () => {
  const pathsOf = (value) =>
    Object.entries(value).flatMap(([key, inner]) => [
      [key],
      ...(typeof inner === 'object' && inner !== null ? pathsOf(inner).map((path) => [key, ...path]) : []),
    ]);
  const withField = (value, [key, ...rest], field) => ({
    ...value,
    [key]: rest.length === 0 ? field : withField(value[key], rest, field),
  });
  const fields = [...CHANGES, ...READS].flatMap((request) => pathsOf(request).map((path) => ({ request, path })));
  /** No field of any request takes one of these. */
  const nonsense = fc.oneof(
    fc.constantFrom(Number.NaN, Number.POSITIVE_INFINITY, Symbol('odd'), () => 1),
    fc.bigInt(),
    fc.array(fc.anything({ maxDepth: 1 })),
    fc.string().map((text) => `?${text}`),
  );

  function expectRefusal(request) {
    const { ask, events, everything } = kennel();
    const before = everything();
    expect(ask(request)).toEqual({
      ok: false,
      reason: expect.stringMatching(/^(bad-request|unknown-preset)$/),
      message: expect.stringMatching(/\w/),
    });
    expect([everything(), events]).toEqual([before, []]);
  }

  test('anything that is no request is refused with a reason', () => {
    const anything = fc.anything({ withBigInt: true, withNullPrototype: true, withMap: true, withDate: true });
    fc.assert(fc.property(anything, expectRefusal), { seed: 1, numRuns: 150 });
  });

  test('a good request with one field spoilt is refused with a reason', () => {
    const spoilt = fc.tuple(fc.constantFrom(...fields), nonsense);
    fc.assert(
      fc.property(spoilt, ([{ request, path }, value]) => expectRefusal(withField(request, path, value))),
      { seed: 2, numRuns: 400 },
    );
  });

  test('a stray key inside a setting is refused', () => {
    expectRefusal({ op: 'config', config: { followOffset: { aside: 0, behind: 0, length: () => 0 } } });
  });
});
