import { Box, Text } from 'ink';
import { type ReactElement, useCallback } from 'react';
import { featuresOf } from '../../world/bodies/cells.ts';
import type { Cell } from '../../world/grid/geometry.ts';
import { waitingRecruits } from '../../world/party/interaction.ts';
import { hasSeen } from '../../world/party/vision.ts';
import { rgbOf } from '../colour.ts';
import { BOLD, type CellGrid } from '../compositor/cell-grid.ts';
import { useKeys, useSession } from '../hooks.ts';
import { Canvas } from '../map/canvas.tsx';
import { Hints, Paragraph, Row } from '../parts/text.tsx';
import type { Session } from '../session/session.ts';
import { theme } from '../theme.ts';

/** The seen ground, two cells to a character in half blocks, scaled down until it fits. */
function paintAtlas({ game: { world, routes }, body }: Session, grid: CellGrid): void {
  const { terrain } = world;
  const scale = Math.max(1, terrain.width / grid.width, terrain.height / (grid.height * 2));
  const [left, top] = [
    Math.floor((grid.width - terrain.width / scale) / 2),
    Math.floor((grid.height - terrain.height / scale / 2) / 2),
  ];
  const background = rgbOf(theme.background);
  const isGround = (column: number, half: number): boolean => {
    const cell = { x: Math.floor((column - left) * scale), y: Math.floor((half - top * 2) * scale) };
    return hasSeen(world, cell) && terrain.isWalkable(cell);
  };
  for (let row = 0; row < grid.height; row++) {
    for (let column = 0; column < grid.width; column++) {
      const block = ' ▀▄█'.charAt(Number(isGround(column, row * 2)) + 2 * Number(isGround(column, row * 2 + 1)));
      grid.set(grid.indexOf(column, row), block, 0x3c4660, background);
    }
  }
  const mark = (cell: Cell, character: string, colour: string): void => {
    if (hasSeen(world, cell))
      grid.set(
        grid.indexOf(left + Math.floor(cell.x / scale), top + Math.floor(cell.y / scale / 2)),
        character,
        rgbOf(colour),
        0x3c4660,
        BOLD,
      );
  };
  for (const point of featuresOf(world, 'savePoint')) mark(point, '◈', theme.magic);
  for (const { points, phase } of routes.here) if (phase !== 'completed') mark(points[0], '¤', theme.magic);
  for (const recruit of waitingRecruits(world, body)) mark(recruit, '!', theme.good);
  for (const stairs of featuresOf(world, 'stairs')) mark(stairs, terrain.tileAt(stairs), theme.accent);
  mark(body, '@', 'white');
}

/** The floor's map, with the quests and the last messages. */
export function AtlasScreen(): ReactElement {
  const session = useSession();
  const { shell, log } = session;
  const { content, state, level } = session.game.world;
  const { columns, rows } = shell.size;
  const side = Math.max(28, Math.floor(columns / 3.5));
  const paint = useCallback((grid: CellGrid) => paintAtlas(session, grid), [session]);
  useKeys((key) => (key.isBack || (key.action === 'atlas' && key.phase === 'down')) && shell.go({ type: 'back' }));
  const quests = Object.values(content.quest).filter(({ id }) => state.quests[id] === 'active');
  return (
    <Box width={columns} height={rows} flexDirection="column">
      <Row colour={theme.accent} bold>{` ${level.name}`}</Row>
      <Box height={rows - 2}>
        <Canvas width={columns - side} height={rows - 2} paint={paint} />
        <Box width={side} flexDirection="column" borderStyle="round" borderColor={theme.line} paddingX={1}>
          <Row bold>Quests</Row>
          <Box flexDirection="column" flexShrink={0} marginBottom={1}>
            {quests.length === 0 && <Paragraph colour={theme.quiet}>Go down, and find what has woken.</Paragraph>}
            {quests.map(({ id, name, about, defeat }) => (
              <Text key={id} color={theme.quiet}>
                <Text color={theme.accent}>{name}</Text> {about}
                {defeat && ` (${state.defeated[defeat.foe] ?? 0}/${defeat.count})`}
              </Text>
            ))}
          </Box>
          <Row bold>Messages</Row>
          <Box flexDirection="column" flexGrow={1} flexBasis={0} overflow="hidden" justifyContent="flex-end">
            <Box flexDirection="column" flexShrink={0}>
              {[...log.entries()].slice(-rows).map(([index, { text, colour }]) => (
                <Paragraph key={index} colour={colour}>
                  {text}
                </Paragraph>
              ))}
            </Box>
          </Box>
        </Box>
      </Box>
      <Hints
        hints={[
          ['Esc', 'back'],
          ['@', 'you'],
          ['< >', 'stairs'],
          ['◈', 'save point'],
          ['¤', 'work to do'],
          ['!', 'someone waiting'],
        ]}
        width={columns}
      />
    </Box>
  );
}
