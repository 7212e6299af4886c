import { Box } from 'ink';
import type { ReactElement } from 'react';
import { useState } from 'react';
import { talentOf } from '../../world/bodies/stats.ts';
import { piecesOfBuilds } from '../../world/builds/builds.ts';
import { awaitingUpgrades, upgradesOnOffer } from '../../world/builds/upgrades.ts';
import { definition } from '../../world/content/content.ts';
import { characterOf } from '../../world/party/fielding.ts';
import type { World } from '../../world/world.ts';
import { useKeys, useSelection, useSession } from '../hooks.ts';
import type { Hint } from '../input/bindings.ts';
import { Page } from '../parts/page.tsx';
import { Choice, Paragraph, Row } from '../parts/text.tsx';
import { theme } from '../theme.ts';
import { describeUpgrade } from '../wording/effect-words.ts';
import { identify } from '../wording/names.ts';
import { BuildTag, BuildTiers } from './build-view.tsx';
import { partyAside } from './party-aside.tsx';

const NAME_WIDTH = 22;

/** The upgrades that wait, one member at a time, over the build that the chosen one counts toward. */
export function UpgradesScreen(): ReactElement {
  const session = useSession();
  const { game, shell } = session;
  const { world } = game;
  const waiting = awaitingUpgrades(world).filter((member) => !session.isVisitor || member === session.body.id);
  const [turns, setTurns] = useState(0);
  const member = waiting[turns % waiting.length];
  const offered = member === undefined ? [] : upgradesOnOffer(world, member);
  const selection = useSelection(offered.length);
  const chosen = offered[selection.index];
  useKeys((key) => {
    if (key.isBack || (key.action === 'choices' && key.phase === 'down')) shell.go({ type: 'back' });
    else if (key.name === 'tab') setTurns(turns + 1);
    else if (!key.isConfirm) selection.moveBy(key);
    else if (
      member !== undefined &&
      chosen !== undefined &&
      session.attempt({ type: 'upgrade', member, upgrade: chosen.id }).ok
    )
      selection.select(0);
  });
  const others = piecesOfBuilds(world).map(({ id, pieces }) => `${world.content.build[id]?.name} ${pieces}`);
  const hints: Hint[] = [
    ['↑↓', 'move'],
    ['Enter', 'take it for good'],
    ...(waiting.length > 1 ? [['Tab', 'someone else'] satisfies Hint] : []),
    ['Esc', 'later'],
  ];
  return (
    <Page
      title={member === undefined ? 'Your build' : `An upgrade for ${identify(game, member).name}`}
      note={waiting.length > 1 ? `${waiting.length} members have one waiting.` : ''}
      hints={member === undefined ? [['Esc', 'back']] : hints}
      aside={partyAside(game, member)}
    >
      <Row />
      {member === undefined && (
        <Paragraph colour={theme.quiet}>No upgrade is waiting. Members earn them as they gain levels.</Paragraph>
      )}
      {member !== undefined &&
        offered.map((upgrade, index) => (
          <Box key={upgrade.id} height={3} flexShrink={0} gap={2}>
            <Box width={NAME_WIDTH} flexShrink={0} flexDirection="column">
              <Choice isChosen={index === selection.index} width={NAME_WIDTH}>
                {upgrade.name}
              </Choice>
              <Row>
                {'  '}
                <BuildTag world={world} build={upgrade.build} />
              </Row>
            </Box>
            <Box flexGrow={1} flexBasis={0}>
              <Paragraph
                colour={index === selection.index ? theme.text : theme.quiet}
              >{`${artLabel(world, member, upgrade.art)}: ${upgrade.about}`}</Paragraph>
            </Box>
          </Box>
        ))}
      <Box height={2} flexShrink={0}>
        <Paragraph colour={theme.good}>
          {member !== undefined &&
            chosen !== undefined &&
            `Adds ${describeUpgrade(world, chosen, characterOf(world, member))}`}
        </Paragraph>
      </Box>
      <BuildTiers world={world} build={chosen?.build ?? world.state.build?.id} />
      <Row />
      <Paragraph colour={theme.quiet}>
        {others.length === 0
          ? 'Upgrades, charms, weapons and relics are pieces of builds.'
          : `Pieces: ${others.join(', ')}.`}
      </Paragraph>
    </Page>
  );
}

function artLabel(world: World, member: string, art: string): string {
  const who = characterOf(world, member);
  const { name } = definition(world.content, 'art', art);
  if (art === talentOf(world.content, who)?.id) return `★ ${name}`;
  return who.sheet.arts.includes(art) ? name : `${name} (not carried)`;
}
