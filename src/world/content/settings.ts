import * as z from 'zod';
import { colour, glyph, list, number, oneOf, reference, role, seconds, text, toggle, whole } from './fields.ts';
import { stakesSettings } from './stakes.ts';

/** Every setting and what it means. Their values are content: `content/settings.yaml`. */

const party = z.strictObject({
  startingRoster: list(reference('member')).describe('Who starts. Empty gives one nameless traveller.'),
  maxActive: whole(1, 7).describe('How many are fielded, leader included.'),
  leaderSlot: whole(0, 6).describe('The slot that cascades to the front at the start.'),
  leaderOnly: list(oneOf('interact', 'switch')).describe('Abilities that belong to whichever body is driven.'),
  defaultController: reference('preset').describe('For members that name none.'),
  reserveXpRate: number(0, 1).describe('The share of experience that the reserve earns.'),
  spawnInnerRadius: whole(1, 10).describe('The nearest that a follower appears to the leader.'),
  spawnOuterRadius: whole(1, 20).describe('The farthest, where there is room.'),
  spawnArcDegrees: number(0, 360).describe('The width of the arc behind the leader.'),
});

const switching = z.strictObject({
  text: text.describe('Shown over a new leader; empty shows nothing.'),
  colour: colour.describe('Of that text.'),
  bold: toggle.describe('Of that text.'),
  refusedText: text.describe('Shown over the leader when a switch is refused.'),
  refusedColour: colour.describe('Of that text.'),
  refusedBold: toggle.describe('Of that text.'),
  bell: toggle.describe('Ring the bell on a switch.'),
  cursorBell: toggle.describe('Ring it when the cursor opens or moves.'),
  refusedBell: toggle.describe('Ring it on a refusal.'),
  holdSeconds: number(0.05, 5).describe('A press longer than this is a hold.'),
  cameraSeconds: seconds.describe('The pan to a new leader; 0 cuts.'),
  ringHoldSeconds: seconds.describe("How long a new leader's ring stays."),
  ringFadeSeconds: seconds.describe('How long it fades; both 0 is no flash.'),
  slideSeconds: seconds.describe('The slide of the rows; 0 snaps.'),
  revealSeconds: seconds.describe('How long an `auto` column stays after a switch.'),
  ringColour: colour.describe('Of the cursor ring.'),
  ringStyle: oneOf('brackets', 'none').describe('Of the cursor ring.'),
  cursorPauses: toggle.describe('The game stands still while the cursor is up.'),
});

const wipe = z.strictObject({
  delaySeconds: seconds.describe('The `defeated` phase.'),
  fadeOutSeconds: seconds.describe('The `fadeOut` phase.'),
  holdSeconds: seconds.describe('The `hold` phase.'),
  fadeInSeconds: seconds.describe('The `fadeIn` phase.'),
  colour: colour.describe('What the screen fades to.'),
  text: text.describe('The word shown.'),
  textColour: colour.describe('Of that word.'),
  greyness: number(0, 1).describe('How grey the world turns.'),
  timeScale: number(0, 1).describe('How fast the world runs meanwhile.'),
  bell: toggle.describe('Ring the bell on a wipe.'),
  whenLeaderFalls: toggle.describe('The party is wiped as soon as its leader is down.'),
});

const hud = z.strictObject({
  column: oneOf('always', 'auto').describe('`auto` puts the party column away out of battle.'),
  order: oneOf('turning', 'fixed')
    .default('turning')
    .describe("With `fixed` each member's row stays where it is, and the leader's mark moves."),
  pauseOnSight: toggle.describe('Pause when a foe comes into sight.'),
  aggroRingColour: colour.describe('Of the ring on a hunted member.'),
  aggroRingStyle: oneOf('parentheses', 'brackets', 'none').describe('Of that ring.'),
});

const battle = z.strictObject({
  radius: whole(1, 100).describe('A foe this near that is fighting the party puts it in battle.'),
  companionsRevive: oneOf('others', 'all', 'none').describe('Whom companions revive; `others` leaves out the leader.'),
  sheatheSeconds: seconds.describe('How long weapons stay out after the last foe is gone.'),
  restSeconds: number(0.5, 3600).describe('How long healing to full takes out of battle.'),
  growth: number(0, 10).describe('The share of level 1 HP and attack gained with each level.'),
  criticalChance: number(0, 1).describe('Of any hit.'),
  criticalDamage: number(1, 10).describe('Multiplies a critical hit.'),
  hazardDamage: number(0, 1).describe('The share of full health that a hazard takes twice a second.'),
  aggroPerDamage: number().describe('Aggro for each point of damage dealt.'),
  aggroPerHealing: number().describe('Aggro for each point healed, shared among the foes in the fight.'),
  aggroShedPerDamage: number().describe('Aggro lost for each point of damage taken.'),
  aggroMargin: number(1, 10).describe("How many times its target's aggro another needs to turn a foe."),
  attackTokens: whole(1, 99).describe('How many foes may attack one target at once, where their trees ask.'),
  gaugeForSide: number(0, 300).describe('Gauge for an art from its favoured side.'),
  gaugeForCritical: number(0, 300).describe('Gauge for a critical hit.'),
  gaugeForCombo: number(0, 300).describe('Gauge for a combo step; twice this when a player lands it.'),
  gaugeDrain: number(0, 300).describe('Gauge lost each second out of battle.'),
  reviveHealth: number(0.01, 1).describe('The share of full health that a revived member has.'),
  comboCourtesySeconds: seconds.describe('How long companions leave an open combo step to the player.'),
  chainGrowth: number(0, 10).describe("What each link adds to a chain attack's multiplier."),
  herbSeconds: seconds.describe('The wait between two herbs.'),
  xpForLevel: number(1).describe('Experience from level 1 to 2; each later level takes that much more again.'),
  levelBand: whole(0, 99).describe(
    'Foes more levels than this below the party give no experience, and wanderers farther from it than this will not join.',
  ),
  refillSeconds: seconds.describe('How long a hunting field takes to refill.'),
});

export const companionSettings = z.strictObject({
  followDistance: number(0, 100).describe('How far behind its owner the first follower trails.'),
  perSlotSpacing: number(0, 100).describe('How much farther each later one trails.'),
  followOffset: z
    .preprocess(
      (value) => (Array.isArray(value) && value.length === 2 ? { aside: value[0], behind: value[1] } : value),
      z.strictObject({ aside: number(-100, 100).default(0), behind: number(-100, 100).default(0) }),
    )
    .meta({ shortForm: 'pair' })
    .describe("Shifts its place in line, `aside` (to the right) and `behind` its owner's facing."),
  followStartDistance: number(0, 100).describe('How far out of its place it gets before it sets off.'),
  followSlack: number(0, 100).describe('How far from its place is near enough.'),
  followDelay: seconds.describe('How long it takes to react when its owner sets off.'),
  walkSpeed: number(0.1, 20).describe('Cells a second.'),
  catchUpSpeed: number(0.1, 20).describe('Cells a second, when far behind.'),
  catchUpDistance: number(0, 1000).describe('How far behind its place it starts to run.'),
  recoveryDistance: number(1, 10_000).describe('How far from its owner it needs recovery.'),
  recovery: oneOf('teleport', 'ask').describe('What happens then.'),
  leashDistance: number(1, 1000).describe('How far from the leader it will chase.'),
});

const keys = z.strictObject({
  'order-hold': list(glyph).describe('Keys that order everyone to hold. They win over what the key does by default.'),
  'order-follow': list(glyph).describe('Keys that order everyone to follow.'),
});

const wanderers = z.strictObject({
  composition: list(role)
    .default(['healer', 'defender'])
    .describe('The roles that `.party fill` looks for, in order; a role may repeat. Then it takes the nearest.'),
  reach: whole(1, 1024).describe('How near a wanderer must be to be invited. Only those farther off are retired.'),
  herbs: whole(0, 99).describe('How many herbs each carries.'),
  staySeconds: seconds.describe('About how long one stays on a floor.'),
  keepsLeadChance: number(0, 1).describe("How often a band's leader will not give up the lead."),
});

const strength = z.strictObject({ hp: number(0.01, 100), attack: number(0, 100) });

const difficulty = z.strictObject({
  easy: strength.describe("Multiplies foes' HP and attack."),
  normal: strength.describe('The same.'),
  hard: strength.describe('The same.'),
});

const run = z.strictObject({
  roster: whole(0, 99)
    .default(8)
    .describe('A run draws encounters that are `maybe` until it has this many members to meet.'),
  upgradeLevels: list(whole(1, 99)).default([4, 11, 20]).describe('The levels at which a member earns an upgrade.'),
  upgradeSpread: whole(0, 20).default(3).describe('The most levels by which the seed puts each of those off.'),
});

export const settingsSchema = z.strictObject({
  party,
  switch: switching,
  wipe,
  hud,
  keys,
  battle,
  companion: companionSettings,
  wanderers,
  difficulty,
  stakes: stakesSettings.prefault({}),
  run: run.prefault({}),
});

export type Settings = z.output<typeof settingsSchema>;
export type CompanionConfig = Settings['companion'];
export type Difficulty = keyof Settings['difficulty'];
