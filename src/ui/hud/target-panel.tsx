import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { hexOf } from '../../terminal/colour.ts';
import { artsOf } from '../../world/battle/arts.ts';
import { sideOf } from '../../world/battle/shapes.ts';
import { targetOf } from '../../world/battle/weapons.ts';
import { healthOf, reachOf } from '../../world/bodies/stats.ts';
import { stepsBetween } from '../../world/grid/geometry.ts';
import { partySees } from '../../world/party/knowledge.ts';
import type { Body } from '../../world/state.ts';
import { guardOf } from '../../world/threats/guarding.ts';
import type { World } from '../../world/world.ts';
import { useView } from '../hooks.ts';
import { Bar, Row } from '../parts/text.tsx';
import { theme } from '../theme.ts';
import { fit } from '../wording/fitting.ts';
import { identityOf, levelOf } from '../wording/names.ts';
import { statusesOf, statusesWithin } from '../wording/status-words.ts';

/** Which side of the target a body is on, where that could decide a blow, and otherwise how far it has to go. */
function standingOf(world: World, body: Body, target: Body): { text: string; isFavoured: boolean } {
  const distance = stepsBetween(body, target);
  const ranges = artsOf(world, body).map(({ from, range }) => (from === undefined ? 0 : range));
  if (distance > Math.max(reachOf(world, body), ...ranges)) return { text: `${distance} cells off`, isFavoured: false };
  const side = sideOf(target, body);
  return { text: `at its ${side}`, isFavoured: side !== 'front' };
}

/** It takes four rows, and gives up the last where `room` is short. */
export function TargetPanel({ width, room }: { width: number; room: number }): ReactElement | null {
  const target = useView(({ game, body }) => {
    const { world } = game;
    const foe = targetOf(world, body) ?? world.crowd.wanderers.find(({ id }) => id === body.target);
    // The rules drop a lost target on their next tick, which a pause or turn pace may put off.
    if (foe === undefined || !partySees(world, foe) || stepsBetween(foe, body) > world.settings.battle.radius)
      return null;
    const art = world.content.art[foe.windUp?.art ?? ''];
    const { name, colour } = identityOf(world.content, foe);
    return {
      name,
      colour,
      level: levelOf(world.content, foe),
      hp: foe.hp,
      health: healthOf(world, foe),
      standing: standingOf(world, body, foe),
      notes: [
        ...(guardOf(world, foe) < 1 ? [{ text: 'Guarded', colour: theme.magic }] : []),
        ...(art === undefined ? [] : [{ text: `${art.name}!`, colour: theme.danger }]),
        ...statusesOf(game, foe),
      ],
    };
  });
  if (target === null) return null;
  const { standing } = target;
  return (
    <Box flexDirection="column" flexShrink={0}>
      <Row colour={theme.quiet}>
        <Text bold>{fit(' TARGET', width - standing.text.length - 1)}</Text>
        <Text color={standing.isFavoured ? theme.accent : theme.faint}>{standing.text}</Text>
      </Row>
      <Row colour={target.colour}>
        {fit(` ${target.name}`, width - target.level.length - 1)}
        <Text color={theme.quiet}>{target.level}</Text>
      </Row>
      <Row>
        {' '}
        <Bar share={target.health} width={width - 9} colour={theme.danger} />
        {String(target.hp).padStart(7)}
      </Row>
      {room >= 4 && (
        <Row>
          {statusesWithin(target.notes, width).map(({ text, colour }) => (
            <Text key={text} color={hexOf(colour)} bold>{` ${text}`}</Text>
          ))}
        </Row>
      )}
    </Box>
  );
}
