import { type ReactElement, useState } from 'react';
import { useKeys, useSession } from '../hooks.ts';
import { Floating, Panel } from '../parts/frames.tsx';
import { Row } from '../parts/text.tsx';

export function SaveAs(): ReactElement {
  const session = useSession();
  const { shell } = session;
  const [name, setName] = useState('');
  useKeys((key) => {
    if (key.isBack) shell.go({ type: 'back' });
    else if (key.name === 'backspace') setName([...name].slice(0, -1).join(''));
    else if (key.name !== 'enter')
      setName((name + key.text.replace(/[^\p{L}\p{N}_ -]/gu, '')).trimStart().slice(0, 24));
    else if (name !== '') {
      const answer = shell.options.storage.save(session.run, name.trim());
      shell.tell(
        answer.ok ? 'Saved' : 'Not saved',
        answer.ok ? `The game is saved as "${name.trim()}".` : answer.message,
      );
      shell.go({ type: 'back' });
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
