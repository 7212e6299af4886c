import { artsOf, isReady } from '../../battle/arts.ts';
import { strike } from '../../battle/health.ts';
import { sideOf } from '../../battle/shapes.ts';
import { interrupt, putStatus } from '../../battle/statuses.ts';
import { canStepNow, face } from '../../bodies/movement.ts';
import { areEnemies, isAble, reachOf } from '../../bodies/stats.ts';
import { most } from '../../choose.ts';
import { optionsIn } from '../../effects/catalogue.ts';
import { effectsOfArt } from '../../effects/short-keys.ts';
import { type Cell, line, sameCell, squaredDistance, stepsBetween } from '../../grid/geometry.ts';
import type { Body } from '../../state.ts';
import { NEVER, ticks } from '../../time.ts';
import type { World } from '../../world.ts';
import { climbIn, crawl } from '../backstage/ducts.ts';
import { wieldsFire } from '../backstage/fire.ts';
import { display } from '../backstage/springing.ts';
import { stalkingOf } from '../backstage/stalking.ts';
import { isVent, ventsOf } from '../backstage/vents.ts';
import { claim, holdsClaim } from '../claims.ts';
import { needsReloading } from '../combat/guns.ts';
import { backAway, openNeighbours, stride, walk } from '../legs.ts';
import { action, type Catalogue, condition, isEntering, type Thought } from '../node.ts';
import { word } from '../options.ts';

const RECOIL = 2;
/** Just longer than a burn keeps its sense activated, so that one burn is one flinch. */
const FLINCH = ticks(1.2);
const AT_BAY = 'at-bay';
const STAND_OFF = ticks(2);
const STILL_SMARTING = ticks(3);
const LONGEST_CHARGE = 6;
const TOPPLED_SECONDS = 2;
/** What a flinch costs it when no art lies behind it. */
const LEAST_HEAT = 0.1;

function takeHeat({ world, self, mind }: Thought): void {
  const stalking = stalkingOf(mind);
  mind.gauges.retreat = Math.min(1, mind.gauges.retreat + Math.max(LEAST_HEAT, stalking.heat));
  stalking.heat = 0;
  interrupt(world, self);
  display(world, self, 'recoiled');
}

/** The cells of a straight run through the target to the one behind it, if no wall is in the way. */
function runThrough({ world: { terrain }, self, target }: Thought): Cell[] | undefined {
  if (target === undefined || self.backstage || stepsBetween(self, target) > LONGEST_CHARGE) return undefined;
  const run = line(self, target, stepsBetween(self, target) + 1);
  const isClear = run.every(
    (cell, index) => terrain.canStep(run[index - 1] ?? self, cell) && !terrain.isCrawlspace(cell),
  );
  return isClear && run.some((cell) => sameCell(cell, target)) ? run : undefined;
}

/** The status is the combo's second step, whatever the content calls that. */
function bowlOver(world: World, self: Body, victim: Body): void {
  strike(world, self, victim, 1);
  const topple = Object.values(world.content.status).find(({ combo }) => combo === 2);
  if (topple === undefined || victim.hp <= 0 || world.charts.isInvulnerable(victim.id)) return;
  putStatus(world, victim, { id: topple.id, power: 0, source: self.id }, TOPPLED_SECONDS);
}

function hasAmmunition(world: World, body: Body): boolean {
  if (!wieldsFire(world, body)) return reachOf(world, body) > 1 && (body.mind === null || !needsReloading(world, body));
  const flames = artsOf(world, body).filter((art) => optionsIn(effectsOfArt(art), 'flame').length > 0);
  return flames.length === 0 || flames.some((art) => isReady(world, body, art));
}

export const fireNodes: Catalogue = {
  'targets-weapon-has-property': condition({
    about: "The target's weapon has that property.",
    options: { property: word(['fire', 'ranged', 'melee']) },
    holds: ({ world, target }, { property }) =>
      target !== undefined &&
      (property === 'fire' ? wieldsFire(world, target) : (property === 'ranged') === reachOf(world, target) > 1),
  }),
  'targets-weapon-has-ammo': condition({
    about: "The target's weapon has ammunition or fuel. A fire weapon is dry while all its fire arts recharge.",
    holds: ({ world, target }) => target !== undefined && hasAmmunition(world, target),
  }),
  'affected-by-flamethrower': action({
    about: "Recoils two cells from the flame, and adds the art's `fire` to its retreat gauge.",
    classes: ['alien'],
    run: (thought, _values, memory) => {
      const { world, self, mind, target } = thought;
      if (self.backstage) return 'failure';
      if (isEntering(memory) || stalkingOf(mind).heat > 0) takeHeat(thought);
      memory.until ??= world.now + FLINCH;
      const flame = mind.senses.flamethrower ?? target;
      const steps = memory.steps ?? 0;
      if (flame !== undefined && steps < RECOIL && canStepNow(world, self) && backAway(thought, flame, 'fastest'))
        memory.steps = steps + 1;
      return world.now < memory.until ? 'running' : 'success';
    },
  }),
  'affected-by-flamethrower-in-vent': action({
    about: "Backs deeper into the vents and gives up any grab. Fails unless it is in them, or in a vent's mouth.",
    classes: ['alien'],
    run: (thought, _values, memory) => {
      const { world, self, mind } = thought;
      if (!self.backstage && !isVent(world, self)) return 'failure';
      if (isEntering(memory)) {
        takeHeat(thought);
        stalkingOf(mind).shunned = { x: self.x, y: self.y };
      }
      if (!self.backstage) climbIn(thought);
      memory.until ??= world.now + FLINCH;
      const flame = mind.senses.flamethrower ?? self;
      crawl(thought, most(ventsOf(world), (vent) => squaredDistance(vent, flame)) ?? self, 1);
      return world.now < memory.until ? 'running' : 'success';
    },
  }),
  'threat-aware': action({
    about:
      "For two seconds, circles and hisses just outside the reach of the target's weapon, and creeps closer while " +
      'that is put away or turned aside.',
    run: (thought, _values, memory) => {
      const { world, self, target } = thought;
      if (target === undefined || self.backstage) return 'failure';
      if (isEntering(memory)) display(world, self, 'hissed');
      memory.until ??= world.now + STAND_OFF;
      claim(thought, AT_BAY);
      const distance = stepsBetween(self, target);
      const safe = reachOf(world, target) + 1;
      const isLowered = !target.drawn || !isAble(world, target) || sideOf(target, self) === 'back';
      if (isLowered || distance > safe) walk(thought, target, isLowered ? 'slowest' : 'slow', 1);
      else if (distance < safe) backAway(thought, target, 'fast');
      else if (canStepNow(world, self)) {
        const aside = world.random.getItem(
          openNeighbours(thought).filter((cell) => stepsBetween(cell, target) === safe),
        );
        if (aside !== null) stride(thought, aside, 'slowest');
      }
      face(self, target);
      return world.now < memory.until ? 'running' : 'success';
    },
  }),
  'can-break-out': condition({
    about: 'It is held at bay by fire, or has just felt it, and has a clear run through the target.',
    holds: (thought) => {
      const { world, mind, target } = thought;
      const isHeld = holdsClaim(thought, AT_BAY) && target !== undefined && wieldsFire(world, target);
      const isSmarting = world.now - (mind.senses.flamethrower?.at ?? NEVER) <= STILL_SMARTING;
      return (isHeld || isSmarting) && runThrough(thought) !== undefined;
    },
  }),
  'break-out': action({
    about: 'Charges in a straight line through the target, and topples them unless they step aside.',
    classes: ['alien'],
    run: (thought, _values, memory) => {
      const { world, self, target } = thought;
      if (isEntering(memory)) {
        self.path = runThrough(thought) ?? [];
        if (self.path.length === 0) return 'failure';
        display(world, self, 'charged');
      }
      if (!canStepNow(world, self)) return 'running';
      const next = self.path.shift();
      if (next === undefined || stepsBetween(self, next) !== 1 || !world.terrain.canStep(self, next)) return 'success';
      const struck = world.crowd.at(next);
      stride(thought, next, 'fastest');
      if (struck !== undefined && struck === target && areEnemies(self, struck)) bowlOver(world, self, struck);
      return 'running';
    },
  }),
};
