import type { Seat } from '../../world/state.ts';
import { NEVER } from '../../world/time.ts';

export function freshSeat(id: number, party: string): Seat {
  return { id, party, waitingStep: null, journey: null, lastSwitch: null, calledBackAt: NEVER };
}

export function stopSeat(seat: Seat): void {
  Object.assign(seat, { waitingStep: null, journey: null, lastSwitch: null });
}
