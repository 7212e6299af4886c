import { type ReactElement, useState } from 'react';
import { switchesOf } from '../../world/minds/switches.ts';
import { useSession } from '../hooks.ts';
import { Floating, Menu, Panel } from '../parts/frames.tsx';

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
