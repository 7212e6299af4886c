import type { Command } from '../game/commands/commands.ts';
import type { Game } from '../game/game.ts';
import { huntersOf } from '../world/battle/aggro.ts';
import { healthOf } from '../world/bodies/stats.ts';
import { least } from '../world/choose.ts';
import { stepsBetween } from '../world/grid/geometry.ts';
import { threatsInSight } from '../world/party/knowledge.ts';
import type { Body } from '../world/state.ts';
import { TICKS_PER_SECOND } from '../world/time.ts';
import { answerChoice } from './building.ts';
import { carefulStyle } from './careful.ts';
import { Explorer } from './explorer.ts';
import { idleStyle } from './idle.ts';
import { masherStyle } from './masher.ts';
import type { Skill } from './player.ts';
import { Player, type Style } from './player.ts';
import { RouteWorker } from './route-worker.ts';
import { Wariness } from './wary.ts';

const STYLES = { careful: carefulStyle, idle: idleStyle, masher: masherStyle };

export type BotName = keyof typeof STYLES;

export const isBotName = (name: string): name is BotName => Object.hasOwn(STYLES, name);

const TICKS_BETWEEN_LOOKS = 4;
const RESTED = 0.9;

/** Now and then it stands as a player does to read the map, for long enough that the line has to come to rest. */
const HALT_TICKS = 6 * TICKS_PER_SECOND;
const TICKS_BETWEEN_HALTS = 20 * TICKS_PER_SECOND;

/** Plays the host's seat. Call `act` once before each tick. */
export class Bot {
  private readonly player: Player;
  private readonly style: Style;
  private readonly explorer: Explorer;
  private readonly routes: RouteWorker;
  private readonly wariness: Wariness | undefined;
  private prey: Body[] = [];
  private travelled = 0;

  constructor(
    game: Game,
    name: BotName,
    give = (command: Command): boolean => game.execute(command).ok,
    without: readonly Skill[] = [],
  ) {
    this.player = new Player(game, give, name === 'careful' ? without : ['builds']);
    this.style = STYLES[name](this.player);
    this.wariness = name === 'careful' ? new Wariness(this.player) : undefined;
    this.routes = new RouteWorker(this.player);
    this.explorer = new Explorer(this.player, this.routes, this.style.isPrudent);
  }

  /** Whether it has seen all that it can of this level and found no way down. */
  get hasExhaustedLevel(): boolean {
    return this.explorer.exhausted === this.player.world.level.id;
  }

  act(): void {
    const { player, style, explorer } = this;
    const { world, game, body } = player;
    if (game.party.isWiping) this.prey = [];
    else if (game.party.isChaining || body.hp <= 0) style.recover();
    else if (this.isAttending() && !this.wariness?.act() && !this.routes.work()) {
      const isLooking = world.state.tick % TICKS_BETWEEN_LOOKS === 0;
      if (isLooking) explorer.look();
      const attackers = game.party.inBattle ? player.attackers : [];
      if (attackers.length > 0) this.fight(attackers, false);
      else if (this.prey.length > 0 && !isLooking) this.fight(this.prey, style.sneaks);
      else if (isLooking) this.travel();
    }
  }

  /** It acts on every other tick, at a route on each, and as soon as it can take its next step. */
  private isAttending(): boolean {
    const { world, game, body } = this.player;
    const hasJustStepped = Math.ceil(body.stepAt) === world.now && !this.player.isWalking;
    return world.state.tick % 2 === 0 || hasJustStepped || game.routes.of(body.id) !== undefined;
  }

  private fight(foes: Body[], sneaking: boolean): void {
    const { player } = this;
    if (foes !== this.prey) this.prey = [];
    if (player.isWalking) player.give({ type: 'stop' });
    player.sneak(sneaking);
    if (!this.routes.turnOn(foes)) this.style.fight(foes.filter((foe) => foe.hp > 0));
  }

  private travel(): void {
    const { player, explorer } = this;
    const { world, game, body } = player;
    const { party } = game;
    const isHunted = party.inBattle && party.bodies.some((member) => huntersOf(world, member).length > 0);
    const isRested = party.bodies.every((member) => healthOf(world, member) >= RESTED);
    this.prey = isRested ? explorer.prey() : [];
    if (this.prey.length > 0) {
      this.fight(this.prey, this.style.sneaks);
      return;
    }
    if (body.drawn && !isHunted) player.give({ type: 'weapon' });
    if (party.inBattle) {
      this.seekFight();
      return;
    }
    if (party.chart.context.newcomer !== null) player.give({ type: 'admit', replacing: null });
    answerChoice(player);
    this.style.prepare();
    this.travelled = (this.travelled + TICKS_BETWEEN_LOOKS) % (TICKS_BETWEEN_HALTS + HALT_TICKS);
    const halts = !isRested || this.travelled >= TICKS_BETWEEN_HALTS;
    if (halts && !world.terrain.isHazard(body)) {
      if (player.isWalking) player.give({ type: 'stop' });
    } else if (!player.isWalking) {
      player.sneak(this.style.sneaks && threatsInSight(world, body).length > 0);
      explorer.goOn();
    }
  }

  /** In a fight with no foe in sight, it goes to whoever is being struck, or to where a foe was. */
  private seekFight(): void {
    const { player } = this;
    if (player.isWalking) return;
    const struck = least(player.game.party.bodies, (member) => -member.hurtAt);
    if (struck !== undefined && stepsBetween(struck, player.body) > 3 && player.walkTo(struck)) return;
    this.explorer.hunt();
  }
}
