import { Text } from 'ink';
import type { ReactElement } from 'react';
import { clamp } from '../../world/choose.ts';
import { type Cell, cellOf, OFFSETS, sameCell, shifted, squaredDistance } from '../../world/grid/geometry.ts';
import { branchesOf } from '../../world/minds/nodes/temper.ts';
import { isKnown } from '../../world/party/knowledge.ts';
import { useKeys, useSession, useShell } from '../hooks.ts';
import { Floating, Panel } from '../parts/frames.tsx';
import { Paragraph } from '../parts/text.tsx';
import { theme } from '../theme.ts';
import { describeCell } from '../wording/look-words.ts';

/** A cell cursor on the map, with what is under it. It serves for looking and for saying where to go. */
export function Pointer({ onConfirm, onBack }: { onConfirm(cell: Cell): void; onBack(): void }): ReactElement {
  const session = useSession();
  const shell = useShell();
  const { game, body } = session;
  const { world } = game;
  const cell = session.pointer ?? cellOf(body);
  useKeys((key) => {
    const { direction } = key;
    if (key.isConfirm) onConfirm(cell);
    else if (key.isBack) onBack();
    else if (direction !== undefined) {
      const { x, y } = shifted(cell, OFFSETS[direction]);
      session.pointer = { x: clamp(x, 0, world.terrain.width - 1), y: clamp(y, 0, world.terrain.height - 1) };
    } else if (key.name === 'tab') {
      const bodies = world.level.bodies
        .filter((each) => isKnown(world, each))
        .sort((first, second) => squaredDistance(first, body) - squaredDistance(second, body));
      session.pointer = cellOf(bodies[(bodies.findIndex((each) => sameCell(each, cell)) + 1) % bodies.length] ?? body);
    }
  });
  const [heading, detail] = describeCell(game, cell, session.seat, session.keys);
  const thinker = shell.options.audience === 'developer' ? world.crowd.at(cell) : undefined;
  const inspection = thinker?.mind
    ? ` · ${thinker.id} · ${[thinker.mind.tree, ...branchesOf(thinker)].join(' > ')}`
    : '';
  return (
    <Floating at={cell.y > world.terrain.height - 6 && world.terrain.height > 12 ? 'flex-start' : 'flex-end'}>
      <Panel width={Math.min(76, shell.size.columns - 25)}>
        <Text color={theme.text} bold>
          {heading}
        </Text>
        {detail !== '' && <Paragraph colour={theme.quiet}>{detail}</Paragraph>}
        <Text color={theme.faint}>{`Cell ${cell.x} ${cell.y}${inspection}`}</Text>
      </Panel>
    </Floating>
  );
}

export function Look(): ReactElement {
  const session = useSession();
  const shell = useShell();
  const walkTo = (goal: Cell): void => {
    shell.go({ type: 'back' });
    session.act({ type: 'goto', goal });
  };
  return <Pointer onConfirm={walkTo} onBack={() => shell.go({ type: 'back' })} />;
}
