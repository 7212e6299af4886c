import { describe, expect, test } from 'vitest';
import { createCompanionService } from '../../src/index.ts';

const settings = {
  followDistance: 1,
  perSlotSpacing: 1,
  followSlack: 1,
  walkSpeed: 7,
  catchUpSpeed: 10,
  catchUpDistance: 3,
  recoveryDistance: 20,
};
const STILL = { x: 0, y: 0 };
const at = (x, y = 0) => ({ x, y });

/** A companion at the origin, whose owner is three cells east unless the step says otherwise. */
function companion(config = {}) {
  const events = [];
  const service = createCompanionService({ settings, onEvent: (event) => events.push(event) });
  service.create('dog', config);
  const ask = (request) => service.request('dog', request);
  const step = (input = {}) =>
    ask({
      op: 'step',
      dt: 0.05,
      ownerPosition: at(3),
      position: STILL,
      velocity: STILL,
      ownerAlive: true,
      companionAlive: true,
      pathAvailable: true,
      ...input,
    });
  return { ask, step, recoveries: () => events.filter(({ type }) => type === 'companion.recovery').length };
}

describe('following', () => {
  test('it walks toward its owner, and answers every field', () => {
    expect(companion().step()).toEqual({
      ok: true,
      desiredVelocity: at(7),
      arrived: false,
      applySteering: true,
      navigationTarget: at(3),
      needsPath: false,
      needsRecovery: false,
      lookDirection: at(1),
      state: { mode: 'follow', target: null, possessed: false },
    });
  });

  test('it runs only when more than catchUpDistance behind its place', () => {
    expect(companion().step({ ownerPosition: at(4) }).desiredVelocity).toStrictEqual(at(7));
    expect(companion().step({ ownerPosition: at(5) }).desiredVelocity).toEqual(at(10));
  });

  test('a diagonal is as fast as a straight line', () => {
    expect(companion().step({ ownerPosition: at(3, 3) }).desiredVelocity).toEqual(at(7, 7));
  });

  test('one who stands allows some slack, and one who walks goes right up to its place', () => {
    const near = { ownerPosition: at(2) };
    expect(companion().step(near)).toMatchObject({ arrived: true, desiredVelocity: STILL, lookDirection: at(1) });
    expect(companion().step({ ...near, velocity: at(7) })).toMatchObject({ arrived: false, desiredVelocity: at(7) });
  });

  test('later places in line trail farther', () => {
    expect(companion().step({ ownerPosition: at(5), placeInLine: 3 }).arrived).toBe(true);
    expect(companion().step({ ownerPosition: at(6), placeInLine: 3 }).arrived).toBe(false);
  });

  test('a long step does not overshoot', () => {
    expect(companion().step({ dt: 1 }).desiredVelocity).toEqual(at(2));
  });

  test('it heads for the waypoint, not through the wall', () => {
    const answer = companion().step({ waypoint: at(0, 1) });
    expect(answer).toMatchObject({ desiredVelocity: at(0, 7), navigationTarget: at(3) });
  });

  test('an owner just across a wall is as far as the way round', () => {
    expect(companion().step({ ownerPosition: at(2), pathLength: 12 }).desiredVelocity).toEqual(at(10));
  });

  test("followOffset turns with the owner's facing", () => {
    const { step } = companion({ followOffset: { aside: 2, behind: 1 } });
    expect(step({ ownerPosition: at(10, 10), ownerFacing: at(1) }).navigationTarget).toEqual(at(9, 12));
    expect(step({ ownerPosition: at(10, 10), ownerFacing: at(0, -1) }).navigationTarget).toEqual(at(12, 11));
  });
});

describe('standing still', () => {
  test.each([{ pathAvailable: false }, { blocked: true }])('with %o it asks for a path', (input) => {
    expect(companion().step(input)).toMatchObject({ needsPath: true, desiredVelocity: STILL, navigationTarget: at(3) });
  });

  test.each([{ companionAlive: false }, { ownerAlive: false }])('with %o it does not steer', (input) => {
    expect(companion().step(input)).toMatchObject({ applySteering: false, desiredVelocity: STILL });
  });

  test('possessed it does not steer, and released it takes up its order again', () => {
    const { ask, step } = companion();
    ask({ op: 'command', mode: 'move', target: at(0, 5) });
    ask({ op: 'possess' });
    expect(step()).toMatchObject({ applySteering: false, desiredVelocity: STILL, state: { possessed: true } });
    ask({ op: 'release' });
    expect(step()).toMatchObject({ desiredVelocity: at(0, 7), state: { mode: 'move', possessed: false } });
  });

  test('attention stops it and turns its head', () => {
    const answer = companion().step({ attentionPosition: at(0, -4) });
    expect(answer).toMatchObject({ desiredVelocity: STILL, lookDirection: at(0, -1) });
  });

  test('on hold it stays wherever its owner goes', () => {
    const { ask, step } = companion();
    ask({ op: 'command', mode: 'hold' });
    expect(step({ ownerPosition: at(15) })).toMatchObject({ arrived: true, desiredVelocity: STILL, needsPath: false });
  });
});

describe('a move order', () => {
  test('ends in a hold with the target cleared', () => {
    const { ask, step } = companion();
    ask({ op: 'command', mode: 'move', target: at(-4, 2) });
    let position = STILL;
    for (let count = 0; count < 40; count++) {
      const { desiredVelocity } = step({ position });
      position = at(position.x + desiredVelocity.x * 0.05, position.y + desiredVelocity.y * 0.05);
    }
    expect([Math.round(position.x), Math.round(position.y)]).toEqual([-4, 2]);
    expect(ask({ op: 'status' }).state).toEqual({ mode: 'hold', target: null, possessed: false });
  });

  test('goes on though the owner is down', () => {
    const { ask, step } = companion();
    ask({ op: 'command', mode: 'move', target: at(5) });
    expect(step({ ownerAlive: false }).desiredVelocity).toEqual(at(7));
  });
});

describe('recovery', () => {
  test('is reported once each time it gets too far, and it keeps running', () => {
    const { step, recoveries } = companion();
    expect(step({ ownerPosition: at(20) }).needsRecovery).toBe(false);
    expect(step({ ownerPosition: at(21) })).toMatchObject({ needsRecovery: true, desiredVelocity: at(10) });
    step({ ownerPosition: at(30) });
    expect(recoveries()).toBe(1);
    step();
    step({ ownerPosition: at(30) });
    expect(recoveries()).toBe(2);
  });

  test('a preview answers as a step would and changes nothing', () => {
    const { ask, step, recoveries } = companion();
    ask({ op: 'command', mode: 'move', target: STILL });
    const preview = step({ op: 'preview', ownerPosition: at(30) });
    expect([ask({ op: 'status' }).state.mode, recoveries()]).toEqual(['move', 0]);
    expect(step({ ownerPosition: at(30) })).toEqual(preview);
    expect([ask({ op: 'status' }).state.mode, recoveries()]).toEqual(['hold', 1]);
  });
});
