import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { hexOf } from '../../terminal/colour.ts';
import { piecesOfBuilds, tiersReached } from '../../world/builds/builds.ts';
import type { World } from '../../world/world.ts';
import { Row } from '../parts/text.tsx';
import { theme } from '../theme.ts';

/** The build that a piece counts toward, and how many of its pieces the party has. */
export function BuildTag({ world, build }: { world: World; build: string | undefined }): ReactElement | null {
  const { name, colour } = world.content.build[build ?? ''] ?? {};
  const pieces = piecesOfBuilds(world).find(({ id }) => id === build)?.pieces ?? 0;
  return colour === undefined ? null : <Text color={hexOf(colour)}>{`${name} (${pieces})`}</Text>;
}

/** The tiers of one build. Those that the party has are ticked. */
export function BuildTiers({ world, build }: { world: World; build: string | undefined }): ReactElement | null {
  const shown = world.content.build[build ?? ''];
  if (shown === undefined) return null;
  const reached = tiersReached(world);
  return (
    <Box flexDirection="column" flexShrink={0}>
      <Row colour={theme.quiet}>
        <BuildTag world={world} build={build} />
        {build === world.state.build?.id ? ' is your build.' : ' would be your build if it had the most pieces.'}
      </Row>
      {shown.tiers.map((tier) => (
        <Row key={tier.about} colour={reached.includes(tier) ? theme.good : theme.quiet}>
          {`${reached.includes(tier) ? '●' : '○'} ${String(tier.pieces).padStart(2)}  ${tier.about}`}
        </Row>
      ))}
    </Box>
  );
}
