import { Text } from 'ink';
import type { ReactElement } from 'react';
import type { Body } from '../../world/state.ts';
import { wandererOf } from '../../world/wanderers/register.ts';
import { useSession, useShell } from '../hooks.ts';
import { Floating, Menu, Panel } from '../parts/frames.tsx';
import { theme } from '../theme.ts';
import { wrapped } from '../wording/fitting.ts';
import { identify, nameAndRole } from '../wording/names.ts';
import { offerWords } from '../wording/stakes-words.ts';

interface Question {
  question: string;
  /** What comes of it if nobody does. */
  otherwise: string;
  among: readonly Body[];
  onAnswer(member: string | null): void;
}

/** Guests are offered first, and then the column from its end. */
export function WhoStepsOut({ question, otherwise, among, onAnswer }: Question): ReactElement {
  const { game } = useSession();
  const isGuest = (member: string): boolean => wandererOf(game.world, member) !== undefined;
  const entries = [
    { label: `Nobody: ${otherwise}`, choose: () => onAnswer(null) },
    ...among
      .toReversed()
      .sort((first, second) => Number(isGuest(second.id)) - Number(isGuest(first.id)))
      .map(({ id, sheet }) => ({
        label: `${nameAndRole(game, id)}Lv ${sheet.level}${isGuest(id) ? '  guest' : ''}`,
        choose: () => onAnswer(id),
      })),
  ];
  return (
    <Floating>
      <Panel title="The party is full" colour={theme.good}>
        <Text color={theme.text}>{question}</Text>
        <Menu entries={entries} width={40} onBack={() => onAnswer(null)} />
      </Panel>
    </Floating>
  );
}

/** When someone joins a full party, the game asks who steps out, or whether the newcomer waits. */
export function MakeRoom(): ReactElement {
  const session = useSession();
  const shell = useShell();
  const { game, party } = session;
  const newcomer = party.chart.context.newcomer ?? '';
  const { name } = identify(game, newcomer);
  return (
    <WhoStepsOut
      question={wrapped(
        `Who steps out for ${name}, the ${newcomer && offerWords(game.world, newcomer).replace('.', '?')}.`,
        46,
      )}
      otherwise={`${name} waits in reserve`}
      among={party.bodies}
      onAnswer={(replacing) => {
        session.perform({ type: 'admit', replacing });
        shell.go({ type: 'back' });
      }}
    />
  );
}
