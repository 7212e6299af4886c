import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { engagedWith } from '../../world/battle/aggro.ts';
import { threateningFoes } from '../../world/battle/talents.ts';
import { foeOf, healthOf } from '../../world/bodies/stats.ts';
import { percent } from '../../world/effects/entry.ts';
import { foesInSight } from '../../world/party/knowledge.ts';
import { threatOf } from '../../world/threats/guarding.ts';
import { useView } from '../hooks.ts';
import { glyphOf } from '../map/figures.ts';
import { Row } from '../parts/text.tsx';
import type { Session } from '../session/session.ts';
import { theme } from '../theme.ts';
import { column } from '../wording/fitting.ts';
import { identityOf } from '../wording/names.ts';
import { secondsLeftOf } from '../wording/threat-words.ts';
import { TargetPanel } from './target-panel.tsx';

/** The rows that the target takes at the least, unless threats need them. */
const TARGET_ROWS = 3;

interface FoeRow {
  id: string;
  glyph: string;
  colour: string;
  text: string;
  note: string;
  isThreat: boolean;
}

/** Those who are making a threat, then those who are winding up a heavy attack, then those who have a threat to make. */
function foesThatMatter(session: Session): FoeRow[] {
  const { game, body } = session;
  const { world } = game;
  const fighting = foesInSight(world, body, engagedWith(world, body)).filter(
    (foe) => foe.threat === null && foe.id !== body.target,
  );
  const others = [
    ...fighting.filter(({ windUp }) => windUp?.cells),
    ...fighting.filter((foe) => !foe.windUp?.cells && foeOf(world.content, foe)?.threats.length),
  ];
  return [...threateningFoes(world), ...others].map((foe) => {
    const { name, colour } = identityOf(world.content, foe);
    const [threat, art] = [threatOf(world, foe), foe.windUp?.cells && world.content.art[foe.windUp.art]];
    const note = threat ? `${secondsLeftOf(world, foe)}s` : art ? 'heavy' : percent(healthOf(world, foe));
    return {
      id: foe.id,
      glyph: glyphOf(session, foe),
      colour,
      text: threat?.name ?? name,
      note,
      isThreat: threat !== undefined,
    };
  });
}

/** The foes that matter, and the target. Where rows are short, threats come first. */
export function FoesPanel({ width, room }: { width: number; room: number }): ReactElement {
  const foes = useView(foesThatMatter);
  const threats = foes.filter(({ isThreat }) => isThreat).length;
  const shown = foes.slice(0, Math.min(room, Math.max(threats, room - TARGET_ROWS - 1)));
  const left = room - shown.length;
  return (
    <Box flexDirection="column" flexShrink={0}>
      {shown.map(({ id, glyph, colour, text, note, isThreat }) => (
        <Row key={id} colour={isThreat ? theme.warning : theme.quiet} bold={isThreat}>
          {isThreat ? '!' : ' '}
          <Text color={colour}>{` ${glyph} `}</Text>
          {column(text, width - 5 - note.length)}
          {note}
        </Row>
      ))}
      {left >= TARGET_ROWS && <TargetPanel width={width} room={left} />}
    </Box>
  );
}
