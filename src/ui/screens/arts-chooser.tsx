import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { physiqueOf } from '../../world/bodies/stats.ts';
import { artOf } from '../../world/builds/upgraded-arts.ts';
import { definition } from '../../world/content/content.ts';
import { characterOf } from '../../world/party/fielding.ts';
import { useKeys, useSelection, useSession } from '../hooks.ts';
import { Choice, Paragraph, Row, windowOf } from '../parts/text.tsx';
import { theme } from '../theme.ts';
import { describeArt } from '../wording/effect-words.ts';
import { column } from '../wording/fitting.ts';

/** Chooses which four of a member's arts they carry. */
export function ArtsChooser({ member, onBack }: { member: string; onBack(): void }): ReactElement {
  const session = useSession();
  const { world } = session.game;
  const { content } = world;
  const character = characterOf(world, member);
  const { arts } = physiqueOf(content, character);
  const selection = useSelection(arts.length);
  const id = arts[selection.index]?.art;
  const chosen = id === undefined ? undefined : artOf(content, character.sheet, id);
  useKeys((key) => {
    const slot = session.keys.artSlotOf(key.name);
    if (key.isBack) onBack();
    else if (!selection.moveBy(key) && chosen !== undefined && slot !== undefined)
      session.attempt({ type: 'carry', member, slot, art: chosen.id });
  });
  return (
    <Box flexDirection="column" flexGrow={1} flexBasis={0}>
      <Row bold>{`${definition(content, 'member', member).name}'s arts`}</Row>
      {windowOf(arts, selection.index, 10).map(([index, { art, level }]) => (
        <Choice key={art} isChosen={index === selection.index} isGreyed={level > character.sheet.level} width={36}>
          {`${session.keys.arts[character.sheet.arts.indexOf(art)] ?? ' '} ${column(definition(content, 'art', art).name, 18)}${level > character.sheet.level ? `at level ${level}` : ''}`}
        </Choice>
      ))}
      {chosen !== undefined && (
        <Box marginTop={1} flexDirection="column">
          <Paragraph colour={theme.text}>{chosen.about}</Paragraph>
          <Text color={theme.quiet}>
            {[describeArt(world, chosen, character), chosen.cooldown > 0 && `every ${chosen.cooldown} s`]
              .filter(Boolean)
              .join(', ')}
          </Text>
        </Box>
      )}
    </Box>
  );
}
