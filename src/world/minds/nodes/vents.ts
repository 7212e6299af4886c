import { least } from '../../choose.ts';
import { drivenBody } from '../../companions/chatter.ts';
import { type Cell, sameCell, squaredDistance, stepsBetween } from '../../grid/geometry.ts';
import { ticks } from '../../time.ts';
import { barge, climbIn, crawl, dropOut, sound } from '../backstage/ducts.ts';
import { display, lurk } from '../backstage/springing.ts';
import {
  CLOSE_TO_A_VENT,
  canLock,
  destinationOf,
  freeVents,
  isVent,
  lockVent,
  reservedEnd,
  reserveEnd,
  ventsOf,
  wayIn,
  wayOut,
} from '../backstage/vents.ts';
import { shoutAbout } from '../combat/shouts.ts';
import { backAway } from '../legs.ts';
import type { Memory } from '../mind.ts';
import { action, type Catalogue, condition, decorator, isEntering, type NodeStatus, type Thought } from '../node.ts';
import { name, word, yesOrNo } from '../options.ts';

const lockReason = name.default('travel');
const HASTE = { sweeping: 0.6, closing: 1.4 };
const WARNING = ticks(1.5);
const LISTENING = ticks(1.5);
const TRAP_LASTS = ticks(12);
const VENTS_IN_A_SWEEP = 3;
const COWERING = ticks(3);

/** A node keeps the vent that it chose for as long as it can lock it, and chooses again otherwise. */
function keepVent(
  thought: Thought,
  memory: Memory,
  key: string,
  reason: string,
  choose: () => Cell | undefined,
): Cell | undefined {
  const vents = ventsOf(thought.world);
  const kept = vents[memory[key] ?? -1];
  const vent = kept !== undefined && canLock(thought, kept, reason) ? kept : choose();
  if (vent !== undefined) memory[key] = vents.indexOf(vent);
  return vent;
}

function searchArea({ self, mind }: Thought): Cell {
  return mind.stalking?.area ?? self;
}

function trapVent(thought: Thought): Cell | undefined {
  const place = (thought.target && thought.mind.lastSensed) ?? searchArea(thought);
  const vent = wayOut(thought, 'sweep', place);
  return vent !== undefined && stepsBetween(vent, place) <= CLOSE_TO_A_VENT ? vent : undefined;
}

function nextInSweep(thought: Thought): Cell | undefined {
  const area = searchArea(thought);
  const near = freeVents(thought, 'sweep')
    .sort((first, second) => squaredDistance(first, area) - squaredDistance(second, area))
    .slice(0, VENTS_IN_A_SWEEP);
  return thought.world.random.getItem(near.filter((vent) => !sameCell(vent, thought.self))) ?? near[0];
}

/** It listens at a few vents, and with killtraps lies in wait at the first. */
function sweep(thought: Thought, killtraps: boolean, memory: Memory): NodeStatus {
  const { world, self } = thought;
  const visited = memory.visited ?? 0;
  const isTrap = killtraps && visited === 0;
  const choose = (): Cell | undefined => (isTrap ? trapVent(thought) : undefined) ?? nextInSweep(thought);
  const vent = self.backstage ? keepVent(thought, memory, 'vent', 'sweep', choose) : undefined;
  if (vent === undefined) return 'failure';
  if (isTrap) lockVent(thought, vent, 'sweep');
  if (crawl(thought, vent, HASTE.sweeping) === 'running') {
    delete memory.since;
    return 'running';
  }
  memory.since ??= world.now;
  if (isTrap) lurk(thought, memory.since);
  if (world.now - memory.since < (isTrap ? TRAP_LASTS : LISTENING)) return 'running';
  delete memory.since;
  delete memory.vent;
  memory.visited = visited + 1;
  return memory.visited < VENTS_IN_A_SWEEP ? 'running' : 'success';
}

export const ventNodes: Catalogue = {
  'is-backstage': condition({
    about: 'It is in the vent network.',
    holds: ({ self }) => self.backstage,
  }),
  'is-in-vent': condition({
    about: "It, its target or `both` are in a vent's mouth.",
    options: { who: word(['self', 'target', 'both']).default('self') },
    holds: ({ world, self, target }, { who }) =>
      (who === 'target' || isVent(world, self)) && (who === 'self' || (target !== undefined && isVent(world, target))),
  }),
  'has-vent-close-to-alien': condition({
    about: `A vent that it can lock is within ${CLOSE_TO_A_VENT} steps of it.`,
    options: { lockReason },
    holds: (thought, values) => wayIn(thought, values.lockReason, CLOSE_TO_A_VENT) !== undefined,
  }),
  'has-vent-close-to-player': condition({
    about: `A vent that it can lock is within ${CLOSE_TO_A_VENT} cells of the driven body.`,
    options: { lockReason },
    holds: (thought, values) => {
      const player = drivenBody(thought.world);
      const vent = player && wayOut(thought, values.lockReason, player);
      return player !== undefined && vent !== undefined && stepsBetween(vent, player) <= CLOSE_TO_A_VENT;
    },
  }),
  'has-killtrap': condition({
    about: 'A vent near the target, or with none near its search area, is free for a killtrap.',
    holds: (thought) => trapVent(thought) !== undefined,
  }),
  'lock-best-vents': decorator({
    about:
      'While the child runs, holds a vent to go in by and another by what it last sensed, which moves with the same ' +
      "`lockReason` then use. For `flank` that is behind the target's back. Fails if there is no such pair.",
    options: { lockReason },
    run: (thought, { lockReason: reason }, child, memory) => {
      const needsWayIn = !thought.self.backstage;
      const entry = needsWayIn ? keepVent(thought, memory, 'in', reason, () => wayIn(thought, reason)) : undefined;
      const exit = keepVent(thought, memory, 'out', reason, () => {
        const place = destinationOf(thought, reason) ?? searchArea(thought);
        return wayOut(thought, reason, place, entry);
      });
      if (exit === undefined || (needsWayIn && entry === undefined)) return 'failure';
      const held = thought.claims.length;
      if (entry !== undefined) reserveEnd(thought, 'in', entry, reason);
      reserveEnd(thought, 'out', exit, reason);
      const status = child();
      if (status !== 'running') thought.claims.length = held;
      return status;
    },
  }),
  'move-to-backstage-via-vent-closest-to-alien': action({
    about: 'Locks the nearest free vent, runs to it through anyone in the way, and climbs in.',
    classes: ['alien'],
    options: { lockReason },
    run: (thought, { lockReason: reason }, memory) => {
      if (thought.self.backstage) return 'success';
      const vent =
        reservedEnd(thought, 'in', reason) ?? keepVent(thought, memory, 'vent', reason, () => wayIn(thought, reason));
      if (vent === undefined) return 'failure';
      const status = barge(thought, vent);
      if (status === 'running') lockVent(thought, vent, reason);
      if (status === 'success') climbIn(thought);
      return status;
    },
  }),
  'move-to-frontstage-via-vent-closest-to-player': action({
    about: 'Locks the free vent nearest the driven body, travels there, rattles it and drops out.',
    classes: ['alien'],
    options: { lockReason },
    run: (thought, { lockReason: reason }, memory) => {
      const { world, self } = thought;
      if (!self.backstage) return 'success';
      const choose = (): Cell | undefined => wayOut(thought, reason, drivenBody(world) ?? self);
      const vent = reservedEnd(thought, 'out', reason) ?? keepVent(thought, memory, 'vent', reason, choose);
      if (vent === undefined) return 'failure';
      const hasArrived = crawl(thought, vent, HASTE.closing) === 'success';
      if (!hasArrived || memory.dropsAt === undefined) memory.dropsAt = world.now + WARNING;
      if (world.now >= memory.dropsAt) return dropOut(thought) ? 'success' : 'failure';
      if (hasArrived) sound(thought, 'rattle');
      lockVent(thought, vent, reason);
      return 'running';
    },
  }),
  'backstage-area-sweep': action({
    about:
      'Travels to a few vents of its search area, audible from below. With `killtraps` it waits at the first to grab, ' +
      'and drips.',
    classes: ['alien'],
    shutdown: 'expedient',
    options: { killtraps: yesOrNo },
    run: (thought, { killtraps }, memory) => sweep(thought, killtraps, memory),
  }),
  'backstage-alien-response': action({
    about:
      'Looks up, calls out one of its `heard-backstage` shouts, and backs away from the nearest vent for a few seconds.',
    classes: ['human'],
    run: (thought, _values, memory) => {
      const { world, self } = thought;
      if (isEntering(memory)) {
        display(world, self, 'looked-up');
        shoutAbout(thought, 'heard-backstage');
      }
      memory.until ??= world.now + COWERING;
      const vent = least(ventsOf(world), (each) => squaredDistance(each, self));
      if (vent !== undefined) backAway(thought, vent, 'slowest');
      return world.now < memory.until ? 'running' : 'success';
    },
  }),
};
