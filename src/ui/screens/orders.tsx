import { type ReactElement, useState } from 'react';
import { escortNamed, escortsOf } from '../../game/companions/escorts.ts';
import type { OrderMode } from '../../world/companions/steering.ts';
import type { Cell } from '../../world/grid/geometry.ts';
import { useSession, useShell } from '../hooks.ts';
import { Floating, Menu, Panel } from '../parts/frames.tsx';
import { column, fit } from '../wording/fitting.ts';
import { briefIntentOf, intentOf } from '../wording/intent-words.ts';
import { identify } from '../wording/names.ts';
import { Pointer } from './pointing.tsx';

/** Gives follow, hold or move to one companion or to all, with a cell cursor for move. */
export function Orders(): ReactElement {
  const session = useSession();
  const shell = useShell();
  const { game, party } = session;
  const [who, setWho] = useState<string | null>(null);
  const [isPointing, setPointing] = useState(false);
  const give = (mode: OrderMode, target?: Cell): void => {
    const answer = session.attempt(
      { type: 'order', who: who ?? 'all', mode, ...(target && { target }) },
      'Not ordered',
    );
    if (answer.ok) shell.go({ type: 'back' });
  };
  const stopPointing = (): void => {
    session.pointer = null;
    setPointing(false);
  };
  if (isPointing) return <Pointer onConfirm={(cell) => give('move', cell)} onBack={stopPointing} />;

  const followers = [...party.bodies, ...escortsOf(game)].filter((body) => body !== session.body);
  const takeOver = (member: string): void => {
    if (session.attempt({ type: 'switch.to', member }).ok) shell.go({ type: 'back' });
  };
  const openGambits = (): void => {
    session.chosenMember = followers[0]?.id ?? null;
    shell.go({ type: 'open.gambits' });
  };
  const people = [
    { label: 'Everyone', choose: () => setWho('all') },
    ...followers.map((body) => ({
      label: `${column(identify(game, body.id).name, 10)}${fit(game.companions.get(body.id)?.state.mode ?? '', 8)}${briefIntentOf(game, body, session.seat)}`,
      note: intentOf(game, body, session.seat),
      choose: () => setWho(body.id),
    })),
    { label: 'Gambits: whom to heal, what to attack, and when…', choose: openGambits },
    {
      label: `Wanderers, guests and mode (${party.mode})…`,
      choose: () => shell.go({ type: 'open.wanderers' }),
    },
  ];
  const orders = [
    { label: 'Follow   keep with the leader', choose: () => give('follow') },
    { label: 'Hold     stay, and fight only what is in reach', choose: () => give('hold') },
    { label: 'Move     walk to a cell, then hold', choose: () => setPointing(true) },

    ...(who !== null && escortNamed(game, who)
      ? [{ label: 'Lead     walk them yourself, until you switch', choose: () => takeOver(who) }]
      : []),
  ];
  return (
    <Floating>
      <Panel title={who === null ? 'Orders' : `Orders for ${who === 'all' ? 'everyone' : identify(game, who).name}`}>
        <Menu
          key={who}
          entries={who === null ? people : orders}
          width={50}
          onBack={() => (who === null ? shell.go({ type: 'back' }) : setWho(null))}
        />
      </Panel>
    </Floating>
  );
}
