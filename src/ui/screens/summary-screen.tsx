import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { useKeys, useSession } from '../hooks.ts';
import { Page } from '../parts/frames.tsx';
import { fit, Row } from '../parts/text.tsx';
import { theme } from '../theme.ts';
import { clockTime, identify } from '../wording/names.ts';

export function SummaryScreen(): ReactElement {
  const { game, party, shell, lastWords } = useSession();
  const { state, level, content } = game.world;
  const hasWon = state.outcome === 'won';
  // Enter and E are left out: a player is still pressing keys when the last blow lands.
  useKeys((key) => key.isBack && shell.go({ type: 'back' }));
  const defeated = Object.values(state.defeated).reduce((total, count) => total + count, 0);
  const faces = party.bodies.map(({ id, sheet }) => ({
    id,
    level: sheet.level,
    portrait: content.member[id]?.portrait ?? [],
    ...identify(game, id),
  }));
  return (
    <Page
      title="The run is over"
      note={`Seed ${state.seed}, ${state.difficulty}${state.ironman ? ', ironman' : ''}`}
      hints={[['Esc', shell.isVisitor ? 'wait for the next run' : 'to the title']]}
    >
      <Box flexGrow={1} flexDirection="column" alignItems="center" justifyContent="center" gap={1}>
        <Text color={hasWon ? theme.accent : theme.danger} bold>
          {hasWon ? '◆  Victory  ◆' : `Defeated in ${level.name}`}
        </Text>
        {hasWon && <Text color={theme.magic}>{lastWords}</Text>}
        <Box flexWrap="wrap" justifyContent="center" width={shell.size.columns >= 100 ? 91 : 52}>
          {faces.map(({ id, name, colour, portrait, level: reached }) => (
            <Box key={id} flexDirection="column" alignItems="center" width={13}>
              <Text color={colour} wrap="truncate">
                {portrait
                  .slice(0, 5)
                  .map((row) => fit(row, 11))
                  .join('\n')}
              </Text>
              <Row colour={colour} bold>
                {name} <Text color={theme.quiet}>{reached}</Text>
              </Row>
            </Box>
          ))}
        </Box>
        <Text
          color={theme.text}
        >{`Time ${clockTime(state.tick)}   Wipes ${state.wipes}   Foes defeated ${defeated}   Recruited ${party.roster.length}`}</Text>
      </Box>
    </Page>
  );
}
