import { Text } from 'ink';
import type { ReactElement } from 'react';
import { useLayoutEffect, useState } from 'react';
import { targetOf } from '../../world/battle/weapons.ts';
import { endangeredBy } from '../../world/effects/applying.ts';
import { OFFSETS, sameCell, shifted, stepsBetween } from '../../world/grid/geometry.ts';
import { isKnown, knownBody } from '../../world/party/knowledge.ts';
import { listed } from '../../world/spelling.ts';
import { landingOf } from '../../world/stealth/throwing.ts';
import { useKeys, useSession, useShell } from '../hooks.ts';
import { Floating, Panel } from '../parts/frames.tsx';
import { Paragraph, Row } from '../parts/text.tsx';
import { wayTo } from '../reader/surroundings.ts';
import type { Missile } from '../session/aiming.ts';
import { changesInWords, missilesOf, previewOf } from '../session/aiming.ts';
import { theme } from '../theme.ts';
import { capitalised, identify } from '../wording/names.ts';

const FIRST_AIM = 6;

/** Aims an art or a throw with the cell cursor, and shows what it would do. Tab goes through all that there is to aim. */
function Aiming({ first }: { first: 'items' | 'arts' }): ReactElement {
  const session = useSession();
  const shell = useShell();
  const { game, body, keys } = session;
  const { world } = game;
  const { items, arts } = missilesOf(world, body);
  const missiles = [...items, ...arts];
  const [turns, setTurns] = useState(
    first === 'arts'
      ? items.length +
          Math.max(
            0,
            arts.findIndex(({ range }) => range > 0),
          )
      : 0,
  );
  const missile = missiles[turns % missiles.length] as Missile;
  const ahead = shifted(body, OFFSETS[body.facing], Math.min(FIRST_AIM, Math.max(1, missile.range)));
  session.pointer ??= landingOf(world, body, knownBody(world, targetOf(world, body)?.id) ?? ahead);
  const cell = session.pointer;
  const preview = previewOf(world, missile, cell);
  const loose = (): void => {
    shell.go({ type: 'back' });
    session.act(missile.command(cell));
  };
  useLayoutEffect(() => {
    session.preview = preview;
    session.onMapClick = (at) => {
      if (sameCell(at, cell)) loose();
      else session.pointer = at;
    };
    return () => {
      session.preview = null;
      session.onMapClick = null;
    };
  });
  useKeys((key) => {
    const { direction } = key;
    const slot = keys.artSlotOf(key.name);
    if (key.isBack) shell.go({ type: 'back' });
    else if (key.isConfirm) loose();
    else if (key.name === 'tab') setTurns(turns + 1);
    else if (direction !== undefined) {
      const next = shifted(cell, OFFSETS[direction]);
      if (stepsBetween(body, next) <= Math.max(missile.range, stepsBetween(body, cell))) session.pointer = next;
    } else if (slot !== undefined && slot < arts.length) setTurns(items.length + slot);
  });
  const obstacle = missile.obstacle(cell);
  const outcome = changesInWords(preview);
  const friends = endangeredBy(world, body, preview.changes).filter((each) => isKnown(world, each));
  const names = friends.map((each) => (each === body ? 'you' : identify(game, each.id).name));
  return (
    <Floating at={cell.y > world.terrain.height - 6 && world.terrain.height > 12 ? 'flex-start' : 'flex-end'}>
      <Panel width={52}>
        <Row bold>{missile.title}</Row>
        <Paragraph colour={obstacle === undefined ? theme.quiet : theme.warning}>{obstacle ?? missile.about}</Paragraph>
        {outcome !== '' && <Paragraph colour={theme.text}>{`${capitalised(outcome)}.`}</Paragraph>}
        {names.length > 0 && <Text color={theme.danger} bold>{`! It will hurt ${listed(names)}.`}</Text>}
        {shell.preferences.screenReader && <Text>{`Aimed ${wayTo(body, cell)}.`}</Text>}
      </Panel>
    </Floating>
  );
}

export const Throwing = (): ReactElement => <Aiming first="items" />;
export const AimingArt = (): ReactElement => <Aiming first="arts" />;
