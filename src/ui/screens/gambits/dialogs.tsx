import { Box } from 'ink';
import { type ReactElement, useState } from 'react';
import { useKeys } from '../../hooks.ts';
import { Clickable, Floating, Menu, Panel } from '../../parts/frames.tsx';
import { Row } from '../../parts/text.tsx';
import { theme } from '../../theme.ts';
import type { MenuPage } from './editor.ts';

const WIDTH = 64;
const LONGEST_NAME = 24;

/** The newest of the open menus. Its last entry is the way back for someone with only a mouse. */
export function MenuDialog({ page, onBack }: { page: MenuPage; onBack(): void }): ReactElement {
  return (
    <Floating>
      <Panel title={page.title} width={WIDTH + 4}>
        <Menu
          entries={[...page.entries, { label: 'Back', choose: onBack }]}
          width={WIDTH}
          height={15}
          onBack={onBack}
        />
      </Panel>
    </Floating>
  );
}

export function NameDialog({
  first,
  onName,
  onBack,
}: {
  first: string;
  onName(name: string): void;
  onBack(): void;
}): ReactElement {
  // The first letter that is typed replaces the name on offer.
  const [typed, setName] = useState<string>();
  const name = typed ?? first;
  const keep = (): unknown => name !== '' && onName(name);
  useKeys((key) => {
    if (key.name === 'escape') onBack();
    else if (key.name === 'enter') keep();
    else if (key.name === 'backspace') setName([...name].slice(0, -1).join(''));
    else if (key.text !== '')
      setName([...((typed ?? '') + key.text.toLowerCase().replace(' ', '-'))].slice(0, LONGEST_NAME).join(''));
  });
  return (
    <Floating>
      <Panel title="Keep this list as" width={44}>
        <Row>{`${name}▏`}</Row>
        <Box gap={3} marginTop={1}>
          <Clickable onClick={keep}>
            <Row colour={theme.quiet}>Enter keeps it</Row>
          </Clickable>
          <Clickable onClick={onBack}>
            <Row colour={theme.quiet}>Esc goes back</Row>
          </Clickable>
        </Box>
      </Panel>
    </Floating>
  );
}
