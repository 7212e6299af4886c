import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { useView } from '../hooks.ts';
import { theme } from '../theme.ts';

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
