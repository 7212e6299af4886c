/** The arithmetic of the active list. Every function gives a new list. */

/** Turns the column like a wheel until the choice is first: `A B C D` and C give `C D A B`. */
export function rotate(column: readonly string[], choice: string): string[] {
  const slot = Math.max(0, column.indexOf(choice));
  return [...column.slice(slot), ...column.slice(0, slot)];
}

/** Lifts the choice out and puts it first: `A B C D` and C give `C A B D`. */
export function cascade(column: readonly string[], choice: string): string[] {
  return [choice, ...without(column, choice)];
}

export function without(column: readonly string[], member: string): string[] {
  return column.filter((other) => other !== member);
}

/** Puts a member in a slot. Its holder takes the member's old slot, or leaves if there was none. */
export function assignSlot(column: readonly string[], slot: number, member: string): string[] {
  const holder = column[slot];
  if (holder === undefined) return [...without(column, member), member];
  return column.map((other) => {
    if (other === holder) return member;
    return other === member ? holder : other;
  });
}

/** The next of the eligible down (+1) or up (-1) the column, wrapping round, and never `from` itself. */
export function nextAmong(
  column: readonly string[],
  from: string,
  by: 1 | -1,
  eligible: readonly string[],
): string | undefined {
  const others = rotate(column, from).slice(1);
  return (by === 1 ? others : others.reverse()).find((member) => eligible.includes(member));
}
