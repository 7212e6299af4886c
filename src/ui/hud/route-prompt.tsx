import { Text } from 'ink';
import type { ReactElement } from 'react';
import type { ParticipantSnapshot } from '../../machines/routes/snapshots.ts';
import { participantSnapshot, routeSnapshot } from '../../machines/routes/snapshots.ts';
import { routeAtHand } from '../../machines/routes/working.ts';
import { useView } from '../hooks.ts';
import { keyOf, labelOfKey } from '../input/bindings.ts';
import { Floating, Panel } from '../parts/frames.tsx';
import { Bar, fit, Row } from '../parts/text.tsx';
import type { Session } from '../session/session.ts';
import { theme } from '../theme.ts';
import { identify } from '../wording/names.ts';
import { routeCall } from '../wording/route-words.ts';

const WIDTH = 44;
const METER_WIDTH = 20;

interface Meter {
  name: string;
  colour: string;
  share: number;
  note: string;
}

function noteOn({ committed, satisfied, contributing, quorum, mode }: ParticipantSnapshot): string {
  if (!committed) return 'joining';
  if (satisfied) return 'done';
  if (!quorum) return 'ready';
  return contributing ? (mode === 'hold' ? 'holding' : 'tapping') : 'let go';
}

/** Everything here comes from the two snapshots. */
function promptOf({
  game,
  body,
  controls,
}: Session): { label: string; call: string; keys: string; meters: Meter[] } | null {
  const place = body.hp > 0 ? routeAtHand(game, body) : undefined;
  // A route that the player has switched away from is still theirs to watch.
  const route = place?.route ?? game.routes.here.find(({ isUnderWay }) => isUnderWay);
  if (route === undefined) return null;
  const snapshot = routeSnapshot(game, route, place?.point);
  const parts = snapshot.participants.flatMap((id) => participantSnapshot(game, route, id) ?? []);
  const own = parts.find(({ id }) => id === body.id);
  const isPooled = snapshot.resolution === 'shared' && snapshot.phase !== 'idle';
  const stepped = (share: number): number => Math.floor(share * METER_WIDTH) / METER_WIDTH;
  const meters = [
    ...parts
      .filter(({ committed }) => !isPooled || !committed)
      .map((part) => ({
        ...identify(game, part.id),
        share: stepped(part.contribution / part.goal),
        note: noteOn(part),
      })),
    ...snapshot.coming.map((id) => ({ ...identify(game, id), share: 0, note: 'coming' })),
  ];
  if (isPooled) {
    const note = `${parts.filter(({ contributing }) => contributing).length} at work`;
    meters.unshift({
      name: 'Together',
      colour: theme.magic,
      share: stepped(snapshot.progress / snapshot.threshold),
      note,
    });
  }
  const key = keyOf('interact');
  const keys = [
    controls.routes.isLatched && controls.routes.latches && `Held: ${key} again lets go`,
    own !== undefined && snapshot.cancelKey !== null && `${labelOfKey(snapshot.cancelKey)} cancels`,
  ];
  return {
    label: snapshot.label,
    call: place === undefined ? `${snapshot.ready}/${snapshot.required} ready` : routeCall(snapshot, own, key),
    keys: keys.filter(Boolean).join(' · '),
    meters,
  };
}

/** The route at hand: what it is, what to do, and a meter for each participant or the group's one. */
export function RoutePrompt(): ReactElement | null {
  const prompt = useView(promptOf);
  if (prompt === null) return null;
  return (
    <Floating at="flex-start">
      <Panel width={WIDTH} colour={theme.magic}>
        <Row colour={theme.magic} bold>
          {prompt.label}
        </Row>
        <Row colour={theme.accent}>{prompt.call}</Row>
        {prompt.meters.map(({ name, colour, share, note }) => (
          <Row key={name}>
            <Text color={colour}>{fit(name, 9)}</Text>
            <Bar share={share} width={METER_WIDTH} colour={colour} />
            <Text color={theme.quiet}>{` ${note}`}</Text>
          </Row>
        ))}
        {prompt.keys !== '' && <Row colour={theme.quiet}>{prompt.keys}</Row>}
      </Panel>
    </Floating>
  );
}
