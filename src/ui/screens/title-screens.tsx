import { type ReactElement, useState } from 'react';
import type { MenuKey } from '../hooks.ts';
import { useShell } from '../hooks.ts';
import { MENU_HINTS, Menu, type MenuEntry } from '../parts/frames.tsx';
import { Row } from '../parts/text.tsx';
import { playOpened } from '../session/saving.ts';
import type { SlotSummary } from '../session/storage.ts';
import { theme } from '../theme.ts';
import { fit } from '../wording/fitting.ts';
import { TitleFrame } from './title-frame.tsx';

/** The saves on offer. They are read again after a refusal, since a damaged one has then given way to the one before. */
function useSlots(): { slots: SlotSummary[]; open(slot: string): void; remove(slot: string): void } {
  const shell = useShell();
  const { storage } = shell.options;
  const [slots, setSlots] = useState(() => storage.slots());
  const open = (slot: string): void => {
    const answer = storage.open(slot);
    if (!answer.ok) setSlots(storage.slots());
    playOpened(shell, answer, (terms) => storage.open(slot, terms));
  };
  const remove = (slot: string): void => {
    const answer = storage.remove(slot);
    if (!answer.ok) shell.tell('Not deleted', answer.message);
    setSlots(storage.slots());
  };
  return { slots, open, remove };
}

export function TitleScreen(): ReactElement {
  const shell = useShell();
  const { slots, open } = useSlots();
  const latest = slots.find(({ isOver }) => !isOver);
  const entries: MenuEntry[] = [
    ...(latest === undefined ? [] : [{ label: 'Continue', choose: () => open(latest.slot) }]),
    { label: 'New game', choose: () => shell.go({ type: 'new' }) },
    ...(slots.length === 0 ? [] : [{ label: 'Load', choose: () => shell.go({ type: 'load' }) }]),

    { label: 'Settings', choose: () => shell.go({ type: 'open.settings' }) },
    { label: 'Past runs', choose: () => shell.go({ type: 'past' }) },
    { label: 'Trials', choose: () => shell.go({ type: 'trials' }) },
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
  const { slots, open, remove } = useSlots();
  const onKey = ({ name }: MenuKey, index: number): void => {
    const chosen = slots[index];
    if (chosen === undefined || !['x', 'delete'].includes(name)) return;
    shell.ask({
      title: `Delete "${chosen.slot}"?`,
      text: chosen.about,
      answers: [{ label: 'Keep it' }, { label: 'Delete it for good', choose: () => remove(chosen.slot) }],
    });
  };
  const entries = slots.map(({ slot, about }) => ({
    label: `${fit(slot, 14)} ${about}`,
    choose: () => open(slot),
  }));
  return (
    <TitleFrame hints={MENU_HINTS.toSpliced(2, 0, ['X', 'delete'])}>
      <Menu entries={entries} width={76} height={9} onKey={onKey} onBack={() => shell.go({ type: 'back' })} />
    </TitleFrame>
  );
}
