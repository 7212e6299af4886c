import { Text } from 'ink';
import type { ReactElement } from 'react';
import { useLayoutEffect, useState } from 'react';
import type { Command } from '../../game/commands/commands.ts';
import { isFriendly } from '../../world/battle/areas.ts';
import { likeliestAim } from '../../world/battle/talents.ts';
import { targetOf } from '../../world/battle/weapons.ts';
import { featuresOf } from '../../world/bodies/cells.ts';
import { talentOf } from '../../world/bodies/stats.ts';
import { clamp, least } from '../../world/choose.ts';
import type { Art } from '../../world/content/battle.ts';
import { endangeredBy, foreseeAnswers } from '../../world/effects/applying.ts';
import type { Cell } from '../../world/grid/geometry.ts';
import { cellOf, OFFSETS, sameCell, shifted, stepsBetween } from '../../world/grid/geometry.ts';
import { landingOfThing } from '../../world/ground/things.ts';
import { foesInSight, isKnown, knownBody, partySees, threatsInSight } from '../../world/party/knowledge.ts';
import { listed } from '../../world/spelling.ts';
import { landingOf } from '../../world/stealth/throwing.ts';
import { threatOf } from '../../world/threats/guarding.ts';
import type { MenuKey } from '../hooks.ts';
import { useKeys, useSession, useShell } from '../hooks.ts';
import { Floating, Panel } from '../parts/frames.tsx';
import { Paragraph, Row } from '../parts/text.tsx';
import { wayTo } from '../reader/surroundings.ts';
import type { Missile } from '../session/aiming.ts';
import { changesInWords, missileOfArt, missilesOf, previewOf } from '../session/aiming.ts';
import type { Session } from '../session/session.ts';
import { theme } from '../theme.ts';
import { capitalised, identify } from '../wording/names.ts';

const FIRST_AIM = 6;

interface AimingProps {
  missile: Missile;
  /** Where the cursor starts. On a body it follows that body until it is moved, since a visitor's game runs on. */
  first: Cell;
  /** Hears the keys that aiming has no use for. */
  onKey(key: MenuKey, loose: () => void): void;
}

/** Aims something with the cell cursor, and shows what it would do. */
function Aiming({ missile, first, onKey }: AimingProps): ReactElement {
  const session = useSession();
  const shell = useShell();
  const { game, body } = session;
  const { world } = game;
  const [moved, moveTo] = useState<Cell | null>(null);
  const cell = moved ?? cellOf(first);
  const preview = previewOf(world, missile, cell);
  session.pointer = cell;
  const loose = (): void => {
    shell.go({ type: 'back' });
    session.act(missile.command(cell));
  };
  useLayoutEffect(() => {
    session.preview = preview;
    session.onMapClick = (at) => (sameCell(at, cell) ? loose() : moveTo(at));
    return () => {
      session.preview = null;
      session.onMapClick = null;
    };
  });
  useKeys((key) => {
    const next = key.direction && shifted(cell, OFFSETS[key.direction]);
    if (key.isBack) shell.go({ type: 'back' });
    else if (key.isConfirm) loose();
    else if (next === undefined) onKey(key, loose);
    else if (stepsBetween(body, next) <= Math.max(missile.range, stepsBetween(body, cell))) moveTo(next);
  });

  const obstacle = missile.obstacle(cell);
  const outcome = changesInWords(preview);
  const friends = endangeredBy(world, body, preview.changes).filter((each) => isKnown(world, each));
  const names = friends.map((each) => (each === body ? 'you' : identify(game, each.id).name));
  const stopped = [...new Set(preview.answers.flatMap((foe) => threatOf(world, foe)?.name ?? []))];
  return (
    <Floating at={cell.y > world.terrain.height - 6 && world.terrain.height > 12 ? 'flex-start' : 'flex-end'}>
      <Panel width={52}>
        <Row bold>
          {missile.title}
          {stopped.length > 0 && <Text color={theme.good}>{`  stops ${listed(stopped)}`}</Text>}
        </Row>
        <Paragraph colour={obstacle === undefined ? theme.quiet : theme.warning}>{obstacle ?? missile.about}</Paragraph>
        {outcome !== '' && <Paragraph colour={theme.text}>{`${capitalised(outcome)}.`}</Paragraph>}
        {names.length > 0 && <Text color={theme.danger} bold>{`! It will hurt ${listed(names)}.`}</Text>}
        {shell.preferences.screenReader && <Text>{`Aimed ${wayTo(body, cell)}.`}</Text>}
      </Panel>
    </Floating>
  );
}

function cellAhead({ game: { world }, body }: Session, range: number): Cell {
  return landingOf(world, body, shifted(body, OFFSETS[body.facing], clamp(range, 1, FIRST_AIM)));
}

/** The nearest thing that would end a threat if it were broken, or else one with a foe beside it. */
function likeliestThing({ game: { world }, body }: Session): Cell | undefined {
  const foes = threatsInSight(world, body);
  const landings = featuresOf(world, 'scenery').flatMap(
    (at) => (partySees(world, at) && landingOfThing(world, at, body)) || [],
  );
  const answering = landings.filter((landing) => foreseeAnswers(world, landing).length > 0);
  const useful =
    answering.length > 0 ? answering : landings.filter(({ aim }) => foes.some((foe) => stepsBetween(foe, aim) <= 1));
  return least(useful, ({ aim }) => stepsBetween(aim, body))?.aim;
}

/** An art or a throw. Tab goes through all that there is to aim. */
function AimingAny({ from }: { from: 'items' | 'arts' }): ReactElement {
  const session = useSession();
  const { game, body, keys } = session;
  const { world } = game;
  const { items, arts } = missilesOf(world, body);
  const missiles = [...items, ...arts];
  const firstArt = Math.max(
    0,
    arts.findIndex(({ range }) => range > 0),
  );
  const [turns, setTurns] = useState(from === 'arts' ? items.length + firstArt : 0);
  const missile = missiles[turns % missiles.length] as Missile;
  const [first] = useState(() => {
    const meant =
      (from === 'items' ? likeliestThing(session) : undefined) ?? knownBody(world, targetOf(world, body)?.id);
    return meant === undefined ? cellAhead(session, missile.range) : landingOf(world, body, meant);
  });
  const onKey = ({ name, action }: MenuKey, loose: () => void): void => {
    const slot = keys.artSlotOf(name);
    if (name === 'tab') setTurns(turns + 1);
    else if (action === 'throw' && turns % missiles.length < items.length) loose();
    else if (slot !== undefined && slot < arts.length) setTurns(items.length + slot);
  };
  return <Aiming missile={missile} first={first} onKey={onKey} />;
}

export const Throwing = (): ReactElement => <AimingAny from="items" />;
export const AimingArt = (): ReactElement => <AimingAny from="arts" />;

/** It starts on the likeliest target, so that the talent's key twice is usually right. Tab goes through the others. */
export function AimingTalent(): ReactElement {
  const session = useSession();
  const { game, body } = session;
  const { world } = game;
  const [talent] = useState(talentOf(world.content, body) as Art);
  const [aim, setAim] = useState(() => likeliestAim(world, body, talent));
  const others = isFriendly(talent) ? game.party.bodies.filter(({ hp }) => hp > 0) : foesInSight(world, body);
  const command = (at: Cell): Command =>
    aim && sameCell(aim, at) ? { type: 'talent', who: aim.id } : { type: 'talent', at };
  const missile = missileOfArt(world, body, talent, command);
  const obstacle = (at: Cell): string | undefined => {
    const words = missile.obstacle(at);
    return words && aim && sameCell(aim, at) ? `${words} You will close in first.` : words;
  };
  const onKey = ({ name, action }: MenuKey, loose: () => void): void => {
    if (action === 'talent') loose();
    else if (name === 'tab') setAim(others[(others.indexOf(aim ?? body) + 1) % others.length]);
  };
  const first = aim !== undefined && isKnown(world, aim) ? aim : cellAhead(session, talent.range);
  return <Aiming key={aim?.id} missile={{ ...missile, obstacle }} first={first} onKey={onKey} />;
}
