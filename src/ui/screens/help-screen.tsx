import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { useKeys, useShell } from '../hooks.ts';
import type { Action, Hint } from '../input/bindings.ts';
import { Bindings } from '../input/bindings.ts';
import { Page } from '../parts/frames.tsx';
import { fit, Paragraph, Row } from '../parts/text.tsx';
import { theme } from '../theme.ts';

const keys = (...actions: Action[]): string => actions.map(new Bindings().keyOf).join(' ');

const COLUMNS: Hint[][] = [
  [
    ['Arrows', 'step; or WASD, or HJKL'],
    [keys('northwest', 'northeast', 'southwest', 'southeast'), 'step diagonally'],
    [keys('run'), 'run, in a direction'],
    [keys('explore', 'stairs-up', 'stairs-down'), 'explore, travel to stairs'],
    [keys('interact'), 'talk, use, hide, revive'],
    [keys('switch-previous', 'switch-next'), 'tap: switch; hold: cursor'],
    [keys('cursor'), 'the cursor, with no holding'],
    [keys('pause'), 'pause; at turn pace, wait'],
    [keys('party', 'items', 'orders'), 'party, items, orders & mode'],
    [keys('atlas', 'look'), 'map and quests, look'],
    [keys('back', 'console'), 'menu, console'],
    [keys('inspect'), 'see the charts and trees run'],
  ],
  [
    ['1-4', 'arts'],
    [keys('herb', 'throw'), 'take a herb, throw'],
    [keys('target'), 'next target'],
    [keys('weapon'), 'draw or sheathe'],
    [keys('chain'), 'chain attack, on a full gauge'],
    [keys('call'), 'fall back; again, wait here'],
    [keys('sneak'), 'sneak'],
    ['(B)', 'a member who is being hunted'],
    ['›r‹ ◇', 'your target, and its back'],
    ['××', 'a heavy attack: get out'],
    ['◈ > ¤', 'save point, stairs, teamwork'],
  ],
];

const ADVICE = [
  'Walk into a foe to fight it. The others fight by themselves.',
  'Break a foe, then topple it, then daze or launch it. Nobody has all three, so switch to whoever shows the next step: one that you land fills the gauge twice as fast.',
  'One bar of the gauge revives the member beside you. If you fall, switch.',
];

export function HelpScreen(): ReactElement {
  const shell = useShell();
  useKeys((key) => (key.isBack || key.isConfirm) && shell.go({ type: 'back' }));
  return (
    <Page title="Help" hints={[['Esc', 'back']]}>
      <Box marginY={1} gap={1} flexShrink={0}>
        {COLUMNS.map((column, side) => (
          <Box key={column[0]?.[0]} flexDirection="column" flexGrow={1} flexBasis={0}>
            {column.map(([key, does]) => (
              <Row key={key}>
                <Text color={theme.accent}>{fit(key, side === 0 ? 9 : 7)}</Text>
                {does}
              </Row>
            ))}
          </Box>
        ))}
      </Box>
      {ADVICE.map((line) => (
        <Paragraph key={line} colour={theme.quiet}>
          {line}
        </Paragraph>
      ))}
    </Page>
  );
}
