import cliTruncate from 'cli-truncate';
import { Box, Text } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import stringWidth from 'string-width';
import { cellsOfText } from '../../terminal/cell-grid.ts';
import { mix, toHex } from '../../terminal/colour.ts';
import { useShell, useShellView } from '../hooks.ts';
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

const TAGLINE = 'Septet. Something under Landfall has woken. Seven go down.';
const WIDEST_TITLE = 66;

/** A mod's title may be in any script, so it is set in plain letters between two rules. */
function logoOf(title: string): string[] {
  const spaced = cellsOfText(title).join(' ');
  const line = cliTruncate(stringWidth(spaced) > WIDEST_TITLE ? title : spaced, WIDEST_TITLE);
  const width = stringWidth(line) + 8;
  return ['▄'.repeat(width), ' ', line, ' ', '▀'.repeat(width)];
}

/** The logo and the lanterns, round whatever is asked before a run. */
export function TitleFrame({ hints, children }: { hints: Hint[]; children: ReactNode }): ReactElement {
  const { columns, rows } = useShellView(({ size }) => size);
  const mods = useShell().options.storage.mods?.() ?? [];
  const { title } = mods.findLast((mod) => mod.title !== undefined) ?? {};
  const { tagline = title === undefined ? TAGLINE : '' } = mods.findLast((mod) => mod.tagline !== undefined) ?? {};
  return (
    <Box width={columns} height={rows} flexDirection="column">
      <Box position="absolute">
        <Lanterns width={columns} height={rows - 1} />
      </Box>
      <Box flexGrow={1} flexDirection="column" alignItems="center" justifyContent="center">
        {(title === undefined ? LOGO : logoOf(title)).map((row, index) => (
          <Text key={index} color={toHex(mix(0xffe0a0, 0xe06838, index / (LOGO.length - 1)))}>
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
        <Text color={theme.quiet} wrap="truncate">
          {tagline}
        </Text>
        <Box marginTop={1} height={9} flexDirection="column" alignItems="center">
          {children}
        </Box>
      </Box>
      <Hints hints={hints} width={columns} />
    </Box>
  );
}
