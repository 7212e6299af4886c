import { type ReactElement, useState } from 'react';
import { useKeys, useSelection, useShell } from '../hooks.ts';
import { Choice, Row } from '../parts/text.tsx';
import { RUN_CHOICES } from '../session/preferences.ts';
import type { Choices } from '../session/storage.ts';
import { theme } from '../theme.ts';
import { READER_PACE } from '../wording/setting-words.ts';
import { PairScreen } from './pair-screen.tsx';
import { TitleFrame } from './title-frame.tsx';

const DIFFICULTIES = RUN_CHOICES.difficulty;

const ABOUT = {
  turn: 'The world waits for each key. Nothing needs fast hands.',
  easy: 'Foes are frailer and hit softly.',
  normal: 'Standing in the wrong place will cost you.',
  hard: 'Foes are tougher and hit harder.',
};

export function NewGameScreen(): ReactElement {
  const shell = useShell();
  const { storage } = shell.options;
  const [starters] = useState(() => storage.starters?.() ?? []);
  const { pace = storage.defaults.pace, difficulty = storage.defaults.difficulty } = shell.preferences;
  const [choices, setChoices] = useState<Choices>({ ...storage.defaults, pace, difficulty });
  const [isPairing, setPairing] = useState(false);
  const begin = (pair?: string[]): void => {
    if (choices.pace !== pace || choices.difficulty !== difficulty)
      shell.prefer({ pace: choices.pace, difficulty: choices.difficulty });
    shell.play(storage.begin({ ...choices, ...(pair && { pair }) }));
  };
  if (isPairing) return <PairScreen members={starters} onChosen={begin} onBack={() => setPairing(false)} />;
  const onDone = (): void => (starters.length === 0 ? begin() : setPairing(true));
  return <RunChoices choices={choices} setChoices={setChoices} onDone={onDone} />;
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
  const selection = useSelection(4);
  const { difficulty, seed } = choices;
  const { screenReader } = shell.preferences;
  const pace = screenReader ? 'turn' : choices.pace;
  useKeys((key) => {
    const by = { east: 1, west: 2 }[key.action as string];
    const digits = String(seed ?? '');
    if (key.isConfirm) onDone();
    else if (key.isBack) shell.go({ type: 'back' });
    else if (/^\d$/.test(key.name) || key.name === 'backspace') {
      const typed = key.name === 'backspace' ? digits.slice(0, -1) : (digits + key.name).slice(0, 12);
      setChoices({ ...choices, seed: typed === '' ? undefined : Number(typed) });
      selection.select(2);
    } else if (by === undefined) selection.moveBy(key);
    else if (selection.index === 0 && screenReader) shell.tell('Not now', READER_PACE);
    else if (selection.index === 0) setChoices({ ...choices, pace: pace === 'real' ? 'turn' : 'real' });
    else if (selection.index === 1)
      setChoices({ ...choices, difficulty: DIFFICULTIES[(DIFFICULTIES.indexOf(difficulty) + by) % 3] ?? difficulty });
  });
  const aboutPace =
    pace === 'real' ? `The world moves by itself, and ${shell.keys.keyOf('pause')} pauses it.` : ABOUT.turn;
  const rows = [
    `Pace        ‹ ${pace === 'real' ? 'real time' : 'turns'} ›`,
    `Difficulty  ‹ ${difficulty} ›`,
    `Seed        ${seed ?? 'any'}`,
    'Begin',
  ];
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
        <Choice key={row.slice(0, 4)} isChosen={index === selection.index} width={30}>
          {row}
        </Choice>
      ))}
      <Row />
      <Row colour={theme.quiet}>
        {[aboutPace, ABOUT[difficulty], 'Type a number to play a known seed.', ''][selection.index]}
      </Row>
    </TitleFrame>
  );
}
