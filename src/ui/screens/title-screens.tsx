import { Box, Text } from 'ink';
import { type ReactElement, type ReactNode, useState } from 'react';
import { mix, toHex } from '../colour.ts';
import { useKeys, useSelection, useShell, useShellView } from '../hooks.ts';
import type { Hint } from '../input/bindings.ts';
import { Lanterns } from '../map/lanterns.tsx';
import { MENU_HINTS, Menu, type MenuEntry } from '../parts/frames.tsx';
import { Choice, fit, Hints, Row } from '../parts/text.tsx';
import type { Shell } from '../session/shell.ts';
import type { Choices } from '../session/storage.ts';
import { theme } from '../theme.ts';
import { PairScreen } from './pair-screen.tsx';

const LOGO = [
  '▄████▄  ██████  █████▄  ██████  ██████  ██████',
  '██▄▄    ██      ██  ██    ██    ██        ██  ',
  ' ▀▀██▄  ████    █████▀    ██    ████      ██  ',
  '▄▄  ██  ██      ██        ██    ██        ██  ',
  '▀████▀  ██████  ██        ██    ██████    ██  ',
];

const LANTERNS = ['#f0e070', '#ff8a5c', '#b8e06a', '#d8a8ff', '#8fb8ff', '#7fe0c0', '#ffffff'];

function TitleFrame({ hints, children }: { hints: Hint[]; children: ReactNode }): ReactElement {
  const { columns, rows } = useShellView(({ size }) => size);
  return (
    <Box width={columns} height={rows} flexDirection="column">
      <Box position="absolute">
        <Lanterns width={columns} height={rows - 1} />
      </Box>
      <Box flexGrow={1} flexDirection="column" alignItems="center" justifyContent="center">
        {LOGO.map((row, index) => (
          <Text key={row} color={toHex(mix(0xffe0a0, 0xe06838, index / (LOGO.length - 1)))}>
            {row}
          </Text>
        ))}
        <Box marginY={1} gap={3}>
          {LANTERNS.map((colour, index) => (
            <Text key={colour} color={colour} bold>
              {index === LANTERNS.length - 1 ? '@' : '●'}
            </Text>
          ))}
        </Box>
        <Text color={theme.quiet}>Septet. Something under Landfall has woken. Seven go down.</Text>
        <Box marginTop={1} height={9} flexDirection="column" alignItems="center">
          {children}
        </Box>
      </Box>
      <Hints hints={hints} width={columns} />
    </Box>
  );
}

function open(shell: Shell, slot: string): void {
  const answer = shell.options.storage.open(slot);
  if (answer.ok) shell.play(answer.run);
  else shell.tell('Not loaded', answer.message);
}

export function TitleScreen(): ReactElement {
  const shell = useShell();
  const [slots] = useState(() => shell.options.storage.slots());
  const latest = slots.find(({ isOver }) => !isOver);
  const entries: MenuEntry[] = [
    ...(latest === undefined ? [] : [{ label: 'Continue', choose: () => open(shell, latest.slot) }]),
    { label: 'New game', choose: () => shell.go({ type: 'new' }) },
    ...(slots.length === 0 ? [] : [{ label: 'Load', choose: () => shell.go({ type: 'load' }) }]),
    { label: 'Settings', choose: () => shell.go({ type: 'open.settings' }) },
    { label: 'Past runs', choose: () => shell.go({ type: 'past' }) },
    { label: 'Quit', choose: () => shell.options.onQuit?.() },
  ];
  return (
    <TitleFrame hints={MENU_HINTS.slice(0, 2)}>
      <Menu entries={entries} width={16} onBack={() => {}} />
      <Row />
      <Row colour={theme.faint}>{latest?.about}</Row>
    </TitleFrame>
  );
}

export function LoadScreen(): ReactElement {
  const shell = useShell();
  const [slots] = useState(() => shell.options.storage.slots());
  const entries = slots.map(({ slot, about }) => ({
    label: `${fit(slot, 14)} ${about}`,
    choose: () => open(shell, slot),
  }));
  return (
    <TitleFrame hints={MENU_HINTS}>
      <Menu entries={entries} width={76} height={9} onBack={() => shell.go({ type: 'back' })} />
    </TitleFrame>
  );
}

const DIFFICULTIES = ['easy', 'normal', 'hard'] as const;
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
  const [choices, setChoices] = useState(storage.defaults);
  const [isPairing, setPairing] = useState(false);
  const begin = (pair?: string[]): void => shell.play(storage.begin({ ...choices, ...(pair && { pair }) }));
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
  const { pace, difficulty, seed } = choices;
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
