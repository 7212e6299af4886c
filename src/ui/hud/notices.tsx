import { useSelector } from '@xstate/react';
import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { bannerOf } from '../../machines/banners.ts';
import { useView } from '../hooks.ts';
import { Floating, Panel } from '../parts/frames.tsx';
import type { Session } from '../session/session.ts';
import { theme } from '../theme.ts';

/** What floats over the map while the game goes on. */

export function BannerView({ banners }: Pick<Session, 'banners'>): ReactElement | null {
  const banner = useSelector(banners.actor, bannerOf);
  if (banner === null) return null;
  return (
    <Floating at="flex-start">
      <Panel colour={banner.isGood ? theme.good : theme.quiet}>
        <Text color={banner.isGood ? theme.good : theme.text} bold>{`  ${banner.text}  `}</Text>
      </Panel>
    </Floating>
  );
}

/** The hint of the moment. It lies along the rule under the map, where it hides nothing. */
export function CoachLine({ row, width }: { row: number; width: number }): ReactElement | null {
  const hint = useView(({ coach }) => coach.current ?? null);
  if (hint === null) return null;
  return (
    <Box position="absolute" marginTop={row} width={width} height={1} justifyContent="center">
      <Text wrap="truncate" backgroundColor={theme.selected} color={theme.text} bold>
        {[...` ${hint} `.split(/\{(.+?)\}/).entries()].map(([index, part]) => (
          <Text key={index} color={index % 2 === 1 ? theme.accent : theme.text}>
            {part}
          </Text>
        ))}
      </Text>
    </Box>
  );
}
