import { Box } from 'ink';
import { type ReactElement, useState } from 'react';
import { lossOfTrial, trialOf } from '../../game/trials.ts';
import type { Trial } from '../../world/content/trials.ts';
import { ticks } from '../../world/time.ts';
import { useKeys, useSelection, useSession, useShell } from '../hooks.ts';
import type { Hint } from '../input/bindings.ts';
import { Floating, Panel } from '../parts/frames.tsx';
import { Page, pageSizeIn } from '../parts/page.tsx';
import { Choice, Paragraph, windowOf } from '../parts/text.tsx';
import { theme } from '../theme.ts';
import { column } from '../wording/fitting.ts';
import { LOSS_WORDS, trialTime } from '../wording/trial-words.ts';
import { PlayScreen } from './play-screen.tsx';

const WIDTH = 74;

/** Every trial, with the best result so far. */
export function TrialsScreen(): ReactElement {
  const shell = useShell();
  const [trials] = useState(() => shell.options.storage.trials?.() ?? []);
  const selection = useSelection(
    trials.length,
    Math.max(
      0,
      trials.findIndex(({ best }) => best === undefined),
    ),
  );
  const chosen = trials[selection.index]?.trial;
  useKeys((key) => {
    if (key.isBack) shell.go({ type: 'back' });
    else if (chosen !== undefined && (key.isConfirm || key.name === 'v'))
      shell.playTrial(chosen.id, key.isConfirm ? 'first' : 'watch');
    else selection.moveBy(key);
  });
  const resultOf = ({ trial, best }: (typeof trials)[number]): string =>
    best === undefined ? '' : `${trialTime(best).padStart(8)}  ${best <= ticks(trial.par) ? '★ under par' : 'won'}`;
  return (
    <Page
      title="Trials"
      note={`${trials.filter(({ best }) => best !== undefined).length} of ${trials.length} won`}
      hints={[
        ['↑↓', 'move'],
        ['Enter', 'play'],
        ['V', 'view the solution'],
        ['Esc', 'back'],
      ]}
    >
      <Box flexDirection="column" flexGrow={1} marginTop={1}>
        {windowOf(trials, selection.index, pageSizeIn(shell.size).height - 8).map(([index, each]) => (
          <Choice key={each.trial.id} isChosen={index === selection.index} width={WIDTH}>
            {`${String(index + 1).padStart(2)} ${column(each.trial.name, 30)}${column(`par ${each.trial.par} s`, 12)}${resultOf(each)}`}
          </Choice>
        ))}
      </Box>
      <Box height={3} flexShrink={0} paddingLeft={2}>
        <Paragraph colour={theme.quiet}>{chosen?.about ?? 'There are none.'}</Paragraph>
      </Box>
    </Page>
  );
}

/** How a trial ended, over the map as it was left. */
export function TrialResult(): ReactElement {
  const session = useSession();
  const shell = useShell();
  const { game, aftermath, postmortem, solution, isVisitor, keys } = session;
  const { world } = game;
  const trial = trialOf(world) as Trial;
  const [trials] = useState(() => shell.options.storage.trials?.() ?? []);
  const place = trials.findIndex((each) => each.trial.id === trial.id);
  const [best, next] = [trials[place]?.best, trials[place + 1]?.trial];
  const loss = lossOfTrial(world);
  const goesOn = loss === undefined && solution === undefined && next !== undefined;
  useKeys((key) => {
    if (key.isBack) shell.go({ type: 'back' });
    if (isVisitor) return;
    if (key.isBack) shell.go({ type: 'trials' });
    else if (key.action === 'retry' || (key.name === 'enter' && !goesOn)) session.retry();
    else if (key.name === 'enter' && next !== undefined) shell.playTrial(next.id, 'first');
    else if (key.name === 'v') shell.playTrial(trial.id, 'watch');
  });
  const time = `${trialTime(world.now)}, against a par of ${trial.par} s.${best === undefined ? '' : `\nYour best is ${trialTime(best)}.`}`;
  const lines = loss === undefined ? [time] : [LOSS_WORDS[loss], ...postmortem.lines];
  const hints: Hint[] = [
    ...(goesOn ? [['Enter', 'next'] as Hint] : []),
    [keys.keyOf('retry'), solution === undefined ? 'retry' : 'try it'],
    ['V', 'view the solution'],
    ['Esc', 'trials'],
  ];
  const verdict =
    loss !== undefined
      ? 'lost'
      : solution !== undefined
        ? 'solved'
        : world.now <= ticks(trial.par)
          ? 'won, under par'
          : 'won';
  return (
    <PlayScreen session={session} hints={isVisitor ? [['Esc', 'wait for the next']] : hints}>
      <Floating at="flex-end">
        <Panel title={`${trial.name}: ${verdict}`} width={52} colour={loss === undefined ? theme.good : theme.danger}>
          <Paragraph>{[...lines, aftermath.summaryNote].filter(Boolean).join('\n')}</Paragraph>
        </Panel>
      </Floating>
    </PlayScreen>
  );
}
