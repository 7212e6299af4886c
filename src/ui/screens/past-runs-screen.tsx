import { type ReactElement, useState } from 'react';
import { useKeys, useSelection, useShell } from '../hooks.ts';
import { Page } from '../parts/frames.tsx';
import { Reading } from '../parts/reading.tsx';
import { Choice, Row, windowOf } from '../parts/text.tsx';
import { type FlaggedRun, flagsOf, listed } from '../session/ranking.ts';
import { theme } from '../theme.ts';
import { fit } from '../wording/fitting.ts';
import { clockTime } from '../wording/names.ts';
import { figuresOf, verdictOf } from '../wording/run-words.ts';

const WIDTH = 76;
const ROWS = 14;

function line(rank: string, result: string, wipes: string, time: string, farmed: string, terms: string): string {
  return `${rank.padStart(3)} ${fit(result, 18)}${wipes.padStart(6)}${time.padStart(8)}${farmed.padStart(8)}  ${terms}`;
}

function lineOf(record: FlaggedRun, index: number): string {
  const { hasWon, depth, wipes, ticks, farmed, difficulty, ironman, seed } = record;
  const terms = `${seed}, ${difficulty}${ironman ? ', ironman' : ''}`;
  const result = hasWon ? 'Victory' : `Fell on floor ${depth}`;
  return line(
    flagsOf(record)[0]?.slice(2) ?? `${index + 1}`,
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
  const selection = useSelection(Math.max(1, records.length));
  const [isReading, setReading] = useState(false);
  const runs = listed(records);
  const chosen = runs[selection.index];
  const flags = chosen === undefined ? [] : flagsOf(chosen);
  useKeys((key) => {
    if (key.isBack) shell.go({ type: 'back' });
    else if (key.isConfirm) setReading(chosen !== undefined);
    else selection.moveBy(key);
  });
  if (isReading && chosen !== undefined) {
    const text = chosen.summary || `${verdictOf(chosen)}\n${figuresOf(chosen)}\n\nThe text of its summary is gone.`;
    return <Reading title="A past run" text={text} hints={[['Esc', 'back']]} onBack={() => setReading(false)} />;
  }
  return (
    <Page
      title="Past runs"
      note="Fewest wipes first, and then the fastest"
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
        {records.length === 0
          ? 'No run has ended yet. The bells are nine floors down.'
          : `  ${line('', 'Result', 'Wipes', 'Time', 'Farmed', 'Seed')}`}
      </Row>
      {windowOf(runs, selection.index, ROWS).map(([index, record]) => (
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
