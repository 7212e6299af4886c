import { useSelector } from '@xstate/react';
import { Box } from 'ink';
import { type ReactElement, useState } from 'react';
import type { Command } from '../../game/commands/commands.ts';
import { whyNotAssign } from '../../game/party/roster.ts';
import { reserveOf } from '../../machines/party.ts';
import { definition } from '../../world/content/content.ts';
import { sheetOf } from '../../world/party/fielding.ts';
import { useKeys, useSelection, useSession, useShell } from '../hooks.ts';
import type { Hint } from '../input/bindings.ts';
import { Page, Scenery } from '../parts/page.tsx';
import { Choice, Row, windowOf } from '../parts/text.tsx';
import { theme } from '../theme.ts';
import { column, fit } from '../wording/fitting.ts';
import { ArtsChooser } from './arts-chooser.tsx';
import { MemberCard } from './member-card.tsx';
import { partyAside } from './party-aside.tsx';

/** A row is an active slot, filled or not, or a member of the reserve. */
interface Place {
  slot: number | undefined;
  member: string | undefined;
}

const LIST_WIDTH = 29;
/** A card, with the rule at its left and a row to spare. */
const CARD = { width: 54, height: 18 };

function swapOf(first: Place, second: Place): { slot: number; member: string } | undefined {
  if (second.slot !== undefined && first.member !== undefined) return { slot: second.slot, member: first.member };
  return first.slot !== undefined && second.member !== undefined
    ? { slot: first.slot, member: second.member }
    : undefined;
}

/** One row for each possible active slot, then the reserve. It swaps, benches and picks the leader. */
export function PartyScreen(): ReactElement {
  const session = useSession();
  const shell = useShell();
  const { game, party, settings } = session;
  const { world } = game;
  const lists = useSelector(party.chart.actor, ({ context }) => context);
  const isLocked = useSelector(party.chart.actor, ({ value }) => value === 'fighting') || party.isWiping;
  const { active } = lists;
  const places: Place[] = [
    ...Array.from({ length: Math.max(settings.party.maxActive, active.length) }, (_, slot) => ({
      slot,
      member: active[slot],
    })),
    ...reserveOf(lists).map((member) => ({ slot: undefined, member })),
  ];
  const selection = useSelection(places.length, active.indexOf(session.body.id));
  const [picked, setPicked] = useState<number | null>(null);
  const [artsOf, setArtsOf] = useState<string | null>(null);
  const here = places[selection.index] as Place;
  const held = picked === null ? undefined : places[picked];

  const attempt = (command: Command): void => {
    session.attempt(command);
    setPicked(null);
  };
  const openGambits = (member: string): void => {
    session.chosenMember = member;
    shell.go({ type: 'open.gambits' });
  };
  const confirm = (): void => {
    const swap = held === undefined || held === here ? undefined : swapOf(held, here);
    if (swap !== undefined) attempt({ type: 'swap', ...swap });
    else setPicked(held === undefined ? selection.index : null);
  };
  useKeys((key) => {
    const { slot, member } = here;
    if (key.isConfirm && !session.isVisitor) confirm();
    else if (key.isBack && held !== undefined) setPicked(null);
    else if (key.isBack) shell.go({ type: 'back' });
    else if (key.name === 'l' && member !== undefined) attempt({ type: 'leader', member });
    else if (key.name === 'b' && slot !== undefined && member !== undefined) attempt({ type: 'bench', slot });
    else if (key.name === 'a' && member !== undefined) setArtsOf(member);
    else if (key.name === 'g' && member !== undefined) openGambits(member);
    else if (key.action === 'party' && key.phase === 'down') shell.go({ type: 'back' });
    else selection.moveBy(key);
  });

  const isGreyed = (place: Place): boolean => {
    if (held === undefined) return place.member === undefined || (isLocked && place.slot !== 0);
    const swap = swapOf(held, place);
    return (
      place !== held && (swap === undefined || whyNotAssign(game, session.seat, swap.slot, swap.member) !== undefined)
    );
  };
  const labelOf = (place: Place): string => {
    const lead = place === held ? '◆' : String(place.slot === undefined ? '·' : place.slot + 1);
    if (place.member === undefined) return `${lead} (empty)`;
    const { name, role } = definition(world.content, 'member', place.member);
    const { level, wounds = 0 } = sheetOf(world, place.member);
    return `${lead} ${column(name, 10)}${fit(role, 9)}Lv ${level}${'/'.repeat(wounds)}`;
  };
  const browsing: Hint[] =
    held === undefined
      ? [
          ['Enter', 'swap'],
          ['L', 'lead'],
          ['B', 'bench'],
          ['A', 'arts'],
          ['G', 'gambits'],
          ['Esc', 'back'],
        ]
      : [
          ['Enter', 'swap with this row'],
          ['Esc', 'put back'],
        ];
  const locked: Hint[] = [
    ['Enter', 'pick'],
    ['L', 'lead'],
    ['G', 'gambits'],
    ['Esc', 'back'],
  ];
  const visiting: Hint[] = [
    ['A', 'your own arts'],
    ['G', 'your own gambits'],
    ['Esc', 'back'],
  ];
  const hosting = isLocked ? locked : browsing;
  const note = isLocked
    ? 'In a fight, only the lead changes: pick the first row, then another.'
    : 'The first row leads.';
  const hints: Hint[] =
    artsOf === null
      ? [['↑↓', 'move'], ...(session.isVisitor ? visiting : hosting)]
      : [
          ['↑↓', 'move'],
          [shell.keys.artRange, 'carry it on that key'],
          ['Esc', 'back'],
        ];
  // A large terminal shows everyone's card at once, to compare them.
  const across = Math.floor((shell.size.columns - LIST_WIDTH - 6) / CARD.width);
  const room = across * Math.floor((shell.size.rows - 5) / CARD.height);
  const isGallery = room >= 4 && artsOf === null && !shell.preferences.screenReader;
  const members = places.flatMap(({ member }) => member ?? []);
  // A small party leaves rows over, and the map has them.
  const rowsLeft = shell.size.rows - 5 - Math.ceil(Math.min(members.length, room) / across) * CARD.height;
  const gallery = windowOf(members, members.indexOf(here.member ?? ''), room).map(([, member]) => (
    <Box
      key={member}
      {...CARD}
      paddingX={1}
      borderTop={false}
      borderBottom={false}
      borderRight={false}
      borderStyle={member === here.member ? 'bold' : 'single'}
      borderColor={member === here.member ? theme.accent : theme.line}
    >
      <MemberCard session={session} member={member} />
    </Box>
  ));
  return (
    <Page
      title="Party"
      note={session.isVisitor ? 'Only the host changes the party.' : note}
      hints={hints}
      fills={isGallery}
      aside={partyAside(game, here.member)}
    >
      <Box marginTop={1} gap={2}>
        <Box flexDirection="column" width={LIST_WIDTH} flexShrink={0}>
          {windowOf(places, selection.index, 16).map(([index, place]) => (
            <Box key={index} flexDirection="column">
              {place.slot === undefined && places[index - 1]?.slot !== undefined && (
                <Row colour={theme.quiet}>{'  RESERVE'}</Row>
              )}
              <Choice isChosen={index === selection.index} isGreyed={isGreyed(place)} width={LIST_WIDTH}>
                {labelOf(place)}
              </Choice>
            </Box>
          ))}
        </Box>
        {artsOf !== null && <ArtsChooser member={artsOf} onBack={() => setArtsOf(null)} />}
        {isGallery && (
          <Box flexWrap="wrap" width={across * CARD.width}>
            {gallery}
          </Box>
        )}
        {artsOf === null && !isGallery && here.member !== undefined && (
          <MemberCard session={session} member={here.member} />
        )}
      </Box>
      {isGallery && rowsLeft >= CARD.height && <Scenery width={shell.size.columns - 4} height={rowsLeft} />}
    </Page>
  );
}
