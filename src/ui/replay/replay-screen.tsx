import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { useKeys, useShell, useShellView } from '../hooks.ts';
import type { Hint } from '../input/bindings.ts';
import { Bar, Hints, Row } from '../parts/text.tsx';
import { PlayScreen } from '../screens/play-screen.tsx';
import { theme } from '../theme.ts';
import { clockTime } from '../wording/names.ts';
import type { Viewer } from './viewer.ts';

const HINTS: Hint[] = [
  ['←→', '10s'],
  ['PgUp/Dn', '1m'],
  ['0-9', 'jump'],
  ['↑↓', 'speed'],
  [', .', 'a tick'],
];

function statusOf({ playback, goal, isPaused }: Viewer): string {
  if (goal !== null) return `Seeking ${clockTime(goal)}`;
  if (playback.difference !== null) return 'Differs';
  if (playback.isOver)
    return { won: 'Won', lost: 'Lost', none: 'The end' }[playback.game.world.state.outcome ?? 'none'];
  return isPaused ? 'Paused' : 'Replay';
}

function Timeline({ viewer }: { viewer: Viewer }): ReactElement {
  const { playback } = viewer;
  const { status, time, share, width } = useShellView(({ size }) => ({
    status: ` ${statusOf(viewer)} ×${viewer.speed} `,
    // A tick that ran on the screen would have the panels drawn on every refresh.
    time: ` ${viewer.isRunning ? '' : `tick ${playback.tick}  `}${clockTime(playback.tick)} / ${clockTime(playback.lastTick)} `,
    share:
      Math.ceil((200 * (playback.tick - playback.firstTick)) / Math.max(1, playback.lastTick - playback.firstTick)) /
      200,
    width: size.columns,
  }));
  return (
    <Row>
      <Text color={theme.accent} bold>
        {status}
      </Text>
      <Bar share={share} width={width - status.length - time.length} colour={theme.magic} />
      {time}
    </Row>
  );
}

function ReplayKeys({ viewer }: { viewer: Viewer }): ReactElement {
  const shell = useShell();
  const { width, isPaused } = useShellView(({ size }) => ({ width: size.columns, isPaused: viewer.isPaused }));
  useKeys(({ name, phase, isBack }) => {
    const { firstTick, lastTick, tick } = viewer.playback;
    const keys: Record<string, () => void> = {
      west: () => viewer.seekBy(-10),
      east: () => viewer.seekBy(10),
      north: () => viewer.changeSpeed(1),
      south: () => viewer.changeSpeed(-1),
      pageup: () => viewer.seekBy(-60),
      pagedown: () => viewer.seekBy(60),
      home: () => viewer.seek(firstTick),
      end: () => viewer.seek(lastTick),
      '.': () => viewer.step(),
      ',': () => {
        viewer.isPaused = true;
        viewer.seek((viewer.goal ?? tick) - 1);
      },
    };
    if (isBack || name === 'q') shell.options.onQuit?.();
    else if (name === 'space' && phase === 'down') viewer.isPaused = !viewer.isPaused;
    else if (/^\d$/.test(name)) viewer.seek(firstTick + Math.round(((lastTick - firstTick) * Number(name)) / 10));
    else (keys[name] ?? keys[shell.keys.menuActionOf(name) ?? ''])?.();
  });
  return <Hints hints={[['Space', isPaused ? 'play' : 'pause'], ...HINTS]} last={['Esc', 'quit']} width={width} />;
}

/** The game's own screen, with a timeline and the viewer's keys in place of the player's. */
export function ReplayScreen({ viewer }: { viewer: Viewer }): ReactElement | null {
  const shell = useShell();
  // The panels keep the session that they began with, and a seek brings a new one.
  const cuts = useShellView(() => viewer.cuts);
  const footer = (
    <Box flexDirection="column" flexShrink={0}>
      <Timeline viewer={viewer} />
      <ReplayKeys viewer={viewer} />
    </Box>
  );
  return shell.session && <PlayScreen key={cuts} session={shell.session} footer={footer} />;
}
