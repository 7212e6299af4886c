import { type ReactElement, useState } from 'react';
import { type RunRecord, ranked } from '../../game/story/run-record.ts';
import { useKeys, useSelection, useShell, useShellView } from '../hooks.ts';
import { Page, pageSizeIn } from '../parts/page.tsx';
import { Reading, readingAside } from '../parts/reading.tsx';
import { Choice, Row, windowOf } from '../parts/text.tsx';
import { theme } from '../theme.ts';
import { fit } from '../wording/fitting.ts';
import { clockTime } from '../wording/names.ts';
import { figuresOf, stakesOf, verdictOf } from '../wording/run-words.ts';
import { TitleFrame } from './title-frame.tsx';

const NO_RUNS = 'No run has ended yet. The bells are nine floors down.';
const WIDTH = 76;
/** The border, the headings and what is said under the list. */
const ROWS_BESIDES = 9;

function line(rank: string, result: string, wipes: string, time: string, farmed: string, terms: string): string {
  return `${rank.padStart(3)} ${fit(result, 18)}${wipes.padStart(6)}${time.padStart(8)}${farmed.padStart(8)}  ${terms}`;
}

function lineOf(record: RunRecord, index: number): string {
  const { hasWon, depth, wipes, ticks, farmed, difficulty, seed } = record;
  const terms = [seed, difficulty, ...stakesOf(record)].join(', ');
  const result = hasWon ? 'Victory' : `Fell on floor ${depth}`;
  return line(
    record.flags[0]?.slice(2) ?? `${index + 1}`,
    result,
    `${wipes}`,
    clockTime(ticks),
    clockTime(farmed),
    terms,
  );
}

export function PastRunsScreen(): ReactElement {
  const shell = useShell();
  const [{ records, unreadable }] = useState(
    () => shell.options.storage.pastRuns?.() ?? { records: [], unreadable: [] },
  );
  const size = useShellView((each) => each.size);
  const selection = useSelection(Math.max(1, records.length));
  const [isReading, setReading] = useState(false);
  const runs = ranked(records);
  const chosen = runs[selection.index];
  const flags = chosen?.flags ?? [];
  useKeys((key) => {
    if (key.isBack) shell.go({ type: 'back' });
    else if (key.isConfirm) setReading(chosen !== undefined);
    else selection.moveBy(key);
  });
  const text =
    chosen && (chosen.summary || `${verdictOf(chosen)}\n${figuresOf(chosen)}\n\nThe text of its summary is gone.`);
  if (isReading && text !== undefined)
    return <Reading title="A past run" text={text} hints={[['Esc', 'back']]} onBack={() => setReading(false)} />;
  if (records.length + unreadable.length === 0)
    return (
      <TitleFrame hints={[['Esc', 'back']]}>
        <Row>{NO_RUNS}</Row>
      </TitleFrame>
    );
  return (
    <Page
      title="Past runs"
      note="By rank, then fewest wipes, then time"
      aside={text === undefined ? undefined : readingAside('Its summary', text, size)}
      hints={
        chosen === undefined
          ? [['Esc', 'back']]
          : [
              ['↑↓', 'move'],
              ['Enter', 'read its summary'],
              ['Esc', 'back'],
            ]
      }
    >
      <Row />
      <Row colour={theme.quiet}>
        {records.length === 0 ? NO_RUNS : `  ${line('', 'Result', 'Wipes', 'Time', 'Farmed', 'Seed')}`}
      </Row>
      {windowOf(runs, selection.index, pageSizeIn(size).height - ROWS_BESIDES).map(([index, record]) => (
        <Choice key={index} isChosen={index === selection.index} width={WIDTH}>
          {lineOf(record, index)}
        </Choice>
      ))}
      <Row />
      {chosen !== undefined && <Row colour={theme.quiet}>{`  ${figuresOf(chosen)}`}</Row>}
      {flags.length > 0 && (
        <Row colour={theme.warning}>{`  Finished under ${flags.join(' and ')}, and so not ranked.`}</Row>
      )}
      {unreadable.length > 0 && <Row colour={theme.warning}>{`Cannot be read: ${unreadable.join(', ')}`}</Row>}
    </Page>
  );
}
