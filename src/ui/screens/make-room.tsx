import { Text } from 'ink';
import type { ReactElement } from 'react';
import { wandererOf } from '../../world/wanderers/register.ts';
import { useSession } from '../hooks.ts';
import { Floating, Menu, Panel } from '../parts/frames.tsx';
import { theme } from '../theme.ts';
import { identify, nameAndRole } from '../wording/names.ts';

/** When someone joins a full party, the game asks who steps out, or whether the newcomer waits. */
export function MakeRoom(): ReactElement {
  const session = useSession();
  const { game, party, shell } = session;
  const { name } = identify(game, party.chart.context.newcomer ?? '');
  const isGuest = (member: string): boolean => wandererOf(game.world, member) !== undefined;
  const admit = (replacing: string | null): void => {
    session.perform({ type: 'admit', replacing });
    shell.go({ type: 'back' });
  };
  const entries = [
    { label: `Nobody: ${name} waits in reserve`, choose: () => admit(null) },
    ...party.bodies
      .toReversed()
      .sort((first, second) => Number(isGuest(second.id)) - Number(isGuest(first.id)))
      .map(({ id, sheet }) => ({
        label: `${nameAndRole(game, id)}Lv ${sheet.level}${isGuest(id) ? '  guest' : ''}`,
        choose: () => admit(id),
      })),
  ];
  return (
    <Floating>
      <Panel title="The party is full" colour={theme.good}>
        <Text
          color={theme.text}
        >{`Who steps out for ${name}, the ${game.world.content.member[party.chart.context.newcomer ?? '']?.role}?`}</Text>
        <Menu entries={entries} width={40} onBack={() => admit(null)} />
      </Panel>
    </Floating>
  );
}
