import { face } from '../../bodies/movement.ts';
import { creatureOf } from '../../bodies/stats.ts';
import { most } from '../../choose.ts';
import { cellOf, stepsBetween } from '../../grid/geometry.ts';
import { NEVER, TICKS_PER_SECOND, ticks } from '../../time.ts';
import { hearOfSearch } from '../backstage/director.ts';
import { whileClaiming } from '../claims.ts';
import { walk } from '../legs.ts';
import type { Mind, MindEvent, Reading } from '../mind.ts';
import { action, type Catalogue, condition, decorator, instant, type Thought } from '../node.ts';
import { seconds, speed, yesOrNo } from '../options.ts';
import { readingsOf } from '../senses.ts';
import { matesOf } from '../social/errands.ts';
import { openSearch, SHARING_THE_SEARCH, searchRound } from '../social/searching.ts';
import { remark } from '../social/speech.ts';

/** A stimulus this near to the last, and this soon after it, is the same suspicion. */
const SAME_SUSPICION = { cells: 2, seconds: 6 };
/** It does not give up on an enemy that it has sensed as lately as this. */
const STILL_WARM_SECONDS = 3;

const latestReading = (mind: Mind): Reading | undefined => most(readingsOf(mind, 'combined'), ({ at }) => at);

const happenedWithin = ({ world, mind }: Thought, event: MindEvent, within: number): boolean =>
  world.now - (mind.events[event] ?? NEVER) <= ticks(within);

function standDown(thought: Thought): void {
  const { world, self, mind } = thought;
  mind.events.searched = world.now;
  if (mind.social.search !== null) mind.social.search.done = true;
  if (happenedWithin(thought, 'sensed-target', STILL_WARM_SECONDS)) return;
  mind.lastSensed = null;
  mind.alertness = creatureOf(world.content, self).alertness;
  self.aggro = {};
  self.drawn = false;
  const isLast = matesOf(thought).every((mate) => !mate.mind?.claims.includes(SHARING_THE_SEARCH));
  if (!isLast) return;
  remark(world, self, (remarks) => remarks.standDown);
  hearOfSearch(world, mind.social.search ?? self);
}

export const searchingNodes: Catalogue = {
  'suspect-target-response': action({
    about: 'Stops, shows `?`, turns to the faint stimulus, and takes a few steps toward it.',
    shutdown: 'expedient',
    run: (thought, _values, memory) => {
      const { world, self, mind } = thought;
      const faint = latestReading(mind);
      if (faint === undefined) return 'failure';
      mind.awareness = 'suspicious';
      memory.since ??= world.now;
      const elapsed = world.now - memory.since;
      face(self, faint);
      if (elapsed > TICKS_PER_SECOND) walk(thought, faint, 'slowest', 1);
      if (elapsed < 2.5 * TICKS_PER_SECOND) return 'running';
      mind.events['suspect-response'] = world.now;
      mind.social.suspected = cellOf(faint);
      return 'success';
    },
  }),
  'finished-moving-after-suspicion': condition({
    about: 'It has made its move toward the present suspicion.',
    holds: (thought) => {
      const { suspected } = thought.mind.social;
      const faint = latestReading(thought.mind);
      if (suspected === null || faint === undefined || stepsBetween(suspected, faint) > SAME_SUSPICION.cells)
        return false;
      return faint.at - (thought.mind.events['suspect-response'] ?? NEVER) <= ticks(SAME_SUSPICION.seconds);
    },
  }),
  'finished-moving-after-suspicion-in-set-time': condition({
    about: 'It made its move toward a suspicion within that time.',
    options: { seconds },
    holds: (thought, values) => happenedWithin(thought, 'suspect-response', values.seconds),
  }),
  'move-to-most-recent-sensed-position': action({
    about: 'Walks to where it last sensed the target, weapon up if `aimed`. A search may then begin there.',
    options: { speed, aimed: yesOrNo },
    run: (thought, values) => {
      const { lastSensed, social } = thought.mind;
      if (lastSensed === null) return 'failure';
      thought.self.drawn ||= values.aimed;
      if (social.checkedSighting < lastSensed.at) social.search = searchRound(thought, lastSensed);
      const status = walk(thought, lastSensed, values.speed, 1);
      if (status !== 'running') social.checkedSighting = lastSensed.at;
      return status;
    },
  }),
  'searched-most-recent-sensed-position': condition({
    about: 'It has already been to where it last sensed the target, or has found the way there shut.',
    holds: ({ mind: { lastSensed, social } }) => lastSensed !== null && social.checkedSighting >= lastSensed.at,
  }),
  'allowed-to-search': condition({
    about: 'It has lost someone whom it has not yet searched for, and is not withdrawing.',
    holds: (thought) => {
      const { lastSensed, events, withdrawal } = thought.mind;
      const hasCause = openSearch(thought) !== undefined || (lastSensed?.at ?? NEVER) > (events.searched ?? NEVER);
      return hasCause && withdrawal === 'not';
    },
  }),
  'last-time-searched-within-time': condition({
    about: 'It finished a search within that time.',
    options: { seconds },
    holds: (thought, values) => happenedWithin(thought, 'searched', values.seconds),
  }),
  'squad-search': decorator({
    about: "While the child runs, it takes a share of its squad's search, so that no two search the same cells.",
    run: (thought, _values, child) => whileClaiming(thought, SHARING_THE_SEARCH, child),
  }),
  'done-systematic-search': instant({
    about: 'Ends its part of a search and stands down. The last of a squad calls it off, which the director hears.',
    classes: ['human', 'android'],
    run: standDown,
  }),
};
