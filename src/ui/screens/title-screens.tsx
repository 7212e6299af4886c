import { type ReactElement, useState } from 'react';
import { useShell } from '../hooks.ts';
import { MENU_HINTS, Menu, type MenuEntry } from '../parts/frames.tsx';
import { Row } from '../parts/text.tsx';
import type { Shell } from '../session/shell.ts';
import { theme } from '../theme.ts';
import { fit } from '../wording/fitting.ts';
import { TitleFrame } from './title-frame.tsx';

function open(shell: Shell, slot: string): void {
  const answer = shell.options.storage.open(slot);
  if (answer.ok) shell.play(answer.run);
  else shell.tell('Not loaded', answer.message);
}

export function TitleScreen(): ReactElement {
  const shell = useShell();
  const [slots] = useState(() => shell.options.storage.slots(false));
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
  const [slots] = useState(() => shell.options.storage.slots(true));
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
