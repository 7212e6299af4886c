import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { useState } from 'react';
import type { Command } from '../../../game/commands/commands.ts';
import type { Game } from '../../../game/game.ts';
import { guestsOf } from '../../../game/wanderers/parting.ts';
import { sheetOf } from '../../../world/party/fielding.ts';
import { MODES } from '../../../world/state.ts';
import { wandererOf } from '../../../world/wanderers/register.ts';
import type { MenuKey } from '../../hooks.ts';
import { useKeys, useSelection, useSession } from '../../hooks.ts';
import type { Hint } from '../../input/bindings.ts';
import { Page } from '../../parts/page.tsx';
import { Choice, Row, windowOf } from '../../parts/text.tsx';
import { theme } from '../../theme.ts';
import { column, fit } from '../../wording/fitting.ts';
import { identify } from '../../wording/names.ts';
import { ABOUT_MODES, DOINGS } from '../../wording/wanderer-words.ts';
import { partyAside } from '../party-aside.tsx';

/** What both pages of the dashboard share. `turns` takes the keys that leave a page, and says whether it did. */
export interface Paging {
  tabs: string;
  turns(key: MenuKey): boolean;
}

const WIDTH = 74;

function herbsOf({ world }: Game, guest: string): string {
  const count = wandererOf(world, guest)?.herbs.length ?? 0;
  return count === 0 ? 'no herbs' : `${count} ${count === 1 ? 'herb' : 'herbs'}`;
}

export function GuestsPage({ tabs, turns }: Paging): ReactElement {
  const session = useSession();
  const { game, party } = session;
  const { world } = game;
  const guests = guestsOf(game, party);
  const entries: { label: string; command: Command; heading?: string | undefined }[] = [
    ...MODES.map((mode, index) => ({
      heading: index === 0 ? 'MODE' : undefined,
      label: `${mode === party.mode ? '●' : '○'} ${fit(mode, 9)}${party.captain !== null && mode === 'farm' ? 'the band goes its own way' : ABOUT_MODES[mode]}`,
      command: { type: 'mode', mode } as const,
    })),
    ...guests.map((name, index) => ({
      heading: index === 0 ? 'GUESTS' : undefined,
      label: `Dismiss ${column(identify(game, name).name, 13)}${fit(world.content.member[name]?.role ?? '', 10)}${fit(`Lv ${sheetOf(world, name).level}`, 7)}${herbsOf(game, name)}`,
      command: { type: 'dismiss', name } as const,
    })),
    ...(guests.length === 0
      ? []
      : [{ label: 'Leave, and send every guest home', command: { type: 'leave' } as const }]),
  ];
  const selection = useSelection(entries.length, MODES.indexOf(party.mode));
  const [news, setNews] = useState('');
  useKeys((key) => {
    const command = entries[selection.index]?.command;
    if (turns(key) || selection.moveBy(key) || !key.isConfirm || command === undefined) return;
    const answer = session.perform(command);
    setNews(answer.ok ? '' : answer.message);
  });
  const facts = [
    ['Led by', party.captain === null ? 'you' : identify(game, party.captain).name],
    ['Doing', DOINGS[party.brain]],
    ['Focus', party.focus === null ? 'nothing' : identify(game, party.focus).name],
    ['Distress', party.isDistressed ? 'losing: closing ranks round the healer' : 'none'],
  ] as const;
  const hints: Hint[] = [
    ['↑↓', 'move'],
    ['Enter', 'choose'],
    ['Tab', 'nearby page'],
    ['Esc', 'back'],
  ];
  return (
    <Page title="Wanderers" note={tabs} hints={hints} aside={partyAside(game)}>
      <Box flexDirection="column" marginTop={1} flexGrow={1}>
        {facts.map(([name, value]) => (
          <Row key={name}>
            <Text color={theme.quiet}>{`  ${column(name, 11)}`}</Text>
            {value}
          </Row>
        ))}
        {windowOf(entries, selection.index, 10).map(([index, { label, heading, command }]) => (
          <Box key={label} flexDirection="column">
            {heading !== undefined && <Row />}
            {heading !== undefined && <Row colour={theme.quiet} bold>{`  ${heading}`}</Row>}
            <Choice
              isChosen={index === selection.index}
              isGreyed={command.type === 'mode' ? party.captain !== null : party.inBattle}
              width={WIDTH}
            >
              {label}
            </Choice>
          </Box>
        ))}
      </Box>
      <Row colour={theme.warning}>{`  ${news}`}</Row>
    </Page>
  );
}
