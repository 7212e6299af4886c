import { Box } from 'ink';
import { type ReactElement, useState } from 'react';
import { useKeys, useShellView } from '../hooks.ts';
import type { Hint } from '../input/bindings.ts';
import type { LogLine } from '../session/message-log.ts';
import type { Size } from '../session/shell.ts';
import { theme } from '../theme.ts';
import { type Aside, Page, pageSizeIn, Scenery, useSpread } from './page.tsx';
import { scrolled, wrappedRows } from './scroll.tsx';
import { Row } from './text.tsx';

/** A text's rows at some width. Indented lines are quieter. */
function rowsOf(text: string, width: number): LogLine[] {
  return text
    .trimEnd()
    .split('\n')
    .flatMap((line) => {
      const words = line.trimStart();
      const indent = line.slice(0, line.length - words.length);
      const colour = indent === '' ? theme.text : theme.quiet;
      return wrappedRows([{ text: words, colour }], width - indent.length).map((row) => ({
        colour,
        text: indent + row.text,
      }));
    });
}

function Rows({ rows }: { rows: LogLine[] }): ReactElement {
  return (
    <>
      {[...rows.entries()].map(([index, { text, colour }]) => (
        <Row key={index} colour={colour}>
          {text}
        </Row>
      ))}
    </>
  );
}

const ASIDE_WIDTH = 82;

/** As much of a text as the terminal has rows for, beside a page. */
export function readingAside(title: string, text: string, size: Size): Aside {
  const [rows, height] = [rowsOf(text, ASIDE_WIDTH - 4), size.rows - 4];
  const note = rows.length > height ? `1-${height} of ${rows.length}` : '';
  return { title, note, width: ASIDE_WIDTH, body: <Rows rows={rows.slice(0, height)} /> };
}

/** A page of plain text that scrolls. Esc and Tab are the caller's. */
export function Reading({
  title,
  text,
  hints,
  onBack,
  onTab,
}: {
  title: string;
  text: string;
  hints: Hint[];
  onBack(): void;
  onTab?(): void;
}): ReactElement {
  const size = useShellView((shell) => shell.size);
  // On a large terminal the text has the whole height, and the scenery what is left of the width.
  const isSpread = useSpread();
  const page = isSpread ? { width: ASIDE_WIDTH, height: size.rows - 1 } : pageSizeIn(size);
  const [width, height] = [page.width - 4, page.height - 3];
  const rows = rowsOf(text, width);
  const [top, setTop] = useState(0);
  useKeys((key) => {
    if (key.isBack) onBack();
    else if (key.name === 'tab') onTab?.();
    else setTop(scrolled(top, key, rows.length, height));
  });
  const scrolls = rows.length > height;
  return (
    <Page
      title={title}
      note={scrolls ? `${top + 1}-${Math.min(rows.length, top + height)} of ${rows.length}` : ''}
      hints={scrolls ? [['↑↓', 'scroll'], ...hints] : hints}
      fills={isSpread}
    >
      <Box>
        <Box width={width} flexDirection="column" flexShrink={0}>
          <Rows rows={rows.slice(top, top + height)} />
        </Box>
        {isSpread && <Scenery width={size.columns - ASIDE_WIDTH} height={height} />}
      </Box>
    </Page>
  );
}
