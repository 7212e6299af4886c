import { type ReactElement, useState } from 'react';
import { useKeys, useSelection, useShell } from '../hooks.ts';
import { Choice, Row } from '../parts/text.tsx';
import { RUN_CHOICES } from '../session/preferences.ts';
import type { Shell } from '../session/shell.ts';
import type { Choices, Unlocked } from '../session/storage.ts';
import { theme } from '../theme.ts';
import { READER_PACE } from '../wording/setting-words.ts';
import { PairScreen } from './pair-screen.tsx';
import { TitleFrame } from './title-frame.tsx';

const ABOUT = {
  turn: 'The world waits for each key. Nothing needs fast hands.',
  easy: 'Foes are frailer and hit softly.',
  normal: 'Standing in the wrong place will cost you.',
  hard: 'Foes are tougher and hit harder.',
  story: 'A wipe costs nothing. There are no wounds, and no alarm.',
  expedition: 'Three wakes, wounds that last, an alarm, and little to spare.',
  ironman: 'As an expedition, but the first wipe ends the run.',
};

export function NewGameScreen(): ReactElement {
  const shell = useShell();
  const { storage } = shell.options;
  const [starters] = useState(() => storage.starters?.());
  const { defaults } = storage;
  const {
    pace = defaults.pace,
    difficulty = defaults.difficulty,
    stakes = defaults.stakes ?? 'expedition',
  } = shell.preferences;
  const [choices, setChoices] = useState<Choices>({ ...defaults, pace, difficulty, stakes });
  const [isPairing, setPairing] = useState(false);
  const begin = (pair?: string[]): void => {
    if (choices.pace !== pace || choices.difficulty !== difficulty)
      shell.prefer({ pace: choices.pace, difficulty: choices.difficulty });
    if (choices.stakes !== stakes) shell.prefer({ stakes: choices.stakes ?? stakes });
    shell.play(storage.begin({ ...choices, ...(pair && { pair }) }));
  };
  if (isPairing && starters) return <PairScreen {...starters} onChosen={begin} onBack={() => setPairing(false)} />;
  const onDone = (): void => (starters === undefined ? begin() : setPairing(true));
  return <RunChoices choices={choices} setChoices={setChoices} onDone={onDone} />;
}

/** One line of the form. */
interface Field {
  label: string;
  value: string;
  about: string;
  /** With none, it is typed. */
  turn?(by: 1 | -1): void;
}

function nextOf<Value>(values: readonly Value[], value: Value, by: 1 | -1): Value {
  return values.at((values.indexOf(value) + by) % values.length) as Value;
}

function fieldsOf(
  shell: Shell,
  { shortcut: hasShortcut, ranks }: Unlocked,
  choices: Choices,
  change: (change: Partial<Choices>) => void,
): Field[] {
  const { difficulty, stakes = 'expedition', rank = 0, shortcut = false, seed } = choices;
  const { screenReader } = shell.preferences;
  const pace = screenReader ? 'turn' : choices.pace;
  const fields: (Field | false)[] = [
    {
      label: 'Pace',
      value: pace === 'real' ? 'real time' : 'turns',
      about: pace === 'real' ? `The world moves by itself, and ${shell.keys.keyOf('pause')} pauses it.` : ABOUT.turn,
      turn: (by) =>
        screenReader ? shell.tell('Not now', READER_PACE) : change({ pace: nextOf(RUN_CHOICES.pace, pace, by) }),
    },
    {
      label: 'Difficulty',
      value: difficulty,
      about: ABOUT[difficulty],
      turn: (by) => change({ difficulty: nextOf(RUN_CHOICES.difficulty, difficulty, by) }),
    },
    {
      label: 'Stakes',
      value: stakes,
      about: ABOUT[stakes],
      turn: (by) => change({ stakes: nextOf(RUN_CHOICES.stakes, stakes, by) }),
    },
    hasShortcut && {
      label: 'Start',
      value: shortcut ? 'at the hatch' : 'in town',
      about: shortcut ? "Draft a party, with the town's errands done." : 'Meet the town, and whoever waits there.',
      turn: () => change({ shortcut: !shortcut }),
    },
    ranks.length > 0 && {
      label: 'Rank',
      value: String(rank),
      about:
        ranks.find((each) => each.rank === rank)?.about ??
        'Each rank adds a rule to those before it. A win opens the next.',
      turn: (by) => change({ rank: nextOf([0, ...ranks.map((each) => each.rank)], rank, by) }),
    },
    { label: 'Seed', value: String(seed ?? 'any'), about: 'Type a number to play a known seed.' },
  ];
  return fields.filter((field) => field !== false);
}

function RunChoices({
  choices,
  setChoices,
  onDone,
}: {
  choices: Choices;
  setChoices(choices: Choices): void;
  onDone(): void;
}): ReactElement {
  const shell = useShell();
  const [unlocked] = useState(() => shell.options.storage.unlocked?.() ?? { shortcut: false, ranks: [] });
  const fields = fieldsOf(shell, unlocked, choices, (change) => setChoices({ ...choices, ...change }));
  const selection = useSelection(fields.length + 1);
  const chosen = fields[selection.index];
  useKeys((key) => {
    const digits = String(choices.seed ?? '');
    if (key.isConfirm) onDone();
    else if (key.isBack) shell.go({ type: 'back' });
    else if (/^\d$/.test(key.name) || key.name === 'backspace') {
      const typed = key.name === 'backspace' ? digits.slice(0, -1) : (digits + key.name).slice(0, 12);
      setChoices({ ...choices, seed: typed === '' ? undefined : Number(typed) });
      selection.select(fields.length - 1);
    } else if (key.action === 'east' || key.action === 'west') chosen?.turn?.(key.action === 'east' ? 1 : -1);
    else selection.moveBy(key);
  });
  const rows = [...fields.map(({ label, value, turn }) => label.padEnd(12) + (turn ? `‹ ${value} ›` : value)), 'Begin'];
  return (
    <TitleFrame
      hints={[
        ['↑↓', 'move'],
        ['←→', 'change'],
        ['Enter', 'begin'],
        ['Esc', 'back'],
      ]}
    >
      {rows.map((row, index) => (
        <Choice key={row.slice(0, 5)} isChosen={index === selection.index} width={30}>
          {row}
        </Choice>
      ))}
      <Row />
      <Row colour={theme.quiet}>{chosen?.about}</Row>
    </TitleFrame>
  );
}
