import { useSelector } from '@xstate/react';
import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { useCallback } from 'react';
import stringWidth from 'string-width';
import type { Game } from '../../game/game.ts';
import type { Route, Routes } from '../../game/routes/routes.ts';
import type { ParticipantSnapshot, RouteSnapshot } from '../../game/routes/snapshots.ts';
import { participantSnapshot, routeSnapshot } from '../../game/routes/snapshots.ts';
import { routeAtHand } from '../../game/routes/working.ts';
import { isAble } from '../../world/bodies/stats.ts';
import type { Cell } from '../../world/grid/geometry.ts';
import { threatsInSight } from '../../world/party/knowledge.ts';
import { useView } from '../hooks.ts';
import { labelOfKey } from '../input/bindings.ts';
import { Floating } from '../parts/frames.tsx';
import { Bar, Row } from '../parts/text.tsx';
import type { SeatView } from '../session/seat-view.ts';
import type { Session } from '../session/session.ts';
import { theme } from '../theme.ts';
import { fit } from '../wording/fitting.ts';
import { identify } from '../wording/names.ts';
import { openingOf, routeCall } from '../wording/route-words.ts';

const WIDTH = 55;
const PADDING = 1;
const WIDEST_NAME = 12;

interface Meter {
  name: string;
  colour: string;
  share: number;
  note: string;
}

interface Prompt {
  label: string;
  call: string;
  keys: string;
  /** The one meter that all fill, on a shared route. */
  pool: Meter | null;
  meters: Meter[];
  isBelow: boolean;
}

function noteOn({ committed, satisfied, contributing, mode }: ParticipantSnapshot): string {
  if (!committed) return 'joining';
  if (satisfied) return 'done';
  return contributing ? (mode === 'hold' ? 'holding' : 'tapping') : 'ready';
}

const stepped = (share: number): number => Math.floor(share * 40) / 40;

function poolOf(route: RouteSnapshot, parts: ParticipantSnapshot[]): Meter | null {
  if (route.resolution !== 'shared' || route.phase === 'idle') return null;
  const note = `${parts.filter(({ contributing }) => contributing).length} at work`;
  return { name: 'Together', colour: theme.magic, share: stepped(route.progress / route.threshold), note };
}

function metersOf(game: Game, route: RouteSnapshot, parts: ParticipantSnapshot[]): Meter[] {
  return [
    ...parts
      .filter(({ committed }) => route.resolution !== 'shared' || !committed)
      .map((part) => ({
        ...identify(game, part.id),
        share: stepped(part.contribution / part.goal),
        note: noteOn(part),
      })),
    ...route.coming.map((id) => ({ ...identify(game, id), share: 0, note: 'coming' })),
  ];
}

function hasMoreAbove({ game, body }: Session, points: readonly Cell[]): boolean {
  const action = [...threatsInSight(game.world, body), ...points];
  return action.filter(({ y }) => y < body.y - 2).length > action.filter(({ y }) => y > body.y + 2).length;
}

function reminderOf(session: Session): Prompt | null {
  const opening = session.party.isWiping ? undefined : openingOf(session);
  if (opening === undefined) return null;
  return {
    label: opening.label,
    call: opening.call,
    keys: '',
    pool: null,
    meters: [],
    isBelow: opening.at.y < session.body.y,
  };
}

/** The route at hand, or else one that the player has switched away from, which is still theirs to watch. */
function shownRoute({ game, party, body }: SeatView): { route: Route; point?: Cell } | undefined {
  const place = isAble(game.world, body) && !party.isWiping ? routeAtHand(game, body) : undefined;
  const route = game.routes.here.find(({ isUnderWay }) => isUnderWay);
  return party.isChaining ? undefined : (place ?? (route && { route }));
}

function promptOf(session: Session): Prompt | null {
  const { game, party, body, controls, keys: bindings } = session;
  const { route, point } = shownRoute(session) ?? {};
  if (route === undefined) return party.isChaining ? null : reminderOf(session);
  const snapshot = routeSnapshot(game, route, point);
  const parts = snapshot.participants.flatMap((id) => participantSnapshot(game, route, id) ?? []);
  const own = parts.find(({ id }) => id === body.id);
  const key = bindings.keyOf('interact');
  const keys = [
    controls.routes.isLatched && controls.routes.latches && `Held: ${key} again lets go`,
    own !== undefined && snapshot.cancelKey !== null && `${labelOfKey(snapshot.cancelKey)} cancels`,
  ];
  return {
    label: snapshot.label,
    call: point === undefined ? `${snapshot.ready}/${snapshot.required} ready` : routeCall(snapshot, own, key),
    keys: keys.filter(Boolean).join(' · '),
    pool: poolOf(snapshot, parts),
    meters: metersOf(game, snapshot, parts),
    isBelow: hasMoreAbove(session, route.points),
  };
}

/** Meters on one grid, `across` to a row. The bars give way to the words. */
function Meters({ meters, across, width }: { meters: Meter[]; across: number; width: number }): ReactElement {
  const nameWidth = Math.min(WIDEST_NAME, Math.max(...meters.map(({ name }) => stringWidth(name))));
  const noteWidth = Math.max('holding'.length, ...meters.map(({ note }) => note.length));
  const barWidth = Math.floor((width + 1) / across) - nameWidth - noteWidth - 3;
  return (
    <Box flexWrap="wrap" justifyContent="space-between">
      {meters.map(({ name, colour, share, note }) => (
        <Text key={name} color={theme.quiet}>
          <Text color={colour}>{`${fit(name, nameWidth)} `}</Text>
          <Bar share={share} width={Math.max(1, barWidth)} colour={colour} empty="□" />
          {` ${fit(note, noteWidth)}`}
        </Text>
      ))}
    </Box>
  );
}

/** The route at hand, or the one to turn on a boss, as a strip on the side of the map that has less to see. */
export function RoutePrompt({ routes, room }: { routes: Routes; room: number }): ReactElement | null {
  const target = useView((session) => shownRoute(session)?.route.target ?? null);
  const attempt = useSelector(
    routes.here.find((route) => route.target === target)?.chart.actor,
    (snapshot) => snapshot?.context.attempt,
  );
  // The chart says at once who has come and gone. The meters move between its events, and are read at each refresh.

  const prompt = useView(useCallback((session) => promptOf(session), [attempt]));
  if (prompt === null) return null;
  const { label, call, keys, pool, meters, isBelow } = prompt;
  const width = Math.min(WIDTH, room);
  const inside = width - 2 * PADDING;
  return (
    <Floating at={isBelow ? 'flex-end' : 'flex-start'}>
      <Box width={width} flexDirection="column" flexShrink={0} paddingX={PADDING} backgroundColor={theme.selected}>
        <Box flexWrap="wrap" justifyContent="space-between" columnGap={2}>
          <Text color={theme.magic} bold wrap="truncate">{`¤ ${label}`}</Text>
          <Text color={theme.accent} bold wrap="truncate">
            {call}
          </Text>
        </Box>
        {pool !== null && <Meters meters={[pool]} across={1} width={inside} />}
        {meters.length > 0 && <Meters meters={meters} across={Math.min(2, meters.length)} width={inside} />}
        {keys !== '' && <Row colour={theme.quiet}>{keys}</Row>}
      </Box>
    </Floating>
  );
}
