import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { sideOf } from '../../world/battle/shapes.ts';
import { targetOf } from '../../world/battle/weapons.ts';
import { healthOf } from '../../world/bodies/stats.ts';
import { stepsBetween } from '../../world/grid/geometry.ts';
import { partySees } from '../../world/party/vision.ts';
import { hexOf } from '../colour.ts';
import { useView } from '../hooks.ts';
import { Bar, Row } from '../parts/text.tsx';
import { theme } from '../theme.ts';
import { fit } from '../wording/fitting.ts';
import { identityOf, levelOf } from '../wording/names.ts';
import { statusesOf, statusesWithin } from '../wording/status-words.ts';

export function TargetPanel({ width }: { width: number }): ReactElement | null {
  const target = useView(({ game, body }) => {
    const { world } = game;
    const foe = targetOf(world, body) ?? world.crowd.wanderers.find(({ id }) => id === body.target);
    // The rules drop a lost target on their next tick, which a pause or turn pace may put off.
    if (foe === undefined || !partySees(world, foe) || stepsBetween(foe, body) > world.settings.battle.radius)
      return null;
    const art = world.content.art[foe.windUp?.art ?? ''];
    return {
      ...identityOf(world.content, foe),
      level: levelOf(world.content, foe),
      hp: foe.hp,
      health: healthOf(world, foe),
      side: sideOf(foe, body),
      notes: [...(art === undefined ? [] : [{ text: `${art.name}!`, colour: theme.danger }]), ...statusesOf(game, foe)],
    };
  });
  if (target === null) return null;
  const side = `at its ${target.side}`;
  return (
    <Box flexDirection="column" flexShrink={0}>
      <Row colour={theme.quiet}>
        <Text bold>{fit(' TARGET', width - side.length - 1)}</Text>
        <Text color={target.side === 'front' ? theme.faint : theme.accent}>{side}</Text>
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
      <Row>
        {statusesWithin(target.notes, width).map(({ text, colour }) => (
          <Text key={text} color={hexOf(colour)} bold>{` ${text}`}</Text>
        ))}
      </Row>
    </Box>
  );
}
