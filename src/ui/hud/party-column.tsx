import { useSelector } from '@xstate/react';
import { Box, Text } from 'ink';
import { type ReactElement, useCallback } from 'react';
import stringWidth from 'string-width';
import type { Chart } from '../../game/chart.ts';
import type { Game } from '../../game/game.ts';
import type { cursorMachine } from '../../machines/cursor.ts';
import { hexOf } from '../../terminal/colour.ts';
import { artsOf, isReady } from '../../world/battle/arts.ts';
import { comboOn } from '../../world/battle/statuses.ts';
import { aimToAnswer, readyTalentOf, threateningFoes } from '../../world/battle/talents.ts';
import { targetOf } from '../../world/battle/weapons.ts';
import { isAble, maxHpOf } from '../../world/bodies/stats.ts';
import { comboStepOf } from '../../world/companions/arts.ts';
import type { Body } from '../../world/state.ts';
import { answerInSwitch } from '../../world/threats/threatening.ts';
import { useClick, useShell, useView } from '../hooks.ts';
import { clickMember } from '../input/clicks.ts';
import { glyphOf } from '../map/figures.ts';
import { ringOf } from '../map/rings.ts';
import { Bar, Row } from '../parts/text.tsx';
import type { Session } from '../session/session.ts';
import { isHunted, rowsOfColumn } from '../session/situation.ts';
import { healthColour, theme } from '../theme.ts';
import { fit } from '../wording/fitting.ts';
import { briefIntentOf } from '../wording/intent-words.ts';
import { identityOf } from '../wording/names.ts';
import { statusesOf, statusesWithin } from '../wording/status-words.ts';
import { FoesPanel } from './foes-panel.tsx';

/** What a row shows of a member's body. What it shows of the charts, it reads from them. */
interface MemberView {
  place: number;
  name: string;
  colour: string;
  glyph: string;
  isDriven: boolean;
  isHunted: boolean;
  hp: number;
  maxHp: number;
  level: number;
  wounds: number;
  hasTalent: boolean;
  /** Who else drives them, the threats that they could stop, the combo step that they could land now, or that they steer the party. */
  tag: Tag | null;
  statuses: Tag[];
  intent: string;
}

interface Tag {
  text: string;
  colour: string;
}

interface ColumnProps {
  game: Game;
  cursor: Chart<typeof cursorMachine>;
  width: number;
  height: number;
}

function tagOf(session: Session, body: Body): Tag | null {
  const { game, body: driven } = session;
  const { world } = game;
  const seat = body === driven ? undefined : game.seatDriving(body.id);
  if (seat !== undefined) return { text: `*${fit(seat.visitor?.name ?? 'host', 9).trimEnd()}`, colour: theme.accent };
  const talent = readyTalentOf(world, body);
  const stopped = threateningFoes(world).filter(
    (foe) =>
      (talent && aimToAnswer(world, talent, foe)) || answerInSwitch(world, foe, driven.id, body.id) === 'take-over',
  );
  const letters = [...new Set(stopped.map((foe) => glyphOf(session, foe)))].slice(0, 3);
  if (letters.length > 0) return { text: `stops ${letters.join(' ')}`, colour: theme.good };
  const target = targetOf(world, driven);
  const open = target && comboOn(world, target);
  const steps = artsOf(world, body).flatMap((art) => (isReady(world, body, art) && comboStepOf(world, art)) || []);
  const step = open && isAble(world, body) ? steps.find(({ after }) => after === open.id) : undefined;
  if (step !== undefined) return { text: `can ${step.name}`, colour: hexOf(step.colour) };
  return body === game.party.pilot ? { text: body === driven ? 'auto' : 'leads', colour: theme.accent } : null;
}

function viewOf(session: Session, body: Body, slot: number, isRoomy: boolean): MemberView {
  const { game } = session;
  const { world } = game;
  const { name, colour } = identityOf(world.content, body);
  return {
    name,
    colour,
    place: session.settings.hud.order === 'fixed' ? slot : session.motion.placeOf(body.id, slot),
    glyph: glyphOf(session, body),
    isDriven: body === session.body,
    isHunted: isHunted(game, body),
    hp: body.hp,
    maxHp: maxHpOf(world, body),
    level: body.sheet.level,
    wounds: body.sheet.wounds ?? 0,
    hasTalent: readyTalentOf(world, body) !== undefined,
    tag: tagOf(session, body),
    statuses: statusesOf(game, body).slice(0, comboOn(world, body) === undefined ? undefined : 1),
    intent: isRoomy && body.hp > 0 ? briefIntentOf(game, body, session.seat) : '',
  };
}

function MemberRow({
  id,
  slot,
  game,
  cursor,
  width,
  height,
}: ColumnProps & { id: string; slot: number }): ReactElement | null {
  const shell = useShell();
  const box = useClick(() => shell.session && clickMember(shell.session, id));
  const order = useSelector(game.companions.get(id)?.chart.actor, (snapshot) => snapshot?.value.order ?? 'follow');
  const isChoosing = useSelector(cursor.actor, ({ value }) => value !== 'closed');
  const hasCursor = useSelector(cursor.actor, ({ context }) => context.member === id);
  const member = useView(
    useCallback(
      (session) => {
        const body = session.game.world.crowd.get(id);
        return body === undefined ? null : viewOf(session, body, slot, height > 2);
      },
      [id, slot, height],
    ),
  );
  if (member === null) return null;
  const { settings } = game.world;
  const { hp, maxHp, statuses } = member;
  const tag =
    member.tag ??
    (order === 'follow' ? { text: `Lv ${member.level}`, colour: theme.quiet } : { text: order, colour: theme.warning });
  const marker = hasCursor || (member.isDriven && !isChoosing) ? '►' : isChoosing ? String(slot + 1) : ' ';
  const ring = ringOf(settings, hasCursor, member.isHunted) || '  ';
  const room = width - 5 - stringWidth(tag.text);
  const name = fit(member.name, room - 2).trimEnd();
  const barWidth = width > 26 ? 12 : 7;
  const health = ` ${String(hp).padStart(3)}`;
  const wounds = '/'.repeat(member.wounds);
  return (
    <Box
      ref={box}
      position="absolute"
      marginTop={Math.round(member.place * height)}
      width={width}
      flexDirection="column"
      backgroundColor={hasCursor ? theme.selected : undefined}
    >
      <Row>
        <Text color={theme.accent}>{marker}</Text>
        <Text color={hexOf(member.isHunted ? settings.hud.aggroRingColour : settings.switch.ringColour)} bold>
          {ring[0]}
          <Text color={member.colour}>{member.glyph}</Text>
          {ring[1]}
        </Text>
        <Text color={hp > 0 ? member.colour : theme.faint}>{name}</Text>
        <Text color={theme.accent}>{fit(member.hasTalent ? ' ★' : '', room - stringWidth(name))}</Text>
        <Text color={tag.colour}>{tag.text}</Text>
      </Row>
      {hp <= 0 ? (
        <Row colour={theme.danger}>{'  down'}</Row>
      ) : (
        <Row>
          {' '}
          <Bar share={hp / maxHp} width={barWidth} colour={healthColour(hp / maxHp)} />
          <Text color={theme.danger} bold>
            {wounds}
          </Text>
          {health}
          {statusesWithin(statuses, width - 1 - barWidth - health.length - wounds.length).map(({ text, colour }) => (
            <Text key={text} color={hexOf(colour)}>{` ${text}`}</Text>
          ))}
        </Row>
      )}
      {height > 2 && <Row colour={theme.faint}>{`  ${member.intent}`}</Row>}
    </Box>
  );
}

/** One row for each active member, and the target beneath them. */
export function PartyColumn({ game, cursor, width, height }: ColumnProps): ReactElement {
  const rowHeight = Math.min(4, Math.max(2, Math.floor((height - 6) / 7)));
  const mode = useSelector(game.party.tactics.actor, ({ value }) =>
    value.distress === 'losing' ? 'in distress' : value.mode,
  );
  const lists = useSelector(game.party.chart.actor, ({ context }) => context);
  const active = rowsOfColumn({ party: lists, settings: game.world.settings });
  return (
    <Box width={width} height={height} flexDirection="column" flexShrink={0}>
      <Row colour={theme.quiet}>
        <Text bold>{fit(' PARTY', width - mode.length - 1)}</Text>
        <Text color={mode === 'protect' ? theme.faint : theme.accent}>{mode}</Text>
      </Row>
      <Box flexGrow={1}>
        {[...active.entries()].toReversed().map(([slot, id]) => (
          <MemberRow key={id} id={id} slot={slot} game={game} cursor={cursor} width={width} height={rowHeight} />
        ))}
      </Box>
      <FoesPanel width={width} room={height - 1 - active.length * rowHeight} />
    </Box>
  );
}
