import { Box } from 'ink';
import type { ReactElement } from 'react';
import { openChoice, optionsOf } from '../../game/story/choices.ts';
import type { Option } from '../../world/content/script.ts';
import { valuesUnder } from '../../world/plain-data.ts';
import { useKeys, useSelection, useSession, useShellView } from '../hooks.ts';
import { Page, pageSizeIn } from '../parts/page.tsx';
import { Choice, Paragraph, Row } from '../parts/text.tsx';
import { theme } from '../theme.ts';
import { describeItem } from '../wording/effect-words.ts';
import { capitalised, speakerOf } from '../wording/names.ts';
import { BuildTiers } from './build-view.tsx';
import { partyAside } from './party-aside.tsx';
import { RecruitCard } from './recruit-card.tsx';

/** What an answer would bring, where that is a member or an item. */
function Outcome({ option, width }: { option: Option | undefined; width: number }): ReactElement | null {
  const { game, keys } = useSession();
  const { world } = game;
  const member = option?.script.find(({ recruit }) => recruit)?.recruit?.member;
  const item = world.content.item[option?.script.find(({ give }) => give)?.give?.item ?? ''];
  if (member !== undefined) return <RecruitCard content={world.content} member={member} width={width} />;
  if (item?.type !== 'relic') return null;
  return (
    <Box flexDirection="column" gap={1}>
      <Box flexDirection="column">
        <Paragraph>{item.about}</Paragraph>
        <Paragraph colour={theme.good}>{capitalised(describeItem(world.content, item, keys))}</Paragraph>
      </Box>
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
      <Outcome option={options[selection.index]} width={width} />
    </Page>
  );
}
