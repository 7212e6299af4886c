import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { hexOf } from '../../terminal/colour.ts';
import { attackOf, defenceOf, maxHpOf, talentOf } from '../../world/bodies/stats.ts';
import { artOf } from '../../world/builds/upgraded-arts.ts';
import { definition } from '../../world/content/content.ts';
import { xpToLeave } from '../../world/party/experience.ts';
import { characterOf } from '../../world/party/fielding.ts';
import { Bar, Paragraph, Portrait, Row } from '../parts/text.tsx';
import type { Session } from '../session/session.ts';
import { theme } from '../theme.ts';
import { outfitRows, summariseArt } from '../wording/effect-words.ts';
import { column, fit } from '../wording/fitting.ts';

/** A member's portrait, numbers, arts and gear, whether or not they have a body. */
export function MemberCard({ session, member }: { session: Session; member: string }): ReactElement {
  const { world } = session.game;
  const { content } = world;
  const { name, role, about, portrait, colour } = definition(content, 'member', member);
  const character = characterOf(world, member);
  const { level, xp, arts, wounds = 0 } = character.sheet;
  const talent = talentOf(content, character);
  const full = maxHpOf(world, character);
  return (
    <Box flexDirection="column" flexGrow={1} flexBasis={0}>
      <Box gap={2} height={5} flexShrink={0}>
        <Portrait rows={portrait} colour={colour} />
        <Box flexDirection="column">
          <Row colour={hexOf(colour)} bold>
            {name}
          </Row>
          <Row colour={theme.quiet}>{`Level ${level} ${role}`}</Row>
          <Row>
            <Bar share={xp / xpToLeave(world, level)} width={12} colour={theme.accent} />
            <Text color={theme.quiet}>{` ${xp}/${xpToLeave(world, level)} xp`}</Text>
          </Row>
          <Row>
            {`HP ${world.crowd.get(member)?.hp ?? full}/${full}`}
            <Text color={theme.danger}>{wounds > 0 && `  ${wounds} ${wounds === 1 ? 'wound' : 'wounds'}`}</Text>
          </Row>
          <Row>{`Attack ${Math.round(attackOf(world, character))}  Defence ${defenceOf(world, character)}`}</Row>
        </Box>
      </Box>
      <Box marginTop={1} minHeight={3} flexShrink={0}>
        <Paragraph colour={theme.quiet}>{about}</Paragraph>
      </Box>
      {arts.map((id, slot) => (
        <Row key={id}>
          <Text color={theme.accent}>{session.keys.arts[slot]}</Text> {column(definition(content, 'art', id).name, 15)}
          <Text color={theme.quiet}>{summariseArt(world, artOf(content, character.sheet, id), character, 28)}</Text>
        </Row>
      ))}
      {talent === undefined ? (
        <Row />
      ) : (
        <Row>
          <Text color={theme.accent}>{session.keys.keyOf('talent')}</Text> {column(`★ ${talent.name}`, 15)}
          <Text color={theme.quiet}>{summariseArt(world, talent, character, 28)}</Text>
        </Row>
      )}
      {outfitRows(content, character.sheet).map(({ label, items }) => (
        <Row key={label}>
          <Text color={theme.quiet}>{fit(label, 8)}</Text>
          {items.map(({ name }) => name).join(', ') || <Text color={theme.faint}>none</Text>}
        </Row>
      ))}
    </Box>
  );
}
