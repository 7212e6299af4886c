import type { Cell } from './grid/geometry.ts';
import type { Terrain } from './grid/terrain.ts';
import { isEmpty } from './plain-data.ts';
import type { Body, Team } from './state.ts';

/** Finds a map's bodies by id, cell and team. Every arrival, move and departure goes through it. */
export class Crowd {
  private readonly bodies: Body[];
  private readonly terrain: Terrain;
  private readonly ids = new Map<string, Body>();
  private readonly cells: (Body | undefined)[];
  /** Replaced, never changed, so that a loop over one survives a death or a spawn. */
  everyone: readonly Body[] = [];
  party: readonly Body[] = [];
  foes: readonly Body[] = [];
  wanderers: readonly Body[] = [];
  npcs: readonly Body[] = [];
  /** Those who run on a tree. */
  thinkers: readonly Body[] = [];
  backstage: readonly Body[] = [];
  /** Everyone whom a foe may take for an enemy, unless it hunts other foes. */
  private prey: readonly Body[] = [];
  /** The same for one that does. */
  private onstage: readonly Body[] = [];
  /** The cache behind `roused`. */
  private angry: readonly Body[] | undefined;
  private readonly squads = new Map<string, Body[]>();
  private readonly claims = new Map<string, Body[]>();

  constructor(bodies: Body[], terrain: Terrain) {
    this.bodies = bodies;
    this.terrain = terrain;
    this.cells = new Array(terrain.width * terrain.height).fill(undefined);
    for (const body of bodies) {
      this.index(body);
      this.setClaims(body, body.mind?.claims ?? [], []);
    }
    this.group();
  }

  /** The foes with anyone on their table of aggro, and some who have since forgotten them. Most foes have nobody. */
  get roused(): readonly Body[] {
    this.angry ??= this.foes.filter(({ aggro }) => !isEmpty(aggro));
    return this.angry;
  }

  setAggro(foe: Body, enemy: string, amount: number): void {
    if (isEmpty(foe.aggro)) this.angry = undefined;
    (foe.aggro as Record<string, number>)[enemy] = amount;
  }

  get(id: string | null | undefined): Body | undefined {
    return id === null || id === undefined ? undefined : this.ids.get(id);
  }

  at(cell: Cell): Body | undefined {
    return this.terrain.contains(cell) ? this.cells[this.terrain.indexOf(cell)] : undefined;
  }

  /** Whether nobody but this body is on a cell. */
  isVacantFor(body: Body, cell: Cell): boolean {
    return (this.at(cell) ?? body) === body;
  }

  squad(name: string | null | undefined): readonly Body[] {
    return this.squads.get(name ?? '') ?? [];
  }

  /** Those whom a thinker's senses need to consider. */
  candidatesFor(thinker: Body): readonly Body[] {
    if (thinker.team !== 'foe') return this.foes;
    return thinker.hunts.length > 0 ? this.onstage : this.prey;
  }

  claimants(name: string): readonly Body[] {
    return this.claims.get(name) ?? [];
  }

  setClaims(body: Body, names: string[], before: readonly string[] = body.mind?.claims ?? []): void {
    if (body.mind === null) return;
    body.mind.claims = names;
    if (names.length === before.length && names.every((name, index) => name === before[index])) return;
    for (const name of before) {
      if (names.includes(name)) continue;
      const left = this.claimants(name).filter((other) => other !== body);
      if (left.length === 0) this.claims.delete(name);
      else this.claims.set(name, left);
    }
    // The order must not depend on who claimed first, which a save does not keep.
    for (const name of names) {
      if (!before.includes(name))
        this.claims.set(
          name,
          [...this.claimants(name), body].sort((first, second) => (first.id < second.id ? -1 : 1)),
        );
    }
  }

  /** Takes a body into the vents, or brings it out onto a free cell. Backstage it is not among the `foes`. */
  setBackstage(body: Body, backstage: boolean, at: Cell = body): void {
    this.vacate(body);
    body.backstage = backstage;
    this.put(body, at);
    this.group();
  }

  setTeam(body: Body, team: Team): void {
    body.team = team;
    this.group();
  }

  setHunts(body: Body, alliances: string[]): void {
    body.hunts = alliances;
    this.group();
  }

  add(body: Body): void {
    this.bodies.push(body);
    this.index(body);
    this.group();
  }

  remove(body: Body): void {
    if (!this.ids.delete(body.id)) return;
    this.setClaims(body, []);
    this.vacate(body);
    this.bodies.splice(this.bodies.indexOf(body), 1);
    this.group();
  }

  put(body: Body, { x, y }: Cell): void {
    this.vacate(body);
    body.x = x;
    body.y = y;
    this.index(body);
  }

  private index(body: Body): void {
    this.ids.set(body.id, body);
    if (!body.backstage) this.cells[this.terrain.indexOf(body)] = body;
  }

  private vacate(body: Body): void {
    if (this.at(body) === body) this.cells[this.terrain.indexOf(body)] = undefined;
  }

  private group(): void {
    this.everyone = [...this.bodies];
    this.angry = undefined;
    this.party = this.bodies.filter((body) => body.team === 'party' && body.summoned === null);
    this.onstage = this.bodies.filter((body) => !body.backstage && body.from !== 'npc');
    this.foes = this.onstage.filter((body) => body.team === 'foe');
    this.prey = this.onstage.filter((body) => body.team !== 'foe' || body.hunts.length > 0);
    this.wanderers = this.bodies.filter((body) => body.team === 'wanderer' && body.summoned === null);
    this.npcs = this.bodies.filter((body) => body.from === 'npc');
    this.thinkers = this.bodies.filter((body) => body.mind !== null);
    this.backstage = this.thinkers.filter((body) => body.backstage);
    this.squads.clear();
    for (const body of this.thinkers) {
      if (body.mind?.squad) this.squads.set(body.mind.squad, [...this.squad(body.mind.squad), body]);
    }
  }
}
