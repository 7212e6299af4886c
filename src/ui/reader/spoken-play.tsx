import { Box, Text } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import type { Routes } from '../../game/routes/routes.ts';
import { useShell, useView } from '../hooks.ts';
import { ChainView } from '../hud/chain-view.tsx';
import { RoutePrompt } from '../hud/route-prompt.tsx';
import { identify } from '../wording/names.ts';

const ROOM = 80;

interface Props {
  routes: Routes;
  isOnMap: boolean;
  children: ReactNode;
}

/** The panels that a screen reader needs in play. The narrator tells the rest from the game itself. */
export function SpokenPlay({ routes, isOnMap, children }: Props): ReactElement {
  const shell = useShell();
  const notes = useView(({ game, party, cursor, cursorMode, lastRefusal, coach }) => [
    isOnMap && coach.current?.replace(/\{(.+?)\}/g, '$1'),
    lastRefusal,
    shell.contentFault,
    party.isWiping && 'The whole party is down.',
    cursorMode !== 'closed' && `► ${identify(game, cursor.context.member ?? '').name}`,
  ]);
  return (
    <Box flexDirection="column" flexGrow={1}>
      {notes.map((note) => typeof note === 'string' && <Text key={note}>{note}</Text>)}
      {isOnMap && <ChainView width={ROOM} />}
      {isOnMap && <RoutePrompt routes={routes} room={ROOM} />}
      {children}
    </Box>
  );
}
