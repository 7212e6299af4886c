import { Box, Text } from 'ink';
import { type ReactElement, useState } from 'react';
import { useKeys, useShell, useShellView } from '../hooks.ts';
import { Sample } from '../map/sample.tsx';
import { Page, Pane, useSpread } from '../parts/page.tsx';
import { Hints, Paragraph, Row } from '../parts/text.tsx';
import { theme } from '../theme.ts';
import { fit } from '../wording/fitting.ts';
import { type HelpPage, helpPages } from '../wording/help-pages.ts';

function Topic({ columns, advice }: HelpPage): ReactElement {
  return (
    <>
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
    </>
  );
}

/** Every page at once, with a fight to read the signs from. */
function Spread({ pages }: { pages: HelpPage[] }): ReactElement {
  const { columns, rows } = useShellView(({ size }) => size);
  const quarter = { width: Math.floor(columns / 2), height: Math.floor((rows - 1) / 2) };
  return (
    <Box width={columns} height={rows} flexDirection="column">
      <Box flexGrow={1} flexWrap="wrap">
        {pages.map((page) => (
          <Pane key={page.title} title="Help" note={page.title} {...quarter}>
            <Topic {...page} />
          </Pane>
        ))}
        <Pane title="Help" note="A fight, as the map shows it" {...quarter}>
          <Sample width={quarter.width - 4} height={quarter.height - 3} />
        </Pane>
      </Box>
      <Hints hints={[['Esc', 'back']]} width={columns} />
    </Box>
  );
}

export function HelpScreen(): ReactElement {
  const shell = useShell();
  const pages = helpPages(shell.keys, !shell.isVisitor, shell.preferences.mouse && !shell.preferences.screenReader);
  const isSpread = useSpread();
  const [index, setIndex] = useState(0);
  const turn = (by: number): void => setIndex((index + by + pages.length) % pages.length);
  useKeys((key) => {
    if (key.isBack || key.isConfirm || (key.action === 'help' && key.phase === 'down')) shell.go({ type: 'back' });
    else if (key.action === 'west' || key.action === 'north') turn(-1);
    else if (key.action === 'east' || key.action === 'south' || ['tab', 'space'].includes(key.name)) turn(1);
  });
  if (isSpread) return <Spread pages={pages} />;
  const page = pages[index];
  return (
    <Page
      title="Help"
      note={pages.map(({ title }, each) => (each === index ? `[${title}]` : ` ${title} `)).join(' ')}
      hints={[
        ['←→', 'page'],
        ['Esc', 'back'],
      ]}
    >
      {page !== undefined && <Topic {...page} />}
    </Page>
  );
}
