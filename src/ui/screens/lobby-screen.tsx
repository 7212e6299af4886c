import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { useShell, useShellView } from '../hooks.ts';
import { MENU_HINTS, Menu } from '../parts/frames.tsx';
import { Page } from '../parts/page.tsx';
import { Row } from '../parts/text.tsx';
import type { Shell } from '../session/shell.ts';
import { theme } from '../theme.ts';
import { fit } from '../wording/fitting.ts';
import { nameAndRole } from '../wording/names.ts';
import { partyAside } from './party-aside.tsx';

function lobbyOf(shell: Shell): { place: string; news: string; free: [string, string][]; taken: string[] } {
  const game = shell.shared?.run?.game;
  const news = shell.shared?.visitors.get(shell)?.news ?? '';
  if (game === undefined) return { place: '', news, free: [], taken: [] };
  const rows = game.party.bodies.map(({ id, sheet, hp }) => ({
    id,
    seat: game.seatDriving(id),
    label: `${nameAndRole(game, id)}${fit(hp > 0 ? `Lv ${sheet.level}` : 'down', 7)}`,
  }));
  return {
    place: game.world.level.name,
    news,
    free: rows.flatMap(({ id, seat, label }) => (seat === undefined && id !== game.party.captain ? [[id, label]] : [])),
    taken: rows.flatMap(({ seat, label }) => (seat === undefined ? [] : `${label}${seat.visitor?.name ?? 'the host'}`)),
  };
}

/** What a visitor has in place of the title: the members that nobody drives. */
export function LobbyScreen(): ReactElement {
  const shell = useShell();
  const { place, news, free, taken } = useShellView(lobbyOf);
  const game = shell.shared?.run?.game;
  const entries = free.map(([member, label]) => ({ label, choose: () => shell.shared?.seat(shell, member) }));
  const waiting =
    place === '' ? 'Waiting for the host to begin a run.' : 'Nobody is free. Waiting for someone to join the party.';
  return (
    <Page
      title="Septet"
      aside={game && partyAside(game)}
      note={place}
      hints={[...(free.length > 0 ? MENU_HINTS.slice(0, 2) : []), ['Esc', 'leave']]}
    >
      <Box flexGrow={1} flexDirection="column" alignItems="center" justifyContent="center" gap={1}>
        {news !== '' && <Text color={theme.warning}>{news}</Text>}
        <Text color={theme.text} bold>
          {free.length > 0 ? 'Who will you play?' : waiting}
        </Text>
        <Box flexDirection="column" width={44}>
          <Menu entries={entries} width={44} onBack={() => shell.options.onQuit?.()} />
          {taken.map((label) => (
            <Row key={label} colour={theme.faint}>{`  ${label}`}</Row>
          ))}
        </Box>
      </Box>
    </Page>
  );
}
