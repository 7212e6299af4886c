import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { hexOf } from '../colour.ts';
import { useShell } from '../hooks.ts';
import { fit } from '../wording/fitting.ts';

const WIDTH = 11;
const HEIGHT = 5;

/** A member's face, cut to size. A screen reader is spared it. */
export function Portrait({ rows, colour }: { rows: readonly string[]; colour: string }): ReactElement {
  const shown = useShell().preferences.screenReader ? [] : rows.slice(0, HEIGHT);
  return (
    <Box width={WIDTH} flexShrink={0}>
      <Text color={hexOf(colour)}>{shown.map((row) => fit(row, WIDTH)).join('\n')}</Text>
    </Box>
  );
}
