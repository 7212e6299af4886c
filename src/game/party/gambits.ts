import type { Answer, Refusal } from '../../world/answer.ts';
import { refuse } from '../../world/answer.ts';
import { lookUp } from '../../world/content/content.ts';
import type { Gambit } from '../../world/content/gambits.ts';
import { gambitList } from '../../world/content/gambits.ts';
import { fightingTreeOf, gambitsOf, gambitsOfPreset } from '../../world/gambits/lists.ts';
import { deliberationOf } from '../../world/gambits/trying.ts';
import { characterOf } from '../../world/party/fielding.ts';
import { hashOf } from '../../world/plain-data.ts';
import { didYouMean } from '../../world/spelling.ts';
import type { Seat, Sheet } from '../../world/state.ts';
import type { GameState } from '../state.ts';

/** Gambits can be changed at any time, in a fight too. A visitor may change only their own member's. */

function whyNotTeach(game: GameState, seat: Seat, member: string): Refusal | undefined {
  if (!game.partyOf(seat).roster.includes(member)) return refuse('unknown-member');
  return seat.visitor !== undefined && member !== seat.visitor.member ? refuse('host-only') : undefined;
}

export function showGambits(game: GameState, seat: Seat, member: string): Answer<{ gambits: Gambit[]; tree?: string }> {
  const { world } = game;
  if (!game.partyOf(seat).roster.includes(member)) return refuse('unknown-member');
  const who = characterOf(world, member);
  const tree = fightingTreeOf(world, who);
  return tree === undefined
    ? { ok: true, gambits: structuredClone([...gambitsOf(world, who)]) }
    : { ok: true, gambits: [], tree };
}

/** A row that has only been moved or switched keeps its count. */
function teach({ world }: GameState, member: string, way: Pick<Sheet, 'gambits' | 'tree'>): void {
  const who = characterOf(world, member);
  const keyOf = ({ off: _, ...gambit }: Gambit): string => hashOf(gambit);
  const before = gambitsOf(world, who).map(keyOf);
  delete who.sheet.gambits;
  delete who.sheet.tree;
  Object.assign(who.sheet, structuredClone(way));
  const body = world.crowd.get(member);
  const old = body?.deliberation;
  if (!body || !old) return;
  body.deliberation = null;
  deliberationOf(body).tallies = gambitsOf(world, who).map((gambit) => ({
    ...(old.tallies[before.indexOf(keyOf(gambit))] ?? { fired: 0, setback: null }),
  }));
}

/** With no list, the member goes back to their preset's. */
export function setGambits(game: GameState, seat: Seat, member: string, gambits: Gambit[] | null): Answer {
  const refusal = whyNotTeach(game, seat, member);
  if (refusal !== undefined) return refusal;
  // A save drops undefined keys, so the list must never have had them.
  teach(game, member, gambits === null ? {} : { gambits: JSON.parse(JSON.stringify(gambitList.parse(gambits))) });
  return showGambits(game, seat, member);
}

export function usePreset(game: GameState, seat: Seat, member: string, id: string): Answer {
  const { content } = game.world;
  const preset = lookUp(content, 'preset', id);
  const refusal = whyNotTeach(game, seat, member);
  if (refusal !== undefined) return refusal;
  if (preset === undefined)
    return refuse(
      'unknown-preset',
      `There is no preset "${id.slice(0, 40)}".${didYouMean(id, Object.keys(content.preset))}`,
    );
  const gambits = [...gambitsOfPreset(content, preset, { from: 'member', kind: member })];
  teach(game, member, preset.tree === undefined ? { gambits } : { tree: preset.tree });
  return showGambits(game, seat, member);
}
