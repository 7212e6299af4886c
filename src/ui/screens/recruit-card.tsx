import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { hexOf } from '../../terminal/colour.ts';
import { ARTS_CARRIED } from '../../world/bodies/make.ts';
import type { Content } from '../../world/content/content.ts';
import { definition } from '../../world/content/content.ts';
import { Paragraph, Portrait, Row } from '../parts/text.tsx';
import { theme } from '../theme.ts';
import { summariseEffects } from '../wording/effect-words.ts';
import { column } from '../wording/fitting.ts';

const NAME_WIDTH = 17;

/** A stranger's face, arts and talent. */
export function RecruitCard({
  content,
  member,
  width,
}: {
  content: Content;
  member: string;
  width: number;
}): ReactElement {
  const { name, role, about, portrait, colour, body } = definition(content, 'member', member);
  const { arts, talent } = definition(content, 'body', body);
  const rows = [...arts.slice(0, ARTS_CARRIED).map(({ art }) => art), ...(talent === undefined ? [] : [talent])].map(
    (id) => definition(content, 'art', id),
  );
  return (
    <Box flexDirection="column" width={width}>
      <Box gap={2} minHeight={5} flexShrink={0}>
        <Portrait rows={portrait} colour={colour} />
        <Box flexDirection="column" flexGrow={1} flexBasis={0}>
          <Row colour={hexOf(colour)} bold>{`${name}, ${role}`}</Row>
          <Paragraph colour={theme.quiet}>{about}</Paragraph>
        </Box>
      </Box>
      {rows.map((art) => (
        <Row key={art.id}>
          {column(art.id === talent ? `★ ${art.name}` : art.name, NAME_WIDTH)}
          <Text color={theme.quiet}>{summariseEffects(content, art, undefined, width - NAME_WIDTH)}</Text>
        </Row>
      ))}
    </Box>
  );
}
