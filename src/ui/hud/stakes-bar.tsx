import { Text } from 'ink';
import type { ReactElement } from 'react';
import { useView } from '../hooks.ts';
import { Bar, Row } from '../parts/text.tsx';
import { theme } from '../theme.ts';
import { fit } from '../wording/fitting.ts';
import { nextAlarmOf } from '../wording/stakes-words.ts';

const METER_WIDTH = 8;
const NEARLY = 0.75;

/** The alarm with what it brings next, and the wakes that are left. */
export function StakesBar({ width }: { width: number }): ReactElement {
  const { step, next, wakes, mostWakes } = useView(({ game: { world } }) => {
    const next = nextAlarmOf(world);
    return {
      step: world.level.alarm.step,
      next: next === undefined ? null : { ...next, share: Math.floor(next.share * METER_WIDTH) / METER_WIDTH },
      wakes: world.state.wakes ?? 0,
      mostWakes: world.state.stakes === 'expedition' ? world.settings.stakes.wakes : 0,
    };
  });
  const lives = mostWakes === 0 ? 'Ironman' : wakes === 0 ? 'No wakes left' : `Wakes ${wakes}/${mostWakes}`;
  const label = ` Alarm ${step} `;
  const colour = next !== null && next.share >= NEARLY ? theme.danger : theme.warning;
  const room = width - lives.length - 1;
  return (
    <Row colour={theme.quiet}>
      {next === null ? (
        fit(' No alarm here', room)
      ) : (
        <>
          {label}
          <Bar share={next.share} width={METER_WIDTH} colour={colour} empty="□" />
          <Text color={next.share >= NEARLY ? colour : theme.quiet}>
            {fit(` next: ${next.name}`, room - label.length - METER_WIDTH)}
          </Text>
        </>
      )}
      <Text color={wakes === 0 ? theme.danger : theme.quiet}>{lives}</Text>
    </Row>
  );
}
