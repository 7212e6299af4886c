import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { statesOf } from '../../machines/diagrams/states.ts';
import { targetOf } from '../../world/battle/weapons.ts';
import { healthOf } from '../../world/bodies/stats.ts';
import { runningBranch, treeMindOf } from '../../world/minds/inspecting.ts';
import { useView } from '../hooks.ts';
import { Bar, Row } from '../parts/text.tsx';
import type { Session } from '../session/session.ts';
import { healthColour, theme } from '../theme.ts';
import { fit } from '../wording/fitting.ts';

const LABEL = 8;
const FEWEST_TRANSITIONS = 2;

function viewOf({ game, party, cursor, body, transitions }: Session) {
  const { world } = game;
  // A companion who fights by a tree comes before the target, and the cursor chooses among several.
  const onTrees = party.bodies.filter((member) => world.charts.activityOf(member.id) === 'battle.onTree');
  const target = onTrees.find(({ id }) => id === cursor.context.member) ?? onTrees[0] ?? targetOf(world, body);
  const mind = target && treeMindOf(target);
  const { mode, focus, distress, brain } = party.tactics.snapshot.value;
  return {
    tick: world.state.tick,
    party: [...statesOf(party.chart.value), ...(party.isChaining ? ['chain'] : [])].join(' '),
    tactics: [mode, focus, distress, brain].join(' '),
    cursor: cursor.snapshot.value,
    wipe: party.wipe.snapshot.value,
    members: party.active.map((id) => {
      const member = world.crowd.get(id);
      return {
        id,
        hasCursor: cursor.context.member === id,
        health: member ? healthOf(world, member) : 0,
        state: game.companions.get(id)?.activity ?? '',
      };
    }),
    // Those under way come first, in case not all fit.
    routes: game.routes.here
      .map(({ target, phase }) => ({ id: target, phase }))
      .sort((first, second) => Number(second.phase !== 'idle') - Number(first.phase !== 'idle')),
    tree:
      target && mind
        ? {
            id: target.id,
            name: mind.tree,
            awareness: mind.awareness,
            branch: runningBranch(world, target),
          }
        : null,
    transitions: transitions.last,
  };
}

function Heading({ title, note, width }: { title: string; note: string; width: number }): ReactElement {
  return (
    <Row colour={theme.quiet}>
      <Text bold>{fit(title, Math.max(0, width - note.length))}</Text>
      <Text color={theme.faint}>{note}</Text>
    </Row>
  );
}

const State = ({ children }: { children: string }): ReactElement => <Text color={theme.magic}>{children}</Text>;

/** The end of a branch is what the body is doing, so it is the top that gives way. */
function branchLines(branch: string[], height: number): string[] {
  const shown = branch.length > height ? branch.slice(-height) : branch;
  return shown.map((name, depth) => {
    if (depth > 0) return `${' '.repeat(Math.min(depth, 10) - 1)}└ ${name}`;
    return shown.length < branch.length ? `… ${name}` : name;
  });
}

/** The charts of the party and the target's tree, beside the running game. */
export function InspectorPane({ width: outer, height }: { width: number; height: number }): ReactElement {
  const { tick, party, tactics, cursor, wipe, members, routes, tree, transitions } = useView(viewOf);
  const [closeKey, targetKey] = useView(({ keys }) => [keys.keyOf('inspect'), keys.keyOf('target')]);
  const width = outer - 2;
  // Three headings and three rows for the party are always there.
  let room = height - 6 - members.length - FEWEST_TRANSITIONS;
  const shownRoutes = routes.slice(0, Math.max(1, room - 3));
  room -= shownRoutes.length;
  const branch =
    tree === null
      ? []
      : branchLines(tree.branch.length > 0 ? tree.branch : ['(between two actions)'], Math.max(1, room));
  room += FEWEST_TRANSITIONS - branch.length;
  const hidden = routes.length - shownRoutes.length;
  return (
    <Box
      width={outer}
      height={height}
      flexShrink={0}
      flexDirection="column"
      paddingLeft={1}
      borderStyle="single"
      borderColor={theme.line}
      borderTop={false}
      borderBottom={false}
      borderRight={false}
    >
      <Heading title="CHARTS" note={`tick ${tick}  ${closeKey} close`} width={width} />
      <Row>
        {fit('party', LABEL)}
        <State>{party}</State>
      </Row>
      <Row>
        {fit('tactics', LABEL)}
        <State>{tactics}</State>
      </Row>
      <Row>
        {fit('cursor', LABEL)}
        <State>{fit(cursor, 11)}</State>wipe <State>{wipe}</State>
      </Row>
      {members.map(({ id, hasCursor, health, state }) => (
        <Row key={id} colour={hasCursor ? theme.accent : theme.text}>
          {`${fit(hasCursor ? `►${id}` : id, LABEL - 1)} `}
          <State>{fit(state, width - LABEL - 6)}</State>
          <Bar share={health} width={6} colour={healthColour(health)} />
        </Row>
      ))}
      {shownRoutes.map(({ id, phase }, index) => (
        <Row key={id}>
          {fit('route', LABEL)}
          <State>{fit(phase, 11)}</State>
          {index === shownRoutes.length - 1 && hidden > 0 ? `${fit(id, width - LABEL - 14)} +${hidden}` : id}
        </Row>
      ))}
      <Heading
        title={tree === null ? 'TREE' : `TREE ${tree.name}`}
        note={tree === null ? `${targetKey} targets a foe` : ` ${tree.id} ${tree.awareness}`}
        width={width}
      />
      {branch.map((line, depth) => (
        <Row key={`${depth}${line}`} colour={depth === branch.length - 1 ? theme.accent : theme.text}>
          {line}
        </Row>
      ))}
      <Heading title="TRANSITIONS" note="newest first" width={width} />
      {transitions.slice(0, Math.max(0, room)).map(({ tick: at, who, event, entered }, age) => (
        <Row key={`${at} ${age}`}>
          {`${fit(who, LABEL - 1)} `}
          <Text color={theme.quiet}>{`${event} → `}</Text>
          <State>{entered.at(-1)?.split('.').at(-1) ?? ''}</State>
        </Row>
      ))}
    </Box>
  );
}
