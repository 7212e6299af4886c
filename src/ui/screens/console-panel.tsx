import { Box } from 'ink';
import { type ReactElement, useState } from 'react';
import { type ConsoleHost, completions, interpret, LONGEST_LINE, type Reply } from '../../console/interpreter.ts';
import type { Answer } from '../../world/answer.ts';
import { ACCEPTED } from '../../world/answer.ts';
import type { Gambit } from '../../world/content/gambits.ts';
import { isRecord } from '../../world/plain-data.ts';
import type { World } from '../../world/world.ts';
import { useKeys, useSession, useShell } from '../hooks.ts';
import { Floating, Panel } from '../parts/frames.tsx';
import { Paragraph, Row } from '../parts/text.tsx';
import { saveAs } from '../session/saving.ts';
import type { Session } from '../session/session.ts';
import type { Shell } from '../session/shell.ts';
import { theme } from '../theme.ts';
import { gambitSentence } from '../wording/gambit-words.ts';

const LINES_RECALLED = 100;

function hostOf(shell: Shell, session: Session): ConsoleHost {
  const { log } = session;
  const { audience } = shell.options;
  const report = (answer: Answer<{ file: string }>): void => {
    if (answer.ok) log.write({ text: `Saved to ${answer.file}.`, colour: theme.quiet });
    else shell.tell('Not saved', answer.message);
  };
  const save = (name: string | undefined): Reply => {
    const answer = saveAs(shell, session.run, name, report);
    if (answer?.ok) report(answer);
    return answer ?? ACCEPTED;
  };
  return {
    audience: audience === 'player' ? audience : 'developer',
    // A walk stops and resumes as one that was begun with the keys does.
    execute: (command) => (command.type === 'goto' ? session.act(command) : session.perform(command)),
    keptGambits: () => shell.options.storage.keptGambits?.() ?? [],
    runErrand: (errand) => (errand.errand === 'save' ? save(errand.file) : ACCEPTED),
  };
}

function switchesIn(reply: Reply): string | undefined {
  if (!reply.ok || !isRecord(reply.switches)) return undefined;
  return Object.entries(reply.switches)
    .map(([text, isOn]) => `${text}: ${isOn ? 'on' : 'off'}`)
    .join(' · ');
}

function gambitsIn(reply: Reply, { content }: World): string | undefined {
  if (!reply.ok || !Array.isArray(reply.gambits)) return undefined;
  const lines = reply.gambits.map(
    (gambit: Gambit, row) => `${row + 1} ${gambitSentence(content, gambit)}${gambit.off ? ' (off)' : ''}`,
  );
  return lines.join('\n') || (reply.tree === undefined ? 'No gambits.' : `The tree "${reply.tree}".`);
}

/** Several commands' help is cut down to their usage, to fit a small screen. */
function helpIn(reply: Reply): string | undefined {
  const lines = reply.ok && Array.isArray(reply.help) ? (reply.help as string[]) : undefined;
  return (
    lines &&
    (lines.length === 1
      ? lines[0]
      : `${lines.map((line) => line.split(/[ :]/)[0]).join(' ')}\n.help COMMAND explains one.`)
  );
}

function commonStart(words: string[]): string {
  let [start = ''] = words;
  while (!words.every((word) => word.startsWith(start))) start = start.slice(0, -1);
  return start;
}

/** The console, with history and completion. It closes once a command is accepted. */
export function ConsolePanel(): ReactElement {
  const session = useSession();
  const shell = useShell();
  const { game, consoleHistory } = session;
  const [line, setLine] = useState('.');
  const [recalled, setRecalled] = useState(consoleHistory.length);
  const [output, setOutput] = useState<{ text: string; colour: string } | null>(null);
  const host = hostOf(shell, session);

  const submit = (): void => {
    const command = line.replace(/^\.+/, '.');
    const reply = interpret(command, host);
    if (consoleHistory.at(-1) !== command) consoleHistory.push(command);
    if (consoleHistory.length > LINES_RECALLED) consoleHistory.shift();
    const text = reply.ok ? (helpIn(reply) ?? switchesIn(reply) ?? gambitsIn(reply, game.world)) : reply.message;
    setRecalled(consoleHistory.length);
    setLine('.');
    if (text !== undefined) setOutput({ text, colour: reply.ok ? theme.quiet : theme.warning });
    else shell.go({ type: 'back' });
    if (reply.ok && typeof reply.message === 'string') session.log.mention(reply.message);
    if (reply.ok && reply.id !== undefined) session.log.write({ text: `Spawned ${reply.id}.`, colour: theme.quiet });
  };
  const complete = (): void => {
    const options = completions(line, game, host.audience);
    if (options.length > 0)
      setLine(line.replace(/\S*$/, () => commonStart(options) + (options.length === 1 ? ' ' : '')));
    setOutput(options.length > 1 ? { text: options.join('  '), colour: theme.quiet } : null);
  };
  const recall = (by: number): void => {
    const index = Math.max(0, Math.min(consoleHistory.length, recalled + by));
    setRecalled(index);
    setLine(consoleHistory[index] ?? '.');
  };
  useKeys((key) => {
    if (key.isBack || (key.name === 'enter' && line === '.')) shell.go({ type: 'back' });
    else if (key.name === 'enter') submit();
    else if (key.name === 'tab') complete();
    else if (key.name === 'up' || key.name === 'down') recall(key.name === 'up' ? -1 : 1);
    else if (key.name === 'backspace') setLine([...line].slice(0, -1).join('') || '.');
    else setLine((line + key.text).replace(/^\.+/, '.').slice(0, LONGEST_LINE));
  });

  const width = Math.min(100, shell.size.columns - 25 - (shell.size.columns >= 120 ? 10 : 0));
  return (
    <Floating at="flex-end">
      <Panel width={width} colour={theme.accent}>
        {output !== null && (
          <Box marginBottom={1}>
            <Paragraph colour={output.colour}>{output.text.slice(0, 500)}</Paragraph>
          </Box>
        )}
        <Row>{`${line.slice(6 - width)}▏`}</Row>
      </Panel>
    </Floating>
  );
}
