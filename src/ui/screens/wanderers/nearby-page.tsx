import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { useState } from 'react';
import type { Command } from '../../../game/commands/commands.ts';
import { keepsTheLead, knownBands, whyNotInvite, whyNotJoin } from '../../../game/wanderers/joining.ts';
import type { Refusal } from '../../../world/answer.ts';
import { roleOf } from '../../../world/bodies/stats.ts';
import { clamp } from '../../../world/choose.ts';
import { directionTo, squaredDistance, stepsBetween } from '../../../world/grid/geometry.ts';
import { wandererBeside } from '../../../world/party/interaction.ts';
import { listed } from '../../../world/spelling.ts';
import { useKeys, useSelection, useSession, useShell } from '../../hooks.ts';
import type { Hint } from '../../input/bindings.ts';
import { Page } from '../../parts/page.tsx';
import { Choice, Paragraph, Row, windowOf } from '../../parts/text.tsx';
import { theme } from '../../theme.ts';
import { column, fit } from '../../wording/fitting.ts';
import { identify } from '../../wording/names.ts';
import { DOINGS } from '../../wording/wanderer-words.ts';
import { WhoStepsOut } from '../make-room.tsx';
import { partyAside } from '../party-aside.tsx';
import type { Paging } from './guests-page.tsx';

const WIDTH = 74;

function Offer({
  keyName,
  label,
  refusal,
}: {
  keyName: string;
  label: string;
  refusal: Refusal | undefined;
}): ReactElement {
  return (
    <Row colour={refusal === undefined ? theme.text : theme.faint}>
      <Text color={refusal === undefined ? theme.accent : theme.faint}>{`  ${keyName} `}</Text>
      {refusal === undefined ? label : `${label.split(' ')[0]}: ${refusal.message}`}
    </Row>
  );
}

/** Asks who steps out, and then tries again. */
function BenchOffer({ retry, onBack }: { retry(): void; onBack(): void }): ReactElement {
  const session = useSession();
  const { party } = session;
  return (
    <WhoStepsOut
      question="Who waits in reserve?"
      otherwise="the party stays as it is"
      among={party.bodies.slice(1)}
      onAnswer={(member) => {
        onBack();
        if (member !== null && session.perform({ type: 'bench', slot: party.active.indexOf(member) }).ok) retry();
      }}
    />
  );
}

export function NearbyPage({ tabs, turns }: Paging): ReactElement {
  const session = useSession();
  const { game, party, body: driven } = session;
  const { content } = game.world;
  const rows = knownBands(game)
    .sort((first, second) => squaredDistance(first.leader, driven) - squaredDistance(second.leader, driven))
    .flatMap((band) => band.bodies.map((body) => ({ band, body })));
  const meant = wandererBeside(game.world, driven)?.id ?? driven.target;
  const selection = useSelection(
    rows.length,
    Math.max(
      0,
      rows.findIndex(({ body }) => body.id === meant),
    ),
  );
  const shell = useShell();
  const [news, setNews] = useState('');
  const [blocked, setBlocked] = useState<Command | null>(null);
  const { maxActive } = game.world.settings.party;
  const [size, setSize] = useState(maxActive);
  const chosen = rows[selection.index];
  const attempt = (command: Command): void => {
    const before = party.active;
    const answer = session.perform(command);
    const joined = party.active.filter((id) => !before.includes(id)).map((id) => identify(game, id).name);
    // The row's own offer already says why it is refused.
    const isExplained = !answer.ok && command.type !== 'fill';
    setNews(isExplained ? '' : 'message' in answer ? answer.message : `${listed(joined)} joined.`);
    if (!answer.ok && answer.reason === 'party-full' && party.active.length > 1) setBlocked(command);
  };
  useKeys((key) => {
    const name = chosen?.body.id;
    if (turns(key)) return;
    if (key.name === 'f') attempt({ type: 'fill', ...(size < maxActive && { size }) });
    else if (key.name === 'left' || key.name === 'right')
      setSize(clamp(size + (key.name === 'left' ? -1 : 1), 2, maxActive));
    else if (name === undefined) return;
    else if (key.name === 'j' || (key.isConfirm && chosen?.band.active.length !== 1))
      attempt({ type: 'band.join', name });
    else if (key.name === 'i' || key.isConfirm) attempt({ type: 'invite', name });
    else selection.moveBy(key);
  });
  const labelOf = ({ band, body }: (typeof rows)[number]): string => {
    const tie =
      band.active.length === 1 ? ' ' : body === band.leader ? '┌' : body.id === band.active.at(-1) ? '└' : '│';
    const where = `${stepsBetween(body, driven)} ${directionTo(driven, body)}`;
    const doing = body === band.leader ? `${DOINGS[band.brain]}${band.active.length > 1 ? ', leads' : ''}` : '';
    return `${tie} ${column(identify(game, body.id).name, 13)}${fit(roleOf(content, body) ?? '', 10)}${fit(`Lv ${body.sheet.level}`, 7)}${fit(where, 15)}${doing}`;
  };
  const hints: Hint[] = [
    ['↑↓', 'move'],
    ['I', 'invite'],
    ['J', 'join'],
    ['F', `fill to ${size}`],
    ['←→', 'size'],
    ['Tab', 'party'],
    ['Esc', 'back'],
  ];
  return (
    <>
      <Page title="Wanderers" note={tabs} hints={hints} aside={partyAside(game)}>
        <Row
          colour={theme.quiet}
        >{`    ${fit('Name', 13)}${fit('Role', 10)}${fit('Level', 7)}${fit('Distance', 15)}Doing`}</Row>
        <Box flexDirection="column" flexGrow={1}>
          {rows.length === 0 && <Row colour={theme.quiet}>{'    Nobody is in sight or within hail.'}</Row>}
          {windowOf(rows, selection.index, Math.min(18, shell.size.rows - 12)).map(([index, row]) => (
            <Choice
              key={row.body.id}
              isChosen={index === selection.index}
              isGreyed={whyNotJoin(game, party, row.band) !== undefined}
              width={WIDTH}
            >
              {labelOf(row)}
            </Choice>
          ))}
        </Box>
        {chosen !== undefined && (
          <>
            <Row colour={theme.quiet}>{`  ${content.member[chosen.body.id]?.about}`}</Row>
            <Offer keyName="I" label="Invite as a guest" refusal={whyNotInvite(game, party, chosen.body)} />
            <Offer
              keyName="J"
              label={
                keepsTheLead(game, party, chosen.band)
                  ? `Join them. ${identify(game, chosen.band.leader.id).name} will go on leading.`
                  : 'Join them, and lead'
              }
              refusal={whyNotJoin(game, party, chosen.band)}
            />
          </>
        )}
        <Box height={2} flexShrink={0} paddingX={2}>
          <Paragraph colour={theme.good}>{news}</Paragraph>
        </Box>
      </Page>
      {blocked !== null && <BenchOffer retry={() => attempt(blocked)} onBack={() => setBlocked(null)} />}
    </>
  );
}
