import { Box, Text } from 'ink';
import { type ReactElement, useState } from 'react';
import { recordOf } from '../../machines/story/run-record.ts';
import { useKeys, useSession } from '../hooks.ts';
import type { Hint } from '../input/bindings.ts';
import { Page } from '../parts/frames.tsx';
import { fit, Row, wrapped } from '../parts/text.tsx';
import { theme } from '../theme.ts';
import { identify } from '../wording/names.ts';
import { endingOf, figuresOf, termsOf, verdictOf } from '../wording/run-words.ts';

const TEXT_WIDTH = 74;

function Ending(): ReactElement {
  const { game } = useSession();
  return (
    <Box flexDirection="column" width={TEXT_WIDTH}>
      {endingOf(game).map(({ who, text }) => (
        <Box key={text} marginBottom={who === undefined ? 1 : 0}>
          <Text color={who === undefined ? theme.text : identify(game, who).colour}>{wrapped(text, TEXT_WIDTH)}</Text>
        </Box>
      ))}
    </Box>
  );
}

function Faces(): ReactElement {
  const { game, party, shell } = useSession();
  return (
    <Box flexWrap="wrap" justifyContent="center" width={shell.size.columns >= 100 ? 91 : 52}>
      {party.bodies.map(({ id, sheet }) => {
        const { name, colour } = identify(game, id);
        const portrait = game.world.content.member[id]?.portrait.slice(0, 5) ?? [];
        return (
          <Box key={id} flexDirection="column" alignItems="center" width={13}>
            <Text color={colour} wrap="truncate">
              {portrait.map((row) => fit(row, 11)).join('\n')}
            </Text>
            <Row colour={colour} bold>
              {name} <Text color={theme.quiet}>{sheet.level}</Text>
            </Row>
          </Box>
        );
      })}
    </Box>
  );
}

/** The story's ending if the run earned one, and then the party and its figures. */
export function SummaryScreen(): ReactElement {
  const { game, shell, lastWords, summaryNote } = useSession();
  const record = recordOf(game);
  const hasEnding = endingOf(game).length > 0;
  const [showsEnding, setShowsEnding] = useState(hasEnding);
  // Enter and E are left out: a player is still pressing keys when the last blow lands.
  useKeys((key) => {
    if (key.isBack) shell.go({ type: 'back' });
    else if (key.name === 'tab' && hasEnding) setShowsEnding(!showsEnding);
  });
  const turn: Hint[] = hasEnding ? [['Tab', showsEnding ? 'summary' : 'ending']] : [];
  return (
    <Page
      title="The run is over"
      note={termsOf(record)}
      hints={[...turn, ['Esc', shell.isVisitor ? 'wait for the next run' : 'to the title']]}
    >
      <Box flexGrow={1} flexDirection="column" alignItems="center" justifyContent="center" gap={1}>
        <Box flexDirection="column" alignItems="center">
          <Row colour={record.hasWon ? theme.accent : theme.danger} bold>
            {record.hasWon ? `◆  ${verdictOf(record)}  ◆` : verdictOf(record)}
          </Row>
          {record.hasWon && <Text color={theme.magic}>{lastWords}</Text>}
        </Box>
        {showsEnding ? <Ending /> : <Faces />}
        {!showsEnding && (
          <Box flexDirection="column" alignItems="center">
            <Row>{figuresOf(record)}</Row>
            <Text color={theme.quiet}>{summaryNote}</Text>
          </Box>
        )}
      </Box>
    </Page>
  );
}
