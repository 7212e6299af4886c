import { Text } from 'ink';
import { type ReactElement, useState } from 'react';
import { wandererOf } from '../../world/wanderers/register.ts';
import { useKeys, useSession } from '../hooks.ts';
import { Floating, Menu, Panel } from '../parts/frames.tsx';
import { fit, Row } from '../parts/text.tsx';
import { theme } from '../theme.ts';
import { identify } from '../wording/names.ts';

/** The small menus that float over a held game. */

export function GameMenu(): ReactElement {
  const session = useSession();
  const { shell } = session;
  const back = (): void => shell.go({ type: 'back' });
  const changePace = (): void => {
    if (session.hasCompany) shell.tell('Not now', 'The pace is real time while anyone is connected.');
    else if (shell.preferences.screenReader) shell.tell('Not now', 'The screen-reader mode is always at turn pace.');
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
    ...(shell.table === null ? [] : [{ label: 'Invite friends', choose: () => shell.table?.invite() }]),
    ...(shell.inspectorAddress === null ? [] : [{ label: 'Inspector address', choose: () => shell.tellOfInspector() }]),
    {
      label: `Pace: ${session.pace === 'real' ? 'real time' : 'turns'}`,
      isGreyed: session.hasCompany,
      choose: changePace,
    },
    ...(shell.options.audience === 'developer'
      ? [{ label: 'Debug switches', choose: () => shell.go({ type: 'open.debug' }) }]
      : []),
    { label: 'Save as…', choose: () => shell.go({ type: 'open.saveAs' }) },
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

export function SaveAs(): ReactElement {
  const session = useSession();
  const { shell } = session;
  const [name, setName] = useState('');
  useKeys((key) => {
    if (key.isBack) shell.go({ type: 'back' });
    else if (key.name === 'backspace') setName([...name].slice(0, -1).join(''));
    else if (key.name !== 'enter')
      setName((name + key.text.replace(/[^\p{L}\p{N}_ -]/gu, '')).trimStart().slice(0, 24));
    else if (name !== '') {
      const answer = shell.options.storage.save(session.run, name.trim());
      shell.tell(
        answer.ok ? 'Saved' : 'Not saved',
        answer.ok ? `The game is saved as "${name.trim()}".` : answer.message,
      );
      shell.go({ type: 'back' });
    }
  });
  return (
    <Floating>
      <Panel title="Name this save" width={34}>
        <Row>{`${name}▏`}</Row>
      </Panel>
    </Floating>
  );
}

/** When someone joins a full party, the game asks who steps out, or whether the newcomer waits. */
export function MakeRoom(): ReactElement {
  const session = useSession();
  const { game, party, shell } = session;
  const { name } = identify(game, party.chart.context.newcomer ?? '');
  const isGuest = (member: string): boolean => wandererOf(game.world, member) !== undefined;
  const admit = (replacing: string | null): void => {
    session.perform({ type: 'admit', replacing });
    shell.go({ type: 'back' });
  };
  const entries = [
    { label: `Nobody: ${name} waits in reserve`, choose: () => admit(null) },
    ...party.bodies
      .toReversed()
      .sort((first, second) => Number(isGuest(second.id)) - Number(isGuest(first.id)))
      .map(({ id, sheet }) => ({
        label: `${fit(identify(game, id).name, 12)}${fit(game.world.content.member[id]?.role ?? '', 10)}Lv ${sheet.level}${isGuest(id) ? '  guest' : ''}`,
        choose: () => admit(id),
      })),
  ];
  return (
    <Floating>
      <Panel title="The party is full" colour={theme.good}>
        <Text
          color={theme.text}
        >{`Who steps out for ${name}, the ${game.world.content.member[party.chart.context.newcomer ?? '']?.role}?`}</Text>
        <Menu entries={entries} width={40} onBack={() => admit(null)} />
      </Panel>
    </Floating>
  );
}
