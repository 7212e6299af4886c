import type { Cell } from '../../world/grid/geometry.ts';
import { knownBodyAt } from '../../world/party/knowledge.ts';
import type { Session } from '../session/session.ts';

/** A click on the map targets the foe that is seen there, or else walks there. */
export function clickCell(session: Session, cell: Cell): void {
  const { world } = session.game;
  if (session.cursorMode !== 'closed' || session.party.isChaining) return;
  const body = knownBodyAt(world, cell);
  session.controls.releaseAll();
  if (body?.team === 'foe') session.perform({ type: 'target', foe: body.id });
  else session.act({ type: 'goto', goal: cell });
}

/** A click on a row of the party takes that member over, or picks them if the cursor is open. */
export function clickMember(session: Session, member: string): void {
  if (session.onMapClick !== null) return;
  const slot = session.party.active.indexOf(member);
  if (session.cursorMode === 'aiming') session.act({ type: 'cursor.confirm', slot });
  else if (session.cursorMode === 'choosing') session.perform({ type: 'cursor.confirm', slot });
  else if (member !== session.body.id) session.perform({ type: 'switch.to', member });
}
