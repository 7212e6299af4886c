import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { Sample } from '../../map/sample.tsx';
import { type Extent, Pane } from '../../parts/page.tsx';
import { Bar, Row } from '../../parts/text.tsx';
import { healthColour, theme } from '../../theme.ts';

const COLUMN = 20;
const HEALTHS = { Healthy: 1, Hurt: 0.5, Failing: 0.2 };
const MESSAGES = { 'Good news': theme.good, 'A warning': theme.warning, Danger: theme.danger, 'An aside': theme.quiet };

/** The colours and signs that matter in a fight, as the present settings draw them. */
export function Preview({ width, height }: Extent): ReactElement {
  return (
    <Pane title="Preview" width={width} height={height}>
      <Box alignItems="center">
        <Box width={COLUMN} flexDirection="column" paddingLeft={2}>
          {Object.entries(HEALTHS).map(([name, share]) => (
            <Box key={name} flexDirection="column" marginBottom={1}>
              <Row>{name}</Row>
              <Bar share={share} width={14} colour={healthColour(share)} />
            </Box>
          ))}
          {Object.entries(MESSAGES).map(([text, colour]) => (
            <Text key={text} color={colour}>
              {text}
            </Text>
          ))}
        </Box>
        <Sample width={width - COLUMN - 4} height={height - 3} />
      </Box>
    </Pane>
  );
}
