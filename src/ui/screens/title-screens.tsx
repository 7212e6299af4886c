import { type ReactElement, useState } from 'react';
import { useShell } from '../hooks.ts';
import { MENU_HINTS, Menu, type MenuEntry } from '../parts/frames.tsx';
import { Row } from '../parts/text.tsx';
import type { Storage } from '../session/storage.ts';
import { theme } from '../theme.ts';
import { fit } from '../wording/fitting.ts';
import { TitleFrame } from './title-frame.tsx';

/** The saves on offer. They are read again after a refusal, since a damaged one has then given way to the one before. */
function useSlots(isChecked: boolean): { slots: ReturnType<Storage['slots']>; open(slot: string): void } {
  const shell = useShell();
  const { storage } = shell.options;
  const [slots, setSlots] = useState(() => storage.slots(isChecked));
  const open = (slot: string): void => {
    const answer = storage.open(slot);
    if (answer.ok) shell.play(answer.run);
    else {
      setSlots(storage.slots(isChecked));
      shell.tell('Not loaded', answer.message);
    }
  };
  return { slots, open };
}

export function TitleScreen(): ReactElement {
  const shell = useShell();
  const { slots, open } = useSlots(false);
  const latest = slots.find(({ isOver }) => !isOver);
  const entries: MenuEntry[] = [
    ...(latest === undefined ? [] : [{ label: 'Continue', choose: () => open(latest.slot) }]),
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
  const { slots, open } = useSlots(true);
  const entries = slots.map(({ slot, about }) => ({
    label: `${fit(slot, 14)} ${about}`,
    choose: () => open(slot),
  }));
  return (
    <TitleFrame hints={MENU_HINTS}>
      <Menu entries={entries} width={76} height={9} onBack={() => shell.go({ type: 'back' })} />
    </TitleFrame>
  );
}
