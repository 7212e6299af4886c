import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { useCallback } from 'react';
import type { CellGrid } from '../../terminal/cell-grid.ts';
import { rgbOf } from '../../terminal/colour.ts';
import { useKeys, useShell, useShellView } from '../hooks.ts';
import type { Hint } from '../input/bindings.ts';
import { Canvas } from '../map/canvas.tsx';
import { Bar, Hints, Row } from '../parts/text.tsx';
import { PlayScreen } from '../screens/play-screen.tsx';
import { theme } from '../theme.ts';
import { clockTime } from '../wording/names.ts';
import { Reel } from './reel.ts';
import type { Viewer } from './viewer.ts';
import { FOOTER_ROWS } from './watched-session.ts';

const HINTS: Hint[] = [
  ['←→', '10s'],
  ['PgUp/Dn', '1m'],
  ['0-9', 'jump'],
  ['↑↓', 'speed'],
  [', .', 'a tick'],
];

const NIGHT = rgbOf(theme.background);

function statusOf({ playback, goal, isPaused }: Viewer): string {
  if (goal !== null) return `Seeking ${clockTime(goal)}`;
  const isFilm = playback instanceof Reel;
  if (playback.difference !== null) return isFilm ? 'Damaged' : 'Differs';
  if (playback.isOver)
    return { won: 'Won', lost: 'Lost', none: 'The end' }[
      (isFilm ? playback : playback.game.world.state).outcome ?? 'none'
    ];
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

/** In the middle of the terminal. A picture that is too large for it loses its right and its bottom. */
function FilmView({ reel }: { reel: Reel }): ReactElement {
  const { columns, rows } = useShellView(({ size }) => size);
  const paint = useCallback(
    (grid: CellGrid): void => {
      const { picture } = reel;
      const left = Math.max(0, (grid.width - picture.width) >> 1);
      const top = Math.max(0, (grid.height - picture.height) >> 1);
      for (let index = 0; index < grid.characters.length; index++) {
        const from = picture.indexOf((index % grid.width) - left, Math.floor(index / grid.width) - top);
        if (from < 0) grid.set(index, ' ', NIGHT, NIGHT);
        else grid.copy(index, picture, from);
      }
    },
    [reel],
  );
  return <Canvas width={columns} height={rows - FOOTER_ROWS} paint={paint} />;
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
  if (viewer.playback instanceof Reel)
    return (
      <Box flexDirection="column">
        <FilmView reel={viewer.playback} />
        {footer}
      </Box>
    );
  return shell.session && <PlayScreen key={cuts} session={shell.session} footer={footer} />;
}
