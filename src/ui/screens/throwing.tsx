import type { ReactElement } from 'react';
import { useState } from 'react';
import { targetOf } from '../../world/battle/weapons.ts';
import { OFFSETS, sameCell, shifted, stepsBetween } from '../../world/grid/geometry.ts';
import { bagItems, countOf } from '../../world/items/bag.ts';
import { landingOf, THROWING_RANGE } from '../../world/stealth/throwing.ts';
import { useKeys, useSession, useShell } from '../hooks.ts';
import { Floating, Panel } from '../parts/frames.tsx';
import { Paragraph, Row } from '../parts/text.tsx';
import { theme } from '../theme.ts';

const FIRST_AIM = 6;

/** Aims a throw with the cell cursor. Bolts never run out, and Tab reaches whatever else the bag has to throw. */
export function Throwing(): ReactElement {
  const session = useSession();
  const shell = useShell();
  const { game, body } = session;
  const { world } = game;
  const things = [undefined, ...bagItems(world).filter(({ type }) => type === 'throwable')];
  const [turns, setTurns] = useState(0);
  const item = things[turns % things.length];
  const aim = targetOf(world, body) ?? shifted(body, OFFSETS[body.facing], FIRST_AIM);
  session.pointer ??= landingOf(world, body, aim);
  const cell = session.pointer;
  useKeys((key) => {
    const { direction } = key;
    if (key.isBack || key.isConfirm) shell.go({ type: 'back' });
    if (key.isConfirm) session.act({ type: 'throw', at: cell, ...(item && { item: item.id }) });
    else if (key.name === 'tab') setTurns(turns + 1);
    else if (direction !== undefined) {
      const next = shifted(cell, OFFSETS[direction]);
      if (stepsBetween(body, next) <= THROWING_RANGE) session.pointer = next;
    }
  });
  const fallsShort = !sameCell(landingOf(world, body, cell), cell);
  return (
    <Floating at="flex-end">
      <Panel width={52}>
        <Row bold>{item === undefined ? 'Throw a bolt' : `Throw: ${item.name} × ${countOf(world, item.id)}`}</Row>
        <Paragraph colour={fallsShort ? theme.warning : theme.quiet}>
          {fallsShort
            ? 'It will hit a wall and fall short.'
            : (item?.about ?? 'Foes who hear it land will go and look.')}
        </Paragraph>
      </Panel>
    </Floating>
  );
}
