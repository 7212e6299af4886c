import type { ReactElement } from 'react';
import { useState } from 'react';
import { switchesOf } from '../../world/minds/inspecting.ts';
import { useSession, useShell } from '../hooks.ts';
import { Floating, Menu, Panel } from '../parts/frames.tsx';
import { READER_PACE } from '../wording/setting-words.ts';

/** What Esc opens over a held game. */
export function GameMenu(): ReactElement {
  const session = useSession();
  const shell = useShell();
  const back = (): void => shell.go({ type: 'back' });
  const changePace = (): void => {
    if (session.hasCompany) shell.tell('Not now', 'The pace is real time while anyone is connected.');
    else if (shell.preferences.screenReader) shell.tell('Not now', READER_PACE);
    else session.chosenPace = session.pace === 'real' ? 'turn' : 'real';
  };
  const leave = (): void => {
    const answer = session.autosave();
    if (answer.ok) shell.go({ type: 'leave' });
    else shell.tell('Not saved', answer.message);
  };
  const visitorEntries = [
    { label: 'Resume', choose: back },
    { label: 'Choose another member', choose: () => shell.go({ type: 'leave' }) },
    { label: 'Settings', choose: () => shell.go({ type: 'open.settings' }) },
    { label: 'Help', choose: () => shell.go({ type: 'open.help' }) },
    { label: 'Leave the game', choose: () => shell.options.onQuit?.() },
  ];
  const entries = [
    { label: 'Resume', choose: back },
    ...(shell.shared === null ? [] : [{ label: 'Invite friends', choose: () => shell.shared?.invite() }]),
    ...(shell.inspectorAddress === null ? [] : [{ label: 'Inspector address', choose: () => shell.tellOfInspector() }]),
    {
      label: `Pace: ${session.pace === 'real' ? 'real time' : 'turns'}`,
      isGreyed: session.hasCompany,
      choose: changePace,
    },
    ...(shell.options.audience === 'developer'
      ? [{ label: 'Debug switches', choose: () => shell.go({ type: 'open.debug' }) }]
      : []),
    ...(session.game.world.isAtRisk ? [] : [{ label: 'Save as…', choose: () => shell.go({ type: 'open.saveAs' }) }]),
    { label: 'Settings', choose: () => shell.go({ type: 'open.settings' }) },
    { label: 'Help', choose: () => shell.go({ type: 'open.help' }) },
    { label: 'Save and go to the title', choose: leave },
    { label: 'Save and quit', choose: () => shell.options.onQuit?.() },
  ];
  return (
    <Floating>
      <Panel title={`Menu · seed ${session.game.world.state.seed}`}>
        <Menu entries={session.isVisitor ? visitorEntries : entries} width={30} onBack={back} />
      </Panel>
    </Floating>
  );
}

/** The switches that trees declare, under `--dev`. */
export function DebugMenu(): ReactElement {
  const session = useSession();
  const { world } = session.game;
  const [switches, setSwitches] = useState(() => switchesOf(world));
  const back = (): void => session.shell.go({ type: 'back' });
  const entries = Object.entries(switches).map(([text, isOn]) => ({
    label: `[${isOn ? 'x' : ' '}] ${text}`,
    choose: () => {
      session.perform({ type: 'debug', text });
      setSwitches(switchesOf(world));
    },
  }));
  return (
    <Floating>
      <Panel title="Debug switches">
        <Menu entries={[...entries, { label: 'Back', choose: back }]} width={36} onBack={back} />
      </Panel>
    </Floating>
  );
}
