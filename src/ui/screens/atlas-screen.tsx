import { Box, Text } from 'ink';
import { type ReactElement, useCallback, useState } from 'react';
import type { CellGrid } from '../../terminal/cell-grid.ts';
import { directionTo } from '../../world/grid/geometry.ts';
import { useKeys, useSession, useShell } from '../hooks.ts';
import type { Hint } from '../input/bindings.ts';
import { landmarksOf, paintAtlas } from '../map/atlas.ts';
import { Canvas } from '../map/canvas.tsx';
import { Scroll, scrolled, wrappedRows } from '../parts/scroll.tsx';
import { Hints, Row } from '../parts/text.tsx';
import { wayTo } from '../reader/surroundings.ts';
import { theme } from '../theme.ts';
import { questLines } from '../wording/quest-words.ts';
import { waysAhead, wayTaken } from '../wording/stakes-words.ts';

const PAGES = ['Map', 'Quests', 'Messages'] as const;
/** From this width the three pages stand side by side. */
const ROOMY = 140;

const LEGEND: Hint[] = [
  ['< >', 'stairs'],
  ['◈', 'save'],
  ['¤', 'work'],
  ['!', 'recruit'],
  ['$', 'trader'],
  ['Ω', 'shrine'],
];
const SCROLLING: Hint[] = [
  ['↑↓', 'scroll'],
  ['PgUp PgDn', 'page'],
  ['Home End', 'first, last'],
];

/** The floor's map, the quests and the history of messages. */
export function AtlasScreen(): ReactElement {
  const session = useSession();
  const shell = useShell();
  const { log, game, body } = session;
  const { columns } = shell.size;
  const [turns, setTurns] = useState(0);
  const [tops, setTops] = useState({ Quests: 0, Messages: Number.POSITIVE_INFINITY });
  const page = PAGES[turns % PAGES.length] ?? 'Map';
  const isSpoken = shell.preferences.screenReader;
  const isRoomy = columns >= ROOMY && !isSpoken;
  const width = isRoomy ? Math.floor(columns / 3) : columns;
  const taken = wayTaken(game.world);
  /** The way taken, with as many of its last floors as fit, and the ways ahead. */
  const way = [
    taken
      .map((_, first) => `${first === 0 ? '' : '… > '}${taken.slice(first).join(' > ')}`)
      .find((line) => line.length < columns) ?? '',
    ...waysAhead(game.world).map(
      ({ words, at }) => `> ${words} (${at === undefined ? 'stairs not seen yet' : directionTo(body, at)})`,
    ),
  ];
  const rows = shell.size.rows - way.length;
  const questHeight = Math.floor((rows - 8) * 0.4);
  const scrollOf = (title: 'Quests' | 'Messages'): Parameters<typeof Scroll>[0] => {
    const all = wrappedRows(title === 'Quests' ? questLines(game.world) : log.lines, width - 4);
    const share = title === 'Quests' ? questHeight : rows - 8 - questHeight;
    const height = isRoomy ? share : rows - 5;
    const top = Math.min(tops[title], Math.max(0, all.length - height));
    return { title, rows: all, top, width, height, hasKeys: page === title };
  };
  useKeys((key) => {
    const { action } = key;
    if (key.isBack || (action === 'atlas' && key.phase === 'down')) shell.go({ type: 'back' });
    else if (key.name === 'tab' || action === 'east') setTurns(turns + 1);
    else if (action === 'west') setTurns(turns + PAGES.length - 1);
    else if (page !== 'Map') {
      const { top, rows: all, height } = scrollOf(page);
      setTops({ ...tops, [page]: scrolled(top, key, all.length, height) });
    }
  });
  const paint = useCallback((grid: CellGrid) => paintAtlas(session, grid), [session]);
  const map = isSpoken ? (
    <Text>
      {landmarksOf(session)
        .map(({ name, at }) => `${name}, ${wayTo(body, at)}.`)
        .join(' ')}
    </Text>
  ) : (
    <Canvas width={isRoomy ? columns - width : columns} height={rows - 2} paint={paint} />
  );
  return (
    <Box width={columns} height={shell.size.rows} flexDirection="column">
      <Row>
        <Text color={theme.accent} bold>{` ${game.world.level.name} `}</Text>
        {PAGES.map((each) => (
          <Text key={each} color={each === page ? theme.text : theme.faint} bold={each === page}>
            {each === page ? ` [${each}]` : `  ${each} `}
          </Text>
        ))}
      </Row>
      {way.map((line, index) => (
        <Row key={line} colour={index === 0 ? theme.quiet : theme.text}>{` ${line}`}</Row>
      ))}
      <Box height={rows - 2}>
        {(isRoomy || page === 'Map') && map}
        <Box flexDirection="column">
          {(isRoomy || page === 'Quests') && <Scroll {...scrollOf('Quests')} />}
          {(isRoomy || page === 'Messages') && <Scroll {...scrollOf('Messages')} />}
        </Box>
      </Box>
      <Hints
        hints={[
          ['Tab', (PAGES[(turns + 1) % PAGES.length] ?? '').toLowerCase()],
          ['Esc', 'back'],
          ...(page === 'Map' ? (isSpoken ? [] : LEGEND) : SCROLLING),
        ]}
        width={columns}
      />
    </Box>
  );
}
