import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { openChoice, optionsOf } from '../../game/story/choices.ts';
import { hexOf } from '../../terminal/colour.ts';
import { ARTS_CARRIED } from '../../world/bodies/make.ts';
import type { Content } from '../../world/content/content.ts';
import { definition } from '../../world/content/content.ts';
import type { Option } from '../../world/content/script.ts';
import { valuesUnder } from '../../world/plain-data.ts';
import type { World } from '../../world/world.ts';
import { useKeys, useSelection, useSession, useShellView } from '../hooks.ts';
import { Page, pageSizeIn } from '../parts/page.tsx';
import { Choice, Paragraph, Portrait, Row } from '../parts/text.tsx';
import { theme } from '../theme.ts';
import { column } from '../wording/fitting.ts';
import { speakerOf } from '../wording/names.ts';
import { BuildTiers } from './build-view.tsx';
import { partyAside } from './party-aside.tsx';

/** A stranger's face, arts and talent. */
function RecruitCard({ content, member }: { content: Content; member: string }): ReactElement {
  const { name, role, about, portrait, colour, body } = definition(content, 'member', member);
  const { arts, talent } = definition(content, 'body', body);
  const rows = [...arts.slice(0, ARTS_CARRIED).map(({ art }) => art), ...(talent === undefined ? [] : [talent])].map(
    (id) => definition(content, 'art', id),
  );
  return (
    <Box flexDirection="column">
      <Box gap={2} height={5} flexShrink={0}>
        <Portrait rows={portrait} colour={colour} />
        <Box flexDirection="column" flexGrow={1} flexBasis={0}>
          <Row colour={hexOf(colour)} bold>{`${name}, ${role}`}</Row>
          <Paragraph colour={theme.quiet}>{about}</Paragraph>
        </Box>
      </Box>
      {rows.map((art) => (
        <Row key={art.id}>
          {column(art.id === talent ? `★ ${art.name}` : art.name, 17)}
          <Text color={theme.quiet}>{art.about}</Text>
        </Row>
      ))}
    </Box>
  );
}

/** What an answer would bring, where that is a member or an item. */
function Outcome({ world, option }: { world: World; option: Option | undefined }): ReactElement | null {
  const member = option?.script.find(({ recruit }) => recruit)?.recruit?.member;
  const item = world.content.item[option?.script.find(({ give }) => give)?.give?.item ?? ''];
  if (member !== undefined) return <RecruitCard content={world.content} member={member} />;
  if (item?.type !== 'relic') return null;
  return (
    <Box flexDirection="column" gap={1}>
      <Paragraph>{item.about}</Paragraph>
      <BuildTiers world={world} build={item.build} />
    </Box>
  );
}

/** The open choice, under the lines that led up to it. */
export function ChoiceScreen(): ReactElement {
  const session = useSession();
  const { game, shell } = session;
  const choice = openChoice(game);
  const options = choice === undefined ? [] : optionsOf(game, choice);
  const selection = useSelection(options.length);
  const width = pageSizeIn(useShellView(({ size }) => size)).width - 4;
  useKeys((key) => {
    // Only Enter answers, so that the talk key may be pressed any number of times and choose nothing.
    if (!key.isBack && !(key.isConfirm && key.name === 'enter')) return void selection.moveBy(key);
    session.speech.dismiss();
    shell.go({ type: 'back' });
    if (!key.isBack) session.attempt({ type: 'choose', index: selection.index });
  });
  return (
    <Page
      title="Choose"
      note={valuesUnder('bolts', choice?.options).length > 0 ? `Bolts: ${game.world.state.bolts}` : ''}
      hints={[
        ['↑↓', 'move'],
        ['Enter', 'choose'],
        ['Esc', 'later'],
      ]}
      aside={partyAside(game)}
    >
      <Box flexDirection="column" marginY={1} flexShrink={0}>
        {[...(choice?.lines.slice(-4) ?? []).entries()].map(([index, { who, text }]) => {
          const { name, colour } = speakerOf(game, who);
          return (
            <Paragraph key={index} colour={name === undefined ? theme.text : colour}>
              {name === undefined ? text : `${name}: "${text}"`}
            </Paragraph>
          );
        })}
      </Box>
      {[...options.entries()].map(([index, { text }]) => (
        <Choice key={index} isChosen={index === selection.index} width={width}>
          {text}
        </Choice>
      ))}
      <Row />
      <Outcome world={game.world} option={options[selection.index]} />
    </Page>
  );
}
