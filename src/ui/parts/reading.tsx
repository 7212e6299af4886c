import { type ReactElement, useState } from 'react';
import { useKeys, useShellView } from '../hooks.ts';
import type { Hint } from '../input/bindings.ts';
import { theme } from '../theme.ts';
import { Page, pageSizeIn } from './frames.tsx';
import { scrolled, wrappedRows } from './scroll.tsx';
import { Row } from './text.tsx';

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
  const page = pageSizeIn(useShellView(({ size }) => size));
  const [width, height] = [page.width - 4, page.height - 3];
  const rows = text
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
    >
      {[...rows.entries()].slice(top, top + height).map(([index, row]) => (
        <Row key={index} colour={row.colour}>
          {row.text}
        </Row>
      ))}
    </Page>
  );
}
