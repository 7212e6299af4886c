import { Box, Text } from 'ink';
import { type ReactElement, useState } from 'react';
import { useKeys, useShell } from '../hooks.ts';
import { Page } from '../parts/frames.tsx';
import { Paragraph, Row } from '../parts/text.tsx';
import { theme } from '../theme.ts';
import { fit } from '../wording/fitting.ts';
import { helpPages } from '../wording/help-pages.ts';

export function HelpScreen(): ReactElement {
  const shell = useShell();
  const pages = helpPages(shell.keys, !shell.isVisitor, shell.preferences.mouse && !shell.preferences.screenReader);
  const [index, setIndex] = useState(0);
  const turn = (by: number): void => setIndex((index + by + pages.length) % pages.length);
  useKeys((key) => {
    if (key.isBack || key.isConfirm || (key.action === 'help' && key.phase === 'down')) shell.go({ type: 'back' });
    else if (key.action === 'west' || key.action === 'north') turn(-1);
    else if (key.action === 'east' || key.action === 'south' || ['tab', 'space'].includes(key.name)) turn(1);
  });
  const { columns = [], advice = [] } = pages[index] ?? {};
  return (
    <Page
      title="Help"
      note={pages.map(({ title }, each) => (each === index ? `[${title}]` : ` ${title} `)).join(' ')}
      hints={[
        ['←→', 'page'],
        ['Esc', 'back'],
      ]}
    >
      <Box marginY={1} gap={1} flexShrink={0}>
        {columns.map((column) => (
          <Box key={column[0]?.[1]} flexDirection="column" flexGrow={1} flexBasis={0}>
            {column.map(([key, does]) => (
              <Row key={does}>
                <Text color={theme.accent}>{fit(key, 2 + Math.max(...column.map(([each]) => each.length)))}</Text>
                {does}
              </Row>
            ))}
          </Box>
        ))}
      </Box>
      <Box flexDirection="column" gap={1}>
        {advice.map((line) => (
          <Paragraph key={line} colour={theme.quiet}>
            {line}
          </Paragraph>
        ))}
      </Box>
    </Page>
  );
}
