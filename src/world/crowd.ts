import type { Cell } from './grid/geometry.ts';
import type { Terrain } from './grid/terrain.ts';
import type { Body } from './state.ts';

/** Finds a map's bodies by id, cell and team. Every arrival, move and departure goes through it. */
export class Crowd {
  private readonly bodies: Body[];
  private readonly terrain: Terrain;
  private readonly ids = new Map<string, Body>();
  private readonly cells: (Body | undefined)[];
  /** Replaced, never changed, so that a loop over one survives a death or a spawn. */
  party: readonly Body[] = [];
  foes: readonly Body[] = [];
  npcs: readonly Body[] = [];
  thinkers: readonly Body[] = [];

  constructor(bodies: Body[], terrain: Terrain) {
    this.bodies = bodies;
    this.terrain = terrain;
    this.cells = new Array(terrain.width * terrain.height).fill(undefined);
    for (const body of bodies) this.index(body);
    this.group();
  }

  get(id: string | null | undefined): Body | undefined {
    return id === null || id === undefined ? undefined : this.ids.get(id);
  }

  at(cell: Cell): Body | undefined {
    return this.terrain.contains(cell) ? this.cells[this.terrain.indexOf(cell)] : undefined;
  }

  add(body: Body): void {
    this.bodies.push(body);
    this.index(body);
    this.group();
  }

  remove(body: Body): void {
    if (!this.ids.delete(body.id)) return;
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
    this.cells[this.terrain.indexOf(body)] = body;
  }

  private vacate(body: Body): void {
    if (this.at(body) === body) this.cells[this.terrain.indexOf(body)] = undefined;
  }

  private group(): void {
    this.party = this.bodies.filter((body) => body.team === 'party');
    this.foes = this.bodies.filter((body) => body.team === 'foe');
    this.npcs = this.bodies.filter((body) => body.from === 'npc');
    this.thinkers = this.bodies.filter((body) => body.mind !== null);
  }
}
