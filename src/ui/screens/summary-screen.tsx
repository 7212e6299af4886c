import { Box, Text } from 'ink';
import { type ReactElement, useState } from 'react';
import { useKeys, useSession, useShell } from '../hooks.ts';
import type { Hint } from '../input/bindings.ts';
import { Page, useSpread } from '../parts/page.tsx';
import { Reading, readingAside } from '../parts/reading.tsx';
import { Paragraph, Portrait, Row } from '../parts/text.tsx';
import { theme } from '../theme.ts';
import { wrapped } from '../wording/fitting.ts';
import { identify } from '../wording/names.ts';
import { endingOf, figuresOf, findingsOf, storyOf, summaryText, termsOf, verdictOf } from '../wording/run-words.ts';
import { FinaleView } from './finale-view.tsx';
import { partyAside } from './party-aside.tsx';

const TEXT_WIDTH = 74;
const FACE_WIDTH = 14;

function Ending(): ReactElement {
  const { game, finale } = useSession();
  return (
    <Box flexDirection="column" width={TEXT_WIDTH}>
      {endingOf(game).map(({ who, text }, index) => (
        <Box key={text} marginBottom={who === undefined ? 1 : 0}>
          <Text color={who === undefined ? theme.text : identify(game, who).colour}>
            {/* A line that is still to come keeps its rows, so that nothing moves. */}
            {wrapped(text, TEXT_WIDTH).replace(/.+/g, (row) => (index < finale.linesTold ? row : ' '))}
          </Text>
        </Box>
      ))}
    </Box>
  );
}

function Faces({ across }: { across: number }): ReactElement {
  const { game, party } = useSession();
  return (
    <Box flexWrap="wrap" justifyContent="center" rowGap={1} width={FACE_WIDTH * across}>
      {party.bodies.map(({ id, sheet }) => {
        const { name, colour } = identify(game, id);
        return (
          <Box key={id} flexDirection="column" alignItems="center" width={FACE_WIDTH}>
            <Box marginRight={1}>
              <Portrait rows={game.world.content.member[id]?.portrait ?? []} colour={colour} />
            </Box>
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
  const session = useSession();
  const shell = useShell();
  const { game, aftermath, finale } = session;
  const isSpread = useSpread();
  const { record, lastWords, summaryNote } = aftermath;
  const pages = [...(endingOf(game).length > 0 ? ['ending'] : []), 'summary', 'story', 'record'];
  const [turns, setTurns] = useState(0);
  const [page, next = ''] = [pages[turns % pages.length], pages[(turns + 1) % pages.length]];
  const turn = (): void => setTurns(turns + 1);
  const leave = (): void => shell.go({ type: 'back' });
  // Enter and E are left out: a player is still pressing keys when the last blow lands.
  useKeys((key) => {
    if (finale.isPlaying && (key.isBack || key.name === 'tab')) finale.skip();
    else if (key.isBack) leave();
    else if (key.name === 'tab') turn();
  });
  if (finale.light < 1) return <FinaleView session={session} />;
  const hints: Hint[] = [
    ['Tab', next],
    ['Esc', shell.isVisitor ? 'wait for the next run' : 'to the title'],
  ];
  if (page === 'record')
    return (
      <Reading title="The run is over" text={summaryText(game, record)} hints={hints} onBack={leave} onTab={turn} />
    );
  // The record holds the ending, and would give it away.
  const aside =
    page === 'ending' ? partyAside(game) : readingAside('The record', summaryText(game, record), shell.size);
  return (
    <Page
      title="The run is over"
      note={termsOf(record)}
      hints={finale.isPlaying ? [['Tab', 'skip']] : hints}
      aside={aside}
    >
      <Box flexGrow={1} flexDirection="column" alignItems="center" justifyContent="center" gap={1}>
        <Box flexDirection="column" alignItems="center">
          <Row colour={record.hasWon ? theme.accent : theme.danger} bold>
            {record.hasWon ? `◆  ${verdictOf(record)}  ◆` : verdictOf(record)}
          </Row>
          {record.hasWon && page === pages[0] && <Text color={theme.magic}>{lastWords}</Text>}
        </Box>
        {page === 'ending' && <Ending />}
        {page === 'story' && (
          <Box flexDirection="column" width={TEXT_WIDTH} gap={1}>
            {storyOf(game).map((line) => (
              <Paragraph key={line}>{line}</Paragraph>
            ))}
          </Box>
        )}
        {page === 'summary' && <Faces across={shell.size.columns - (isSpread ? aside.width : 0) >= 102 ? 7 : 4} />}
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
