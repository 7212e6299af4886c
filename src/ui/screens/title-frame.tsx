import { Box, Text } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { mix, toHex } from '../../terminal/colour.ts';
import { useShellView } from '../hooks.ts';
import type { Hint } from '../input/bindings.ts';
import { Lanterns } from '../map/lanterns.tsx';
import { Hints } from '../parts/text.tsx';
import { theme } from '../theme.ts';

const LOGO = [
  '▄████▄  ██████  █████▄  ██████  ██████  ██████',
  '██▄▄    ██      ██  ██    ██    ██        ██  ',
  ' ▀▀██▄  ████    █████▀    ██    ████      ██  ',
  '▄▄  ██  ██      ██        ██    ██        ██  ',
  '▀████▀  ██████  ██        ██    ██████    ██  ',
];

const LANTERNS = ['#f0e070', '#ff8a5c', '#b8e06a', '#d8a8ff', '#8fb8ff', '#7fe0c0', '#ffffff'];

/** The logo and the lanterns, round whatever is asked before a run. */
export function TitleFrame({ hints, children }: { hints: Hint[]; children: ReactNode }): ReactElement {
  const { columns, rows } = useShellView(({ size }) => size);
  return (
    <Box width={columns} height={rows} flexDirection="column">
      <Box position="absolute">
        <Lanterns width={columns} height={rows - 1} />
      </Box>
      <Box flexGrow={1} flexDirection="column" alignItems="center" justifyContent="center">
        {LOGO.map((row, index) => (
          <Text key={row} color={toHex(mix(0xffe0a0, 0xe06838, index / (LOGO.length - 1)))}>
            {row}
          </Text>
        ))}
        <Box marginY={1} gap={3}>
          {LANTERNS.map((colour, index) => (
            <Text key={colour} color={colour} bold>
              {index === LANTERNS.length - 1 ? '@' : '●'}
            </Text>
          ))}
        </Box>
        <Text color={theme.quiet}>Septet. Something under Landfall has woken. Seven go down.</Text>
        <Box marginTop={1} height={9} flexDirection="column" alignItems="center">
          {children}
        </Box>
      </Box>
      <Hints hints={hints} width={columns} />
    </Box>
  );
}
