import { engagedWith, shedAggro } from '../battle/aggro.ts';
import { changeGauge } from '../battle/gauge.ts';
import { heal, hurt, standUp, strike } from '../battle/health.ts';
import { cure, inflict } from '../battle/statuses.ts';
import { areEnemies, healthOf, isCoolingDown, maxHpOf, startCooldown } from '../bodies/stats.ts';
import { least } from '../choose.ts';
import type { CharmRule } from '../content/battle.ts';
import { definition } from '../content/content.ts';
import type { GameEvent } from '../events.ts';
import { type Cell, stepsBetween } from '../grid/geometry.ts';
import { hasLineOfFire } from '../grid/sight.ts';
import type { Body } from '../state.ts';
import type { World } from '../world.ts';
import { type Experience, experiencesOf } from './occasions.ts';

const RADIUS = 2;
/** A rule that has to wait this many seconds between uses is reported as rare. */
const RARE_EVERY = 20;

function recipientsOf(world: World, { to }: CharmRule, { wearer, other, at }: Experience): Body[] {
  // A charm never starts a fight with a foe that stands by.
  const foesBy = (centre: Cell): Body[] =>
    engagedWith(world, wearer).filter(
      (foe) => foe !== centre && stepsBetween(foe, centre) <= RADIUS && hasLineOfFire(world.terrain, centre, foe),
    );
  const standing = world.partyBodiesOf(wearer).filter(({ hp }) => hp > 0);
  switch (to) {
    case 'self':
      return [wearer];
    case 'other':
      return other === undefined || (areEnemies(wearer, other) && !hasLineOfFire(world.terrain, wearer, other))
        ? []
        : [other];
    case 'party':
      return standing;
    case 'weakest':
      return [least(standing, (body) => healthOf(world, body)) ?? wearer];
    case 'foes':
      return foesBy(wearer);
    case 'foes-by-other':
      return foesBy(at ?? other ?? wearer);
  }
}

function affect(world: World, rule: CharmRule, { wearer, amount }: Experience, body: Body): void {
  if (rule.rise > 0 && body.hp <= 0 && body.from === 'member') standUp(world, body, maxHpOf(world, body) * rule.rise);
  if (body.hp <= 0) return;
  if (areEnemies(wearer, body)) {
    if (rule.power > 0) strike(world, wearer, body, rule.power);
    if (rule.echo > 0) hurt(world, body, Math.ceil(amount * rule.echo), { by: wearer });
  } else heal(world, wearer, body, amount * rule.echo + maxHpOf(world, body) * rule.heal);
  if (rule.cures) cure(world, body);
  if (rule.readies) for (const art of body.sheet.arts) delete body.cooldowns[art];
  if (rule.forgotten) for (const foe of world.crowd.roused) shedAggro(world, foe, body, foe.aggro[body.id] ?? 0);
  for (const infliction of rule.statuses) inflict(world, wearer, body, infliction);
}

/** Lets the charms that are worn answer an event. */
export function workCharms(world: World, event: GameEvent): void {
  for (const experience of experiencesOf(world, event)) {
    const { wearer, on } = experience;
    const charm = definition(world.content, 'item', wearer.sheet.gear.charm ?? '');
    for (const [index, rule] of charm.rules.entries()) {
      const wait = `:${charm.id}:${index}`;
      if (rule.on !== on || (wearer.hp <= 0 && on !== 'down') || isCoolingDown(world, wearer, wait)) continue;
      const recipients = recipientsOf(world, rule, experience);
      if (recipients.length === 0) continue;
      if (rule.every > 0) startCooldown(world, wearer, wait, rule.every);
      world.emit({ type: 'charm.worked', item: charm.id, member: wearer.id, rare: rule.every >= RARE_EVERY });
      changeGauge(world, wearer, rule.gauge);
      for (const body of recipients) affect(world, rule, experience, body);
    }
  }
}
