/** How every command and request is answered: accepted, or refused with a reason. */
export interface Refusal<Reason extends string = string> {
  ok: false;
  reason: Reason;
  message: string;
}

export type Answer<Extra extends object = object> = ({ ok: true } & Extra) | Refusal;

export const ACCEPTED = { ok: true } as const;

const MESSAGES = {
  'in-battle': "The party can't be changed during a fight.",
  'last-member': 'Someone has to stay in the party.',
  'unknown-member': 'Nobody of that name is in the party.',
  'unknown-command': 'There is no such command.',
  'bad-arguments': 'The command is malformed.',
  'unknown-seat': 'Nobody is playing in that seat.',
  'no-seat': 'That seat is not open.',
  taken: 'Someone else is playing them.',
  'host-only': 'Only the host can do that.',
  'unknown-status': 'There is no such status.',
  'unknown-switch': 'No tree declares that switch.',
  'unknown-ground': 'There is no such ground.',
  'unknown-preset': 'There is no such preset.',
  'unknown-foe': 'There is no such foe.',
  'bad-slot': 'The party has no such slot.',
  'leader-disabled': "The leader is reeling and can't hand over.",
  'cursor-busy': 'An art is using the cursor.',
  'cursor-closed': 'The cursor is not up.',
  wiping: 'The party has fallen.',
  'nobody-available': 'Nobody else is able to lead.',
  unavailable: 'They are in no state to lead.',
  'no-ability': "This body can't do that.",
  'game-over': 'The run is over.',
  chaining: 'A chain attack is under way.',
  'not-chaining': 'No chain attack is under way.',
  'not-in-battle': 'There is nobody to fight.',
  downed: 'You are down. Switch, if somebody is free, and get yourself up.',
  disabled: "You are reeling and can't act.",
  blocked: 'The way is blocked.',
  'too-low': 'Only someone who sneaks fits in there.',
  'bad-cell': "That cell can't be stood on.",
  'no-path': 'There is no way there.',
  unseen: 'You have not seen that place.',
  hazard: 'The only way there that you know is over a hazard.',
  'no-use': 'That would do them no good now.',
  explored: 'There is nothing left to explore here.',
  'no-stairs': 'You have not found those stairs yet.',
  danger: 'Not in the middle of a fight.',
  'too-dear': 'You have too few bolts.',
  'nothing-here': 'There is nothing to use here.',
  'point-full': 'There is no room for another pair of hands there.',
  'hands-full': 'Your hands are full. Let go, or switch to someone else.',
  locked: 'It will not move yet.',
  'not-in-route': 'You have not put your hand to anything.',
  'not-cancellable': "It can't be called off. Walk away to leave it.",
  'unknown-wanderer': 'No such wanderer is on this floor.',
  'nobody-near': 'No other wanderer is near.',
  'level-gap': "They are too far from the party's level.",
  'party-full': 'The party is full.',
  'too-far': 'They are too far away to hear you.',
  'in-a-band': 'They are in a band.',
  'not-a-guest': 'They are not a guest.',
  'wanderer-led': 'A wanderer leads this band.',
  'no-art': 'There is no art in that slot.',
  'not-learned': 'They have not learned that art.',
  'cooling-down': 'That art is not ready.',
  busy: 'You are in the middle of an art.',
  'no-target': 'There is no foe to aim at.',
  'out-of-range': 'Too far away.',
  'no-line': 'Something is in the way.',
  'gauge-low': 'The party gauge is too low.',
  'not-downed': 'They are not down.',
  'no-item': 'That is not in the bag.',
  'bag-full': 'The bag holds no more of those.',
  'no-choice': 'There is nothing to choose just now.',
  'no-herb': 'No herb in the bag would help now.',
  'herb-too-soon': 'It is too soon for another herb.',
  'cannot-wear': "They can't wear that.",
  'unknown-floor': 'There is no such floor.',
  'too-many-bodies': 'A map holds at most 2,000 bodies.',
} as const;

export type Reason = keyof typeof MESSAGES;

export function refuse(reason: Reason, message: string = MESSAGES[reason]): Refusal<Reason> {
  return { ok: false, reason, message };
}
