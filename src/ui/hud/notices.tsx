import { useSelector } from '@xstate/react';
import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { chainCaster, chainVictim } from '../../game/battle/chain.ts';
import { bannerOf } from '../../machines/banners.ts';
import { cellsOfText } from '../../terminal/cell-grid.ts';
import { isFriendly } from '../../world/battle/areas.ts';
import { artsOf } from '../../world/battle/arts.ts';
import { wouldTake } from '../../world/battle/statuses.ts';
import { comboStepOf } from '../../world/companions/arts.ts';
import { useView } from '../hooks.ts';
import { Floating, Panel } from '../parts/frames.tsx';
import { Row } from '../parts/text.tsx';
import type { Session } from '../session/session.ts';
import { theme } from '../theme.ts';
import { summariseArt } from '../wording/effect-words.ts';
import { column, wrapped } from '../wording/fitting.ts';
import { identify } from '../wording/names.ts';

/** What floats over the map while the game goes on. */

export function BannerView({ banners }: Pick<Session, 'banners'>): ReactElement | null {
  const banner = useSelector(banners.actor, bannerOf);
  if (banner === null) return null;
  return (
    <Floating at="flex-start">
      <Panel colour={banner.isGood ? theme.good : theme.quiet}>
        <Text color={banner.isGood ? theme.good : theme.text} bold>{`  ${banner.text}  `}</Text>
      </Panel>
    </Floating>
  );
}

export function SpeechView({ width }: { width: number }): ReactElement | null {
  const line = useView(({ speech }) =>
    speech.current === undefined ? null : { ...speech.current, hasMore: speech.hasMore },
  );
  if (line === null) return null;
  return (
    <Floating at="flex-end">
      <Panel width={Math.min(width, 76)} colour={line.colour}>
        <Text color={theme.text}>
          {line.name !== undefined && <Text color={line.colour} bold>{`${line.name}  `}</Text>}
          {wrapped(line.text, Math.min(width, 76) - 6, line.name === undefined ? 0 : cellsOfText(line.name).length + 2)}
          {line.hasMore && <Text color={theme.accent}> ▼</Text>}
        </Text>
      </Panel>
    </Floating>
  );
}

export function ChainView({ width }: { width: number }): ReactElement | null {
  const chain = useView(({ game, party }) => {
    const { world } = game;
    const caster = party.isChaining ? chainCaster(game, party) : undefined;
    if (caster === undefined) return null;
    const victim = chainVictim(game, party, caster);
    const arts = artsOf(world, caster).map((art) => {
      const step = comboStepOf(world, art);
      return {
        name: art.name,
        effects: victim === undefined && !isFriendly(art) ? 'no line to any foe' : summariseArt(world, art, caster, 35),
        continues: step !== undefined && victim !== undefined && wouldTake(world, victim, step),
      };
    });
    return { ...identify(game, caster.id), ...party.chain.context, arts };
  });
  const keys = useView(({ keys }) => keys.arts);
  if (chain === null) return null;
  return (
    <Floating at="flex-end">
      <Panel width={Math.min(width, 70)} colour={theme.magic}>
        <Row colour={theme.magic} bold>
          {`CHAIN ATTACK ×${chain.multiplier.toFixed(1)}  `}
          <Text color={chain.colour}>{chain.name}</Text>
          <Text color={theme.quiet}>
            {chain.queue.length > 1 ? `, then ${chain.queue.length - 1} more` : ', the last'}
            {chain.arts.some(({ continues }) => continues) && '  ! combo'}
          </Text>
        </Row>
        <Box flexDirection="column">
          {chain.arts.map(({ name, effects, continues }, slot) => (
            <Row key={name}>
              <Text color={theme.accent}>{`${keys[slot]}${continues ? '!' : ' '}`}</Text>
              {column(name, 15)}
              <Text color={continues ? theme.accent : theme.quiet}>{effects}</Text>
            </Row>
          ))}
        </Box>
      </Panel>
    </Floating>
  );
}

/** The hint of the moment. It lies along the rule under the map, where it hides nothing. */
export function CoachLine({ row, width }: { row: number; width: number }): ReactElement | null {
  const hint = useView(({ coach }) => coach.current ?? null);
  if (hint === null) return null;
  return (
    <Box position="absolute" marginTop={row} width={width} height={1} justifyContent="center">
      <Text wrap="truncate" backgroundColor={theme.selected} color={theme.text} bold>
        {[...` ${hint} `.split(/\{(.+?)\}/).entries()].map(([index, part]) => (
          <Text key={index} color={index % 2 === 1 ? theme.accent : theme.text}>
            {part}
          </Text>
        ))}
      </Text>
    </Box>
  );
}
