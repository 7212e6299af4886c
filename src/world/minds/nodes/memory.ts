import { ticks } from '../../time.ts';
import { THRESHOLDS } from '../mind.ts';
import { type Catalogue, condition, decorator, instant, isEntering, type Thought } from '../node.ts';
import { name, seconds, threshold, word, yesOrNo } from '../options.ts';

const timerOptions = { timer: name, seconds, onlyExtend: yesOrNo };
const gauge = word(['retreat', 'stun']);

function startTimer({ world, mind }: Thought, values: { timer: string; seconds: number; onlyExtend: boolean }): void {
  const end = world.now + ticks(values.seconds);
  mind.timers[values.timer] = values.onlyExtend ? Math.max(end, mind.timers[values.timer] ?? 0) : end;
}

export const memoryNodes: Catalogue = {
  'start-timer': instant({
    about: 'Starts the timer. With `onlyExtend` it never shortens one that is running.',
    options: timerOptions,
    run: startTimer,
  }),
  'start-timer-random': instant({
    about: 'Starts the timer for a random time in that range.',
    options: { timer: name, min: seconds, max: seconds },
    run: (thought, { timer, min, max }) =>
      startTimer(thought, { timer, seconds: min + (max - min) * thought.world.random.getUniform(), onlyExtend: false }),
  }),
  timer: decorator({
    about: 'Starts the timer on entering the child.',
    options: timerOptions,
    run: (thought, values, child, memory) => {
      if (isEntering(memory)) startTimer(thought, values);
      return child();
    },
  }),
  'expire-timer': instant({
    about: 'Makes the timer expired.',
    options: { timer: name },
    run: ({ mind }, { timer }) => {
      delete mind.timers[timer];
    },
  }),
  'timer-expired': condition({
    about: 'That timer has run out, or was never started.',
    options: { timer: name },
    holds: ({ world, mind }, { timer }) => (mind.timers[timer] ?? 0) <= world.now,
  }),
  'set-logic-character-flags': instant({
    about: 'Sets or clears a lasting flag.',
    options: { flag: name, value: yesOrNo.default(true) },
    run: ({ mind }, { flag, value }) => {
      mind.flags[flag] = value;
    },
  }),
  'logic-character-flags': condition({
    about: "That lasting flag is set. A foe's phases set theirs.",
    options: { flag: name },
    holds: ({ mind }, { flag }) => mind.flags[flag] === true,
  }),
  'set-gauge-amount': instant({
    about: "Sets the gauge to a threshold's level, or with `atLeast` only raises it to that.",
    options: { gauge, amount: threshold, atLeast: yesOrNo },
    run: ({ mind }, { gauge: which, amount, atLeast }) => {
      mind.gauges[which] = Math.max(THRESHOLDS[amount], atLeast ? mind.gauges[which] : 0);
    },
  }),
  'is-gauge-amount-above': condition({
    about: 'The gauge is above that threshold. Wounds fill both; `retreat` drains slowly and `stun` fast.',
    options: { gauge, amount: threshold },
    holds: ({ mind }, { gauge: which, amount }) => mind.gauges[which] > THRESHOLDS[amount],
  }),
};
