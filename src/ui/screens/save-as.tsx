import { type ReactElement, useState } from 'react';
import type { Answer } from '../../world/answer.ts';
import { useKeys, useSession, useShell } from '../hooks.ts';
import { Floating, Panel } from '../parts/frames.tsx';
import { Row } from '../parts/text.tsx';
import { saveAs } from '../session/saving.ts';

const LONGEST_NAME = 24;

/** Storage would take any other name for the path of a file, which the list of saves never shows. */
function asSlotName(typed: string): string {
  const allowed = typed.replace(/[^\p{L}\p{N}_ -]/gu, '').replace(/^[_ -]+/, '');
  return [...allowed].slice(0, LONGEST_NAME).join('');
}

export function SaveAs(): ReactElement {
  const session = useSession();
  const shell = useShell();
  const [name, setName] = useState('');
  const report = (answer: Answer): void => {
    shell.tell(
      answer.ok ? 'Saved' : 'Not saved',
      answer.ok ? `The game is saved as "${name.trim()}".` : answer.message,
    );
    shell.go({ type: 'back' });
  };
  useKeys((key) => {
    if (key.isBack) shell.go({ type: 'back' });
    else if (key.name === 'backspace') setName([...name].slice(0, -1).join(''));
    else if (key.name !== 'enter') setName(asSlotName(name + key.text));
    else if (name !== '') {
      const answer = saveAs(shell, session.run, name.trim(), report);
      if (answer !== undefined) report(answer);
    }
  });
  return (
    <Floating>
      <Panel title="Name this save" width={34}>
        <Row>{`${name}▏`}</Row>
      </Panel>
    </Floating>
  );
}
