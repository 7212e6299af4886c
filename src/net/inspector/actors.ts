import type { AnyChart } from '../../game/chart.ts';
import type { Game } from '../../game/game.ts';
import { PLAYER_PARTY } from '../../game/party/party.ts';
import { statesOf } from '../../machines/diagrams/states.ts';
import { gambitSentence } from '../../ui/wording/gambit-words.ts';
import { firingRow } from '../../world/gambits/deeds.ts';
import { fightingTreeOf, gambitsOf } from '../../world/gambits/lists.ts';
import { runningBranch, treeMindOf } from '../../world/minds/inspecting.ts';
import type { Mind } from '../../world/minds/mind.ts';
import type { TreeNode } from '../../world/minds/node.ts';
import type { Body } from '../../world/state.ts';
import type { Actor, Branch, Lit } from './model.ts';

/** Reads the game for the inspector: who is in it, and what each is doing. */

function groupOfMember({ party, world }: Game, id: string): Actor['group'] | undefined {
  const body = world.crowd.get(id);
  if (party.roster.includes(id) || body?.from === 'npc') return 'Members';
  return body && 'Bands';
}

function groupOf(game: Game, machine: string, id: string): Actor['group'] | undefined {
  if (machine === 'member') return groupOfMember(game, id);
  if (machine === 'route') return 'Routes';
  if (machine === 'cursor') return 'Seats and screens';
  return id === PLAYER_PARTY ? 'Your party' : 'Bands';
}

function litInTree(mind: Mind): Lit {
  return { tree: mind.tree, running: mind.running.map(({ index }) => index) };
}

/** How a member fights: by a tree, or else by gambits. */
function fightingOf({ world }: Game, body: Body | undefined): Pick<Actor, 'gambits' | 'lit'> {
  if (body?.from !== 'member') return { lit: {} };
  const tree = fightingTreeOf(world, body);
  const mind = world.charts.activityOf(body.id) === 'battle.onTree' ? treeMindOf(body) : null;
  if (tree !== undefined) return { lit: mind === null ? { tree, running: [] } : litInTree(mind) };
  const gambit = firingRow(world, body);
  const gambits = gambitsOf(world, body).map((each) => gambitSentence(world.content, each));
  return { gambits, lit: gambit === undefined ? {} : { gambit } };
}

export function actorOfChart({ id: name, value, actor }: AnyChart, group: Actor['group']): Actor {
  // Of several regions, the last is the one that says what the actor is doing.
  const states = statesOf(value);
  const summary = states.length > 1 ? (states.at(-1) ?? '').replace(/^\w+\./, '') : states.join();
  return {
    name,
    group,
    machine: name.split(':')[0] ?? name,
    summary,
    context: actor.getSnapshot().context,
    lit: { value },
  };
}

/** Nothing for a chart that stands for nobody in the game, such as the companion service's default. */
export function actorIn(game: Game, chart: AnyChart): Actor | undefined {
  const [machine = '', id = ''] = chart.id.split(/:(.*)/);
  const group = groupOf(game, machine, id);
  if (group === undefined) return undefined;
  const actor = actorOfChart(chart, group);
  const fighting = fightingOf(game, machine === 'member' ? game.world.crowd.get(id) : undefined);
  return { ...actor, ...fighting, lit: { ...actor.lit, ...fighting.lit } };
}

export function thinkersIn({ world }: Game): Actor[] {
  return world.crowd.thinkers.flatMap((body) => {
    const { id, from, mind, hp, target } = body;
    if (mind === null) return [];
    const { awareness, mood, squad, motivations, asleep } = mind;
    return {
      name: `${from}:${id}`,
      group: from === 'foe' ? 'Foes' : 'Townsfolk',
      summary: runningBranch(world, body).at(-1) ?? awareness,
      context: { tree: mind.tree, hp, target, awareness, mood, squad, motivations, asleep },
      lit: litInTree(mind),
    };
  });
}

export function branchOf({ index, id, definition, values, children }: TreeNode): Branch {
  const options = Object.entries(values).filter(([key, value]) => key !== 'shutdown' && value !== undefined);
  const roleOf = (place: number): object =>
    definition.kind === 'condition' ? { role: place === 0 ? 'then' : 'else' } : {};
  return {
    index,
    kind: definition.kind,
    label: [
      id,
      ...options.map(([key, value]) =>
        options.length === 1 && typeof value !== 'boolean' ? value : `${key}=${value}`,
      ),
    ].join(' '),
    children: children.flatMap((child, place) => (child === undefined ? [] : { ...branchOf(child), ...roleOf(place) })),
  };
}
