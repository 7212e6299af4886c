import { Box } from 'ink';
import { type ReactElement, useState } from 'react';
import { CHARM_SLOTS, slotFor } from '../../world/items/gear.ts';
import { shrineBeside } from '../../world/items/shrines.ts';
import { useKeys, useSelection, useSession, useShell } from '../hooks.ts';
import { MENU_HINTS } from '../parts/frames.tsx';
import { Page } from '../parts/page.tsx';
import { Choice, Paragraph, Row } from '../parts/text.tsx';
import { theme } from '../theme.ts';
import { describeItem } from '../wording/effect-words.ts';
import { capitalised, nameAndRole } from '../wording/names.ts';
import { BuildTag } from './build-view.tsx';
import { partyAside } from './party-aside.tsx';

/** One charm of three, and then who wears it. */
export function ShrineScreen(): ReactElement {
  const session = useSession();
  const shell = useShell();
  const { game, party } = session;
  const { content } = game.world;
  const offered = (shrineBeside(game.world, session.body)?.charms ?? []).flatMap((id) => content.item[id] ?? []);
  const charms = useSelection(offered.length);
  const firstBare = party.bodies.findIndex(({ sheet }) => CHARM_SLOTS.some((slot) => sheet.gear[slot] === null));
  const members = useSelection(party.bodies.length, Math.max(0, firstBare));
  const [isGiving, setGiving] = useState(false);
  const charm = offered[charms.index];
  const wearer = party.bodies[members.index];
  useKeys((key) => {
    if (key.isBack && isGiving) setGiving(false);
    else if (key.isBack) shell.go({ type: 'back' });
    else if (!key.isConfirm) (isGiving ? members : charms).moveBy(key);
    else if (!isGiving) setGiving(true);
    else if (charm !== undefined && wearer !== undefined) {
      session.attempt({ type: 'charm.take', item: charm.id, member: wearer.id });
      shell.go({ type: 'back' });
    }
  });
  return (
    <Page
      title="A crew shrine"
      note="Take one charm. The lid closes on the others."
      hints={MENU_HINTS}
      aside={partyAside(game, isGiving ? wearer?.id : undefined)}
    >
      <Row />
      {offered.map(({ id, name, about, build }, index) => (
        <Box key={id} height={3} flexShrink={0} gap={2}>
          <Box width={22} flexShrink={0} flexDirection="column">
            <Choice isChosen={index === charms.index} isGreyed={isGiving && index !== charms.index} width={22}>
              {name}
            </Choice>
            <Row>
              {'  '}
              <BuildTag world={game.world} build={build} />
            </Row>
          </Box>
          <Box flexGrow={1} flexBasis={0}>
            <Paragraph colour={index === charms.index ? theme.text : theme.quiet}>{about}</Paragraph>
          </Box>
        </Box>
      ))}
      <Box height={2} flexShrink={0}>
        <Paragraph colour={theme.good}>{charm && capitalised(describeItem(content, charm, shell.keys))}</Paragraph>
      </Box>
      <Row colour={isGiving ? theme.accent : theme.faint}>{`Who wears the ${charm?.name ?? 'charm'}?`}</Row>
      {party.bodies.map((body, index) => {
        const worn = content.item[body.sheet.gear[(charm && slotFor(game.world, body.sheet, charm)) ?? 'charm'] ?? ''];
        return (
          <Choice key={body.id} isChosen={isGiving && index === members.index} isGreyed={!isGiving} width={58}>
            {`${nameAndRole(game, body.id)}${worn ? `in place of ${worn.name}` : ''}`}
          </Choice>
        );
      })}
    </Page>
  );
}
