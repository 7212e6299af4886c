import { useSelector } from '@xstate/react';
import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { useSyncExternalStore } from 'react';
import { type ScreenName, screenOf } from '../machines/screens.ts';
import { ShellContext, useShell, useShellView } from './hooks.ts';
import type { Hint } from './input/bindings.ts';
import { Floating, MENU_HINTS, Menu, Panel } from './parts/frames.tsx';
import { Paragraph } from './parts/text.tsx';
import { ReplayScreen } from './replay/replay-screen.tsx';
import { ReplaySession, Viewer } from './replay/viewer.ts';
import { FOOTER_ROWS, WatchedSession } from './replay/watched-session.ts';
import { AimingArt, AimingTalent, Throwing } from './screens/aiming.tsx';
import { AtlasScreen } from './screens/atlas-screen.tsx';
import { ChoiceScreen } from './screens/choice-screen.tsx';
import { ConsolePanel } from './screens/console-panel.tsx';
import { GambitsScreen } from './screens/gambits/gambits-screen.tsx';
import { DebugMenu, GameMenu } from './screens/game-menu.tsx';
import { HelpScreen } from './screens/help-screen.tsx';
import { ItemsScreen } from './screens/items-screen.tsx';
import { LobbyScreen } from './screens/lobby-screen.tsx';
import { MakeRoom } from './screens/make-room.tsx';
import { NewGameScreen } from './screens/new-game-screen.tsx';
import { Orders } from './screens/orders.tsx';
import { PartyScreen } from './screens/party-screen.tsx';
import { PastRunsScreen } from './screens/past-runs-screen.tsx';
import { PlayScreen } from './screens/play-screen.tsx';
import { Look } from './screens/pointing.tsx';
import { SaveAs } from './screens/save-as.tsx';
import { SettingsScreen } from './screens/settings/settings-screen.tsx';
import { ShrineScreen } from './screens/shrine-screen.tsx';
import { SummaryScreen } from './screens/summary-screen.tsx';
import { LoadScreen, TitleScreen } from './screens/title-screens.tsx';
import { TradeScreen } from './screens/trade-screen.tsx';
import { TrialResult, TrialsScreen } from './screens/trials-screen.tsx';
import { UpgradesScreen } from './screens/upgrades-screen.tsx';
import { WanderersScreen } from './screens/wanderers/wanderers-screen.tsx';
import { type Shell, SMALLEST } from './session/shell.ts';
import { theme } from './theme.ts';

/** A screen with `hints` floats over the map; one without takes the whole terminal. */
const SCREENS: Record<Exclude<ScreenName, 'map'>, { Screen: () => ReactElement; hints?: Hint[] }> = {
  title: { Screen: TitleScreen },
  newGame: { Screen: NewGameScreen },
  load: { Screen: LoadScreen },
  pastRuns: { Screen: PastRunsScreen },
  trials: { Screen: TrialsScreen },
  party: { Screen: PartyScreen },
  gambits: { Screen: GambitsScreen },
  items: { Screen: ItemsScreen },
  shrine: { Screen: ShrineScreen },
  trade: { Screen: TradeScreen },
  choice: { Screen: ChoiceScreen },
  upgrades: { Screen: UpgradesScreen },
  wanderers: { Screen: WanderersScreen },
  atlas: { Screen: AtlasScreen },
  help: { Screen: HelpScreen },
  settings: { Screen: SettingsScreen },
  summary: { Screen: SummaryScreen },
  menu: { Screen: GameMenu, hints: MENU_HINTS },
  debug: { Screen: DebugMenu, hints: MENU_HINTS },
  makeRoom: { Screen: MakeRoom, hints: MENU_HINTS },
  orders: { Screen: Orders, hints: [['Arrows', 'move'], ...MENU_HINTS.slice(1)] },
  look: {
    Screen: Look,
    hints: [
      ['Arrows', 'look'],
      ['Tab', 'next body'],
      ['Enter', 'walk there'],
      ['Esc', 'back'],
    ],
  },
  throw: {
    Screen: Throwing,
    hints: [
      ['Arrows', 'aim'],
      ['Tab', 'something else'],
      ['Enter', 'throw'],
      ['Esc', 'back'],
    ],
  },
  aim: {
    Screen: AimingArt,
    hints: [
      ['Arrows', 'aim'],
      ['Tab', 'something else'],
      ['Enter', 'use'],
      ['Esc', 'back'],
    ],
  },
  talent: {
    Screen: AimingTalent,
    hints: [
      ['Arrows', 'aim'],
      ['Tab', 'next body'],
      ['Enter', 'or the same key again: use'],
      ['Esc', 'back'],
    ],
  },
  saveAs: {
    Screen: SaveAs,
    hints: [
      ['Enter', 'save'],
      ['Esc', 'back'],
    ],
  },
  console: {
    Screen: ConsolePanel,
    hints: [
      ['Enter', 'run'],
      ['Tab', 'complete'],
      ['↑↓', 'history'],
      ['.help', 'commands'],
      ['Esc', 'back'],
    ],
  },
};

function CurrentScreen(): ReactElement | null {
  const shell = useShell();
  const name = useSelector(shell.screens.actor, screenOf);
  const { session } = shell;
  if (shell.film instanceof Viewer) return <ReplayScreen viewer={shell.film} />;
  if (session instanceof ReplaySession) return <ReplayScreen viewer={session.viewer} />;
  if (session instanceof WatchedSession) return <PlayScreen session={session} footer={<Box height={FOOTER_ROWS} />} />;
  if (name === 'map') return session && <PlayScreen session={session} />;
  if (name === 'title' && shell.isVisitor) return <LobbyScreen />;
  if (name === 'summary' && session?.game.world.state.trial) return <TrialResult />;
  const { Screen, hints } = SCREENS[name];
  if (hints === undefined || session === null) return <Screen />;
  return (
    <PlayScreen session={session} hints={hints}>
      <Screen />
    </PlayScreen>
  );
}

function QuestionDialog(): ReactElement | null {
  const shell = useShell();
  const question = useSyncExternalStore(shell.subscribe, () => shell.question);
  if (question === null) return null;
  const answer = (choose?: () => void): void => {
    shell.question = null;
    choose?.();
  };
  const entries = question.answers.map(({ label, choose }) => ({ label, choose: () => answer(choose) }));
  return (
    <Floating>
      <Panel title={question.title} width={60} colour={theme.warning}>
        <Box marginBottom={1}>
          <Paragraph colour={theme.text}>{question.text}</Paragraph>
        </Box>
        <Menu key={question.text} entries={entries} width={54} onBack={() => answer()} />
      </Panel>
    </Floating>
  );
}

function Frame(): ReactElement {
  const { size, isTooSmall, notice, isVisitor, reloads } = useShellView((shell) => ({
    reloads: shell.reloads,
    isVisitor: shell.isVisitor,
    size: shell.size,
    isTooSmall: shell.isTooSmall,
    notice: shell.notice,
  }));
  if (isTooSmall) {
    return (
      <Text
        color={theme.warning}
      >{`${isVisitor ? '' : 'Paused. '}Septet needs ${SMALLEST.columns}x${SMALLEST.rows}, and this terminal is ${size.columns}x${size.rows}.`}</Text>
    );
  }
  return (
    <Box width={size.columns} height={size.rows}>
      <CurrentScreen key={reloads} />
      <QuestionDialog />
      {notice !== null && (
        <Floating>
          <Panel title={notice.title} width={60} colour={theme.warning}>
            <Paragraph colour={theme.text}>{notice.text}</Paragraph>
            <Text color={theme.quiet}>Press any key.</Text>
          </Panel>
        </Floating>
      )}
    </Box>
  );
}

/** The whole Ink tree of one player. */
export function App({ shell }: { shell: Shell }): ReactElement {
  return (
    <ShellContext value={shell}>
      <Frame />
    </ShellContext>
  );
}
