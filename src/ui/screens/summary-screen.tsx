import { Box, Text } from 'ink';
import { type ReactElement, useState } from 'react';
import { useKeys, useSession } from '../hooks.ts';
import type { Hint } from '../input/bindings.ts';
import { Page } from '../parts/frames.tsx';
import { Reading } from '../parts/reading.tsx';
import { Row } from '../parts/text.tsx';
import { theme } from '../theme.ts';
import { fit, wrapped } from '../wording/fitting.ts';
import { identify } from '../wording/names.ts';
import { endingOf, figuresOf, findingsOf, summaryText, termsOf, verdictOf } from '../wording/run-words.ts';

const TEXT_WIDTH = 74;
const FACE_WIDTH = 14;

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
    <Box flexWrap="wrap" justifyContent="center" rowGap={1} width={FACE_WIDTH * (shell.size.columns >= 102 ? 7 : 4)}>
      {party.bodies.map(({ id, sheet }) => {
        const { name, colour } = identify(game, id);
        const portrait = game.world.content.member[id]?.portrait.slice(0, 5) ?? [];
        return (
          <Box key={id} flexDirection="column" alignItems="center" width={FACE_WIDTH}>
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

/** The story's ending if the run earned one, then the party and its figures, and then the whole record. */
export function SummaryScreen(): ReactElement {
  const { game, shell, aftermath } = useSession();
  const { record, lastWords, summaryNote } = aftermath;
  const pages = [...(endingOf(game).length > 0 ? ['ending'] : []), 'summary', 'record'];
  const [turns, setTurns] = useState(0);
  const [page, next = ''] = [pages[turns % pages.length], pages[(turns + 1) % pages.length]];
  const turn = (): void => setTurns(turns + 1);
  const leave = (): void => shell.go({ type: 'back' });
  // Enter and E are left out: a player is still pressing keys when the last blow lands.
  useKeys((key) => {
    if (key.isBack) leave();
    else if (key.name === 'tab') turn();
  });
  const hints: Hint[] = [
    ['Tab', next],
    ['Esc', shell.isVisitor ? 'wait for the next run' : 'to the title'],
  ];
  if (page === 'record')
    return (
      <Reading title="The run is over" text={summaryText(game, record)} hints={hints} onBack={leave} onTab={turn} />
    );
  return (
    <Page title="The run is over" note={termsOf(record)} hints={hints}>
      <Box flexGrow={1} flexDirection="column" alignItems="center" justifyContent="center" gap={1}>
        <Box flexDirection="column" alignItems="center">
          <Row colour={record.hasWon ? theme.accent : theme.danger} bold>
            {record.hasWon ? `◆  ${verdictOf(record)}  ◆` : verdictOf(record)}
          </Row>
          {record.hasWon && page === pages[0] && <Text color={theme.magic}>{lastWords}</Text>}
        </Box>
        {page === 'ending' ? <Ending /> : <Faces />}
        {page === 'summary' && (
          <Box flexDirection="column" alignItems="center">
            <Row>{figuresOf(record)}</Row>
            <Row>{findingsOf(game)}</Row>
            <Text color={theme.quiet}>{summaryNote}</Text>
          </Box>
        )}
      </Box>
    </Page>
  );
}
