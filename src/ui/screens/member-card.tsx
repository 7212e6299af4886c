import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { hexOf } from '../../terminal/colour.ts';
import { attackOf, defenceOf, maxHpOf, talentOf } from '../../world/bodies/stats.ts';
import { definition } from '../../world/content/content.ts';
import { GEAR_SLOTS } from '../../world/items/gear.ts';
import { xpToLeave } from '../../world/party/experience.ts';
import { characterOf } from '../../world/party/fielding.ts';
import { Bar, Paragraph, Portrait, Row } from '../parts/text.tsx';
import type { Session } from '../session/session.ts';
import { theme } from '../theme.ts';
import { summariseArt } from '../wording/effect-words.ts';
import { column, fit } from '../wording/fitting.ts';
import { capitalised } from '../wording/names.ts';

/** A member's portrait, numbers, arts and gear, whether or not they have a body. */
export function MemberCard({ session, member }: { session: Session; member: string }): ReactElement {
  const { world } = session.game;
  const { content } = world;
  const { name, role, about, portrait, colour } = definition(content, 'member', member);
  const character = characterOf(world, member);
  const { level, xp, arts, gear } = character.sheet;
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
          <Row>{`HP ${world.crowd.get(member)?.hp ?? full}/${full}`}</Row>
          <Row>{`Attack ${Math.round(attackOf(world, character))}  Defence ${defenceOf(world, character)}`}</Row>
        </Box>
      </Box>
      <Box marginTop={1} minHeight={3} flexShrink={0}>
        <Paragraph colour={theme.quiet}>{about}</Paragraph>
      </Box>
      {arts.map((id, slot) => (
        <Row key={id}>
          <Text color={theme.accent}>{session.keys.arts[slot]}</Text> {column(definition(content, 'art', id).name, 15)}
          <Text color={theme.quiet}>{summariseArt(world, definition(content, 'art', id), character, 28)}</Text>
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
      {GEAR_SLOTS.map((slot) => (
        <Row key={slot}>
          <Text color={theme.quiet}>{fit(capitalised(slot), 8)}</Text>
          {content.item[gear[slot] ?? '']?.name ?? <Text color={theme.faint}>none</Text>}
        </Row>
      ))}
    </Box>
  );
}
