import { Box } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { useKeyEvents, useShellView, useView } from '../hooks.ts';
import { ArtsBar, KeyLine, PlaceBar } from '../hud/bars.tsx';
import { ChainView } from '../hud/chain-view.tsx';
import { InspectorPane } from '../hud/inspector-pane.tsx';
import { LogPanel } from '../hud/log-panel.tsx';
import { BannerView, CoachLine } from '../hud/notices.tsx';
import { PartyColumn } from '../hud/party-column.tsx';
import { RoutePrompt } from '../hud/route-prompt.tsx';
import { SpeechView, speechRows } from '../hud/speech-view.tsx';
import { StakesBar } from '../hud/stakes-bar.tsx';
import { WipeView } from '../hud/wipe-view.tsx';
import type { Hint } from '../input/bindings.ts';
import { MapView } from '../map/map-view.tsx';
import { Hints, Row } from '../parts/text.tsx';
import { SpokenPlay } from '../reader/spoken-play.tsx';
import type { Session } from '../session/session.ts';
import { theme } from '../theme.ts';

const NARROWEST_MAP = 56;

interface PlayScreenProps {
  session: Session;
  /** A menu to float over the map, and the keys that it takes. */
  children?: ReactNode;
  hints?: Hint[] | undefined;
  /** Two rows that stand in for the line of keys, and take the keys themselves. */
  footer?: ReactNode;
}

function MapKeys({ session }: { session: Session }): null {
  useKeyEvents((event) => session.controls.handle(event));
  return null;
}

const QUESTION_HINTS: Hint[] = [
  ['↑↓', 'move'],
  ['Enter', 'choose'],
  ['Esc', 'back'],
];

/** The map with its panels. It works at 80x24 and uses every cell of a larger terminal. */
export function PlayScreen({ session, children, hints, footer }: PlayScreenProps): ReactElement {
  const { columns, rows } = useShellView(({ size }) => size);
  const fullColumn = columns >= 120 ? 34 : 24;
  const isInspecting = useShellView((shell) => shell.isInspecting) && hints === undefined;
  const paneWidth = isInspecting ? (columns >= 100 ? Math.max(48, Math.floor(columns / 3)) : 38) : 0;
  const slid = useView(({ motion }) => Math.round(motion.columnShare * (fullColumn + 1)));
  // Where there is no room for both, the pane stands in for the party's column.
  const columnWidth = isInspecting && columns - fullColumn - paneWidth < NARROWEST_MAP ? 0 : slid;
  const spoken = useView((session) => speechRows(session, columns));
  const logHeight = Math.max(1, Math.min(6, 2 + Math.floor((rows - 24) / 6)) - spoken);
  const height = rows - logHeight - spoken - (footer === undefined ? 3 : 4);
  const { isAtRisk } = session.game.world;
  const mapHeight = height - (isAtRisk ? 2 : 1);
  const width = columns - columnWidth - paneWidth;
  const rule = '┴'.padStart(columnWidth, '─').slice(0, columnWidth) + '─'.repeat(width);
  const isSpoken = useShellView(({ preferences }) => preferences.screenReader);
  const shown = useShellView(({ question }) => question !== null) ? QUESTION_HINTS : hints;
  const keys = footer ?? (shown === undefined ? <KeyLine width={columns} /> : <Hints hints={shown} width={columns} />);
  if (isSpoken)
    return (
      <SpokenPlay routes={session.game.routes} isOnMap={hints === undefined}>
        {hints === undefined && footer === undefined && <MapKeys session={session} />}
        {children}
        {keys}
      </SpokenPlay>
    );
  return (
    <Box width={columns} height={rows} flexDirection="column">
      <Box height={height} flexShrink={0}>
        {columnWidth > 0 && (
          <Box
            width={columnWidth}
            flexShrink={0}
            borderStyle="single"
            borderColor={theme.line}
            borderTop={false}
            borderBottom={false}
            borderLeft={false}
            justifyContent="flex-end"
            overflowX={columnWidth > fullColumn ? 'visible' : 'hidden'}
          >
            <PartyColumn game={session.game} cursor={session.cursor} width={fullColumn} height={height} />
          </Box>
        )}
        <Box width={width} flexDirection="column">
          <PlaceBar width={width} />
          {isAtRisk && <StakesBar width={width} />}
          <Box width={width} height={mapHeight}>
            <MapView session={session} width={width} height={mapHeight} />
            {hints === undefined && (
              <>
                {footer === undefined && <MapKeys session={session} />}

                <ChainView width={width} />
                <BannerView banners={session.banners} />
                <RoutePrompt routes={session.game.routes} room={width} />
              </>
            )}
            <WipeView session={session} />
            {children}
          </Box>
        </Box>
        {isInspecting && <InspectorPane width={paneWidth} height={height} />}
      </Box>
      <Row colour={theme.line}>{isInspecting ? rule + '┴'.padEnd(paneWidth, '─') : rule}</Row>
      <SpeechView width={columns} height={spoken} />
      <LogPanel width={columns} height={logHeight} />
      <ArtsBar width={columns} />
      {keys}
      {hints === undefined && <CoachLine row={height} width={columns} />}
    </Box>
  );
}
