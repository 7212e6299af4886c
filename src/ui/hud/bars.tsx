import { Text } from 'ink';
import type { ReactElement } from 'react';
import stringWidth from 'string-width';
import { aimOf } from '../../game/battle/fighting.ts';
import { trialOf } from '../../game/trials.ts';
import { artsOf, whyNotArt } from '../../world/battle/arts.ts';
import { BAR, gaugeOf } from '../../world/battle/gauge.ts';
import { isFavoured } from '../../world/battle/shapes.ts';
import { wouldTake } from '../../world/battle/statuses.ts';
import { healthOf } from '../../world/bodies/stats.ts';
import { comboStepOf } from '../../world/companions/arts.ts';
import type { Art } from '../../world/content/battle.ts';
import { guardOf } from '../../world/threats/guarding.ts';
import { TICKS_PER_SECOND } from '../../world/time.ts';
import { useView } from '../hooks.ts';
import { Bar, Hints, Row } from '../parts/text.tsx';
import type { Session } from '../session/session.ts';
import { bossAgainst } from '../session/situation.ts';
import { theme } from '../theme.ts';
import { fit } from '../wording/fitting.ts';
import { hintsFor } from '../wording/hints.ts';
import { identityOf, secondsIn } from '../wording/names.ts';

/** The one-line strips above and below the map. */

/** The boss that the party is fighting, whose health stays in view whatever the target is. */
function bossOf(session: Session): { name: string; health: number } | null {
  const { world } = session.game;
  const boss = bossAgainst(session);
  if (boss === undefined) return null;
  return {
    name: identityOf(world.content, boss).name + (guardOf(world, boss) < 1 ? ', shielded' : ''),
    health: Math.ceil(healthOf(world, boss) * 100) / 100,
  };
}

function BossBar({ name, health, width }: { name: string; health: number; width: number }): ReactElement {
  const label = fit(` ${name}`, Math.min(stringWidth(name) + 1, width - 6));
  return (
    <Text>
      <Text bold>{label} </Text>
      <Bar share={health} width={width - stringWidth(label) - 1} colour={theme.danger} />{' '}
    </Text>
  );
}

export function PlaceBar({ width }: { width: number }): ReactElement {
  const boss = useView(bossOf);
  const { place, mode, gauge } = useView(({ game, shell, pace, body, waitsForHost, turns }) => {
    const { name, depth } = game.world.level;
    const trial = trialOf(game.world);
    const modes = [
      trial && `${secondsIn(game.world.now)}/${trial.goal.seconds}s`,
      shell.isPaused && 'PAUSED',
      waitsForHost && 'HOST PAUSED',
      pace === 'turn' && (turns.waited > 0 ? `+${(turns.waited / TICKS_PER_SECOND).toFixed(1)}s` : 'turns'),
      body.hiding === null ? body.sneaking && 'sneaking' : 'hiding',
    ];
    return {
      place: depth === 0 ? name : `${name} · floor ${depth}`,
      mode: modes.filter(Boolean).join(' '),
      gauge: Math.floor(gaugeOf(game.world, body) / 25) * 25,
    };
  });
  // Where the line is short, the gauge's name goes first, and then the floor's number.
  const room = width - mode.length - 17;
  const label = (boss === null ? stringWidth(place) + 7 : 50) <= room ? ' Gauge' : '';
  const where = stringWidth(place) < room ? place : place.split(' · ')[0];
  return (
    <Row>
      {boss === null ? (
        <Text bold>{fit(` ${where}`, room - label.length)} </Text>
      ) : (
        <BossBar {...boss} width={Math.max(8, room - label.length)} />
      )}
      <Text color={theme.accent} bold>
        {mode}
      </Text>
      <Text color={theme.quiet}>{label}</Text>
      {[0, 1, 2].map((bar) => (
        <Text key={bar}>
          {' '}
          <Bar
            empty="□"
            share={gauge / BAR - bar}
            width={4}
            colour={gauge >= (bar + 1) * BAR ? theme.magic : '#4a6a98'}
          />
        </Text>
      ))}
    </Row>
  );
}

function artView(
  { game: { world }, body }: Session,
  art: Art,
): { name: string; mark: string; colour: string; isReady: boolean } {
  const aim = aimOf(world, body, art);
  const reason = whyNotArt(world, body, art, aim);
  const view = (mark: string, colour: string): ReturnType<typeof artView> => ({
    name: art.name,
    mark,
    colour,
    isReady: reason === null,
  });
  if (reason === 'cooling-down') return view(`${secondsIn((body.cooldowns[art.id] ?? 0) - world.now)}s`, theme.faint);
  if (reason !== null) return view(reason === 'out-of-range' || reason === 'no-line' ? 'far' : '○', theme.quiet);
  const step = comboStepOf(world, art);
  if (aim !== undefined && step?.after !== undefined && wouldTake(world, aim, step)) return view('now!', theme.accent);
  return aim !== undefined && isFavoured(art, body, aim) ? view(`${art.from}!`, theme.accent) : view('●', theme.good);
}

export function ArtsBar({ width }: { width: number }): ReactElement {
  // In a chain attack the arts' keys are the caster's, whose arts the chain's own panel shows.
  const arts = useView((session) =>
    session.party.isChaining ? [] : artsOf(session.game.world, session.body).map((art) => artView(session, art)),
  );
  const keys = useView(({ keys }) => keys.arts);
  // A long name borrows from the short ones. The room for a mark is always kept, so that nothing shifts.
  const needs = arts.map(({ name }) => stringWidth(name) + 8);
  const spare = Math.floor((width - needs.reduce((sum, need) => sum + need, 0)) / Math.max(1, arts.length));
  return (
    <Row>
      {arts.map(({ name, mark, colour, isReady }, slot) => {
        const key = ` ${keys[slot]} `;
        const each = (needs[slot] ?? 0) + Math.min(10, spare);
        const label = fit(name, each - key.length - 1 - mark.length).trimEnd();
        return (
          <Text key={name}>
            <Text color={theme.accent}>{key}</Text>
            <Text color={isReady ? theme.text : theme.quiet} bold={isReady}>
              {label}
            </Text>
            <Text color={colour} bold={isReady}>
              {fit(`${label} ${mark}`, each - key.length).slice(label.length)}
            </Text>
          </Text>
        );
      })}
    </Row>
  );
}

export function KeyLine({ width }: { width: number }): ReactElement {
  const hints = useView(hintsFor);
  const helpKey = useView(({ keys }) => keys.keyOf('help'));
  const isPlain = useView(({ cursorMode, party }) => cursorMode === 'closed' && !party.isChaining);
  return <Hints hints={hints} width={width} {...(isPlain && { last: [helpKey, 'help'] })} />;
}
