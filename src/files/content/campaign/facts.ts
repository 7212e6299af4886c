import type { Path } from '../source.ts';

/**
 * What a party could come to have, reach or do. Facts only ever add up: nothing is spent and no choice shuts out
 * another. So whatever is not found here is certainly impossible in play, though the reverse need not hold.
 */

export type Fact = string;

export const START: Fact = 'start';
export const WIN: Fact = 'win';

/** A key of a document. */
export interface Source {
  key: string;
  path: Path;
}

export interface Need extends Source {
  fact: Fact;
  /** 1 unless set. */
  count?: number;
  /** What is wrong if it is never met. */
  lack: string;
  /** It is a sign of some earlier lack where there is one, as a floor that is not reached is. */
  isSymptom?: boolean;
  /** Content may well do without it, so it is named only where it stands in the way of winning. */
  isOptional?: boolean;
}

interface Rule {
  from: Fact;
  /** A need, or a second fact whose lack is not worth a word. */
  need?: Need | { fact: Fact; count?: undefined };
  gives: Fact;
  amount: number;
}

export function listUnder<Key, Item>(lists: Map<Key, Item[]>, key: Key, item: Item): void {
  const list = lists.get(key) ?? [];
  list.push(item);
  lists.set(key, list);
}

export class Facts {
  private readonly rules: Rule[] = [];
  private readonly users = new Map<Fact, Rule[]>();
  private readonly givers = new Map<Fact, Rule[]>();
  private readonly amounts = new Map<Fact, number>();
  private readonly applied = new Set<Rule>();

  /** Whoever has `from` gets so much of `gives`. */
  give(gives: Fact, from: Fact, amount = 1): void {
    this.add({ from, gives, amount });
  }

  /** The fact of having `from` and meeting a need too. */
  require(from: Fact, need: Need): Fact {
    const gives = String(this.rules.length);
    this.add({ from, need, gives, amount: 1 });
    return gives;
  }

  both(from: Fact, fact: Fact): Fact {
    const gives = String(this.rules.length);
    this.add({ from, need: { fact }, gives, amount: 1 });
    return gives;
  }

  has(fact: Fact, count = 1): boolean {
    return (this.amounts.get(fact) ?? 0) >= count;
  }

  isGiven(fact: Fact): boolean {
    return this.givers.has(fact);
  }

  /** Takes a fact as true, and finds all that follows. Call it once every rule is added. */
  assume(fact: Fact): void {
    this.amounts.set(fact, 1);
    // A set's loop comes again to whatever is taken out and put back.
    const changed = new Set([fact]);
    for (const each of changed) {
      changed.delete(each);
      for (const rule of this.users.get(each) ?? []) {
        if (this.applied.has(rule) || !this.has(rule.from) || !this.meets(rule)) continue;
        this.applied.add(rule);
        const before = this.amounts.get(rule.gives) ?? 0;
        this.amounts.set(rule.gives, before + rule.amount);
        if (before < Number.POSITIVE_INFINITY) changed.add(rule.gives);
      }
    }
  }

  /** The needs that a party comes up against and cannot meet, without those that only follow from another. */
  lacks(goal?: Fact): Need[] {
    const rules = goal === undefined ? this.rules : this.leadingTo(goal);
    const blocked = rules.flatMap(({ need, ...rule }) =>
      need && 'lack' in need && this.has(rule.from) && !this.has(need.fact, need.count) ? { ...rule, need } : [],
    );
    const effects = this.waitingOn(blocked);
    const roots = blocked.filter(({ need }) => !effects.has(need.fact));
    const explained = this.waitingOn(roots);
    // What is neither a root nor follows from one is part of a circle, like a key behind its own gate.
    const circular = blocked.filter(
      ({ need }) => effects.has(need.fact) && !explained.has(need.fact) && !need.isSymptom,
    );
    const causes = [...roots, ...circular];
    return (causes.length > 0 ? causes : blocked).map(({ need }) => need);
  }

  private add(rule: Rule): void {
    this.rules.push(rule);
    listUnder(this.givers, rule.gives, rule);
    listUnder(this.users, rule.from, rule);
    if (rule.need !== undefined) listUnder(this.users, rule.need.fact, rule);
  }

  private meets({ need }: Rule): boolean {
    return need === undefined || this.has(need.fact, need.count);
  }

  /** The rules that were never applied, and could have helped toward a goal. */
  private leadingTo(goal: Fact): Rule[] {
    const wanted = new Set([goal]);
    const rules: Rule[] = [];
    for (const fact of wanted) {
      for (const rule of this.givers.get(fact)?.filter((each) => !this.applied.has(each)) ?? []) {
        rules.push(rule);
        if (!this.has(rule.from)) wanted.add(rule.from);
        if (rule.need !== undefined && !this.meets(rule)) wanted.add(rule.need.fact);
      }
    }
    return rules;
  }

  /** The facts that there might be more of if these rules could be applied. */
  private waitingOn(rules: Rule[]): Set<Fact> {
    const facts = new Set(rules.map(({ gives }) => gives));
    for (const fact of facts) {
      for (const rule of this.users.get(fact) ?? []) {
        const isHeldUp = rule.from === fact ? !this.has(fact) : !this.meets(rule);
        if (isHeldUp) facts.add(rule.gives);
      }
    }
    return facts;
  }
}
