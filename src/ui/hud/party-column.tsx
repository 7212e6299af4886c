import { Box, Text } from 'ink';
import { type ReactElement, useCallback } from 'react';
import stringWidth from 'string-width';
import { hexOf } from '../../terminal/colour.ts';
import { artsOf, isReady } from '../../world/battle/arts.ts';
import { comboOn } from '../../world/battle/statuses.ts';
import { targetOf } from '../../world/battle/weapons.ts';
import { isAble, maxHpOf } from '../../world/bodies/stats.ts';
import { comboStepOf } from '../../world/companions/arts.ts';
import type { Body } from '../../world/state.ts';
import { useClick, useShell, useView } from '../hooks.ts';
import { clickMember } from '../input/clicks.ts';
import { glyphOf, ringOf } from '../map/figures.ts';
import { Bar, Row } from '../parts/text.tsx';
import type { Session } from '../session/session.ts';
import { isHunted } from '../session/situation.ts';
import { healthColour, theme } from '../theme.ts';
import { fit } from '../wording/fitting.ts';
import { briefIntentOf } from '../wording/intent-words.ts';
import { identityOf } from '../wording/names.ts';
import { statusesOf, statusesWithin } from '../wording/status-words.ts';
import { TargetPanel } from './target-panel.tsx';

interface MemberView {
  id: string;
  place: number;
  name: string;
  colour: string;
  lead: string;
  glyph: string;
  ring: string;
  ringColour: string;
  hasCursor: boolean;
  hp: number;
  maxHp: number;
  /** Who else drives them, the combo step that they could land now, their order, or else their level. */
  tag: { text: string; colour: string };
  statuses: { text: string; colour: string }[];
  intent: string;
}

function tagOf({ game, body: driven }: Session, body: Body): MemberView['tag'] {
  const { world } = game;
  const seat = body === driven ? undefined : game.seatDriving(body.id);
  if (seat !== undefined) return { text: `*${fit(seat.visitor?.name ?? 'host', 9).trimEnd()}`, colour: theme.accent };
  const target = targetOf(world, driven);
  const open = target && comboOn(world, target);
  const steps = artsOf(world, body).flatMap((art) => (isReady(world, body, art) && comboStepOf(world, art)) || []);
  const step = open && isAble(world, body) ? steps.find(({ after }) => after === open.id) : undefined;
  if (step !== undefined) return { text: `can ${step.name}`, colour: hexOf(step.colour) };
  const order = game.companions.get(body.id)?.state.mode ?? 'follow';
  if (body === game.party.pilot) return { text: body === driven ? 'auto' : 'leads', colour: theme.accent };
  return order === 'follow'
    ? { text: `Lv ${body.sheet.level}`, colour: theme.quiet }
    : { text: order, colour: theme.warning };
}

function viewOf(session: Session, body: Body, slot: number, isRoomy: boolean): MemberView {
  const { game, settings, cursorMode } = session;
  const { world } = game;
  const hasCursor = session.cursor.context.member === body.id;
  const hasRing = isHunted(game, body);
  const marker = (cursorMode === 'closed' ? body === session.body : hasCursor) ? '►' : ' ';
  const { name, colour } = identityOf(world.content, body);
  return {
    name,
    colour,
    id: body.id,
    place: session.motion.placeOf(body.id, slot),
    lead: cursorMode === 'closed' || hasCursor ? marker : String(slot + 1),
    glyph: glyphOf(session, body),
    ring: ringOf(settings, hasCursor, hasRing) || '  ',
    ringColour: hexOf(hasRing ? settings.hud.aggroRingColour : settings.switch.ringColour),
    hasCursor,
    hp: body.hp,
    maxHp: maxHpOf(world, body),
    tag: tagOf(session, body),
    statuses: statusesOf(game, body).slice(0, comboOn(world, body) === undefined ? undefined : 1),
    intent: isRoomy && body.hp > 0 ? briefIntentOf(game, body, session.seat) : '',
  };
}

function MemberRow({ member, width, height }: { member: MemberView; width: number; height: number }): ReactElement {
  const { hp, maxHp, tag, statuses } = member;
  const shell = useShell();
  const box = useClick(() => shell.session && clickMember(shell.session, member.id));
  const barWidth = width > 26 ? 12 : 7;
  const health = ` ${String(hp).padStart(3)}`;
  return (
    <Box
      ref={box}
      position="absolute"
      marginTop={Math.round(member.place * height)}
      width={width}
      flexDirection="column"
      backgroundColor={member.hasCursor ? theme.selected : undefined}
    >
      <Row>
        <Text color={theme.accent}>{member.lead}</Text>
        <Text color={member.ringColour} bold>
          {member.ring[0]}
          <Text color={member.colour}>{member.glyph}</Text>
          {member.ring[1]}
        </Text>
        <Text color={hp > 0 ? member.colour : theme.faint}>{fit(member.name, width - 5 - stringWidth(tag.text))}</Text>
        <Text color={tag.colour}>{tag.text}</Text>
      </Row>
      {hp <= 0 ? (
        <Row colour={theme.danger}>{'  down'}</Row>
      ) : (
        <Row>
          {' '}
          <Bar share={hp / maxHp} width={barWidth} colour={healthColour(hp / maxHp)} />
          {health}
          {statusesWithin(statuses, width - 1 - barWidth - health.length).map(({ text, colour }) => (
            <Text key={text} color={hexOf(colour)}>{` ${text}`}</Text>
          ))}
        </Row>
      )}
      {height > 2 && <Row colour={theme.faint}>{`  ${member.intent}`}</Row>}
    </Box>
  );
}

/** One row for each active member, and the target beneath them. */
export function PartyColumn({ width, height }: { width: number; height: number }): ReactElement {
  const rowHeight = Math.min(4, Math.max(2, Math.floor((height - 6) / 7)));
  const mode = useView(({ party }) => (party.isDistressed ? 'in distress' : party.mode));
  const members = useView(
    useCallback(
      (session) => session.party.bodies.map((body, slot) => viewOf(session, body, slot, rowHeight > 2)),
      [rowHeight],
    ),
  );
  return (
    <Box width={width} height={height} flexDirection="column" flexShrink={0}>
      <Row colour={theme.quiet}>
        <Text bold>{fit(' PARTY', width - mode.length - 1)}</Text>
        <Text color={mode === 'protect' ? theme.faint : theme.accent}>{mode}</Text>
      </Row>
      <Box flexGrow={1}>
        {members.toReversed().map((member) => (
          <MemberRow key={member.id} member={member} width={width} height={rowHeight} />
        ))}
      </Box>
      <TargetPanel width={width} room={height - 1 - members.length * rowHeight} />
    </Box>
  );
}
