import { expect, test } from 'vitest';
import { NODES } from '../../src/world/minds/catalogue.ts';
import { septet } from '../support/program.ts';

/** What trees already written rely on: each node's id and kind, its classes, and after the colon its options. */
const FIXED = `
abort-melee-attack action
affected-by-flamethrower action alien
affected-by-flamethrower-in-vent action alien
aggression-escalation decorator
alien-can-perform-action condition alien: action
allowed-to-attack-target condition
allowed-to-pursue-target condition
allowed-to-search condition
angle-from-target-against-targets-camera-dirn-less-than condition: angle
angle-npc-to-targets-aim-less-than condition: angle held
angle-to-target-less-than condition: angle
another-alien-is-attacking-this-target condition alien
assert action: message
awareness-state decorator: state
backstage-alien-response action human
backstage-area-sweep action alien: killtraps
branch decorator: branch
break-out action alien
broken-cover action human
can-be-controlled-by-gamepad condition
can-break-out condition
change-cover action human
conversation-interrupted condition
conversation-interrupted-by-player condition
current-weapon-is-equipped condition
current-weapon-needs-reloading condition
dead action
debug-menu-check condition: text default
debug-menu-link-item action: text default
despawn action
done-systematic-search action human android
event-a-occurred-after-event-b condition: a b
expire-timer action: timer
fail action
finished-moving-after-suspicion condition
finished-moving-after-suspicion-in-set-time condition: seconds
flee action: distance speed
force-idle action
get-out-of-fire action: speed
get-out-of-the-way action human android beast
has-alertness-state condition: state
has-ambush-point condition
has-any-sense-been-above-threshold condition: threshold
has-any-sense-been-above-threshold-within-a-time condition: threshold seconds
has-killtrap condition
has-motivation condition: motivation
has-objective condition: objective
has-script condition
has-sense-threshold-last-increase-activation-above condition: sense threshold
has-token condition
has-valid-cover-to-change-to condition
has-valid-primary-target condition
has-valid-route-to-nearby-target condition: distance
has-valid-route-to-target condition
has-valid-secondary-target condition
has-vent-close-to-alien condition: lockReason
has-vent-close-to-player condition: lockReason
has-weapon condition: type
hit-target-and-run action
holds condition: when of
idle action
idle-in-cover action
idle-time action: seconds noise
idle-time-facing-suspicious-item action: seconds noise waitForTeam
idle-time-facing-target action: seconds noise
idle-time-facing-target-outside-combat-area action: seconds noise tolerance threshold
idle-time-facing-targets-most-recent-sensed-position action: seconds noise tolerance threshold
in-conversation condition
in-position-for-conversation condition
is-any-sense-activation-above-threshold condition: threshold triggered
is-backstage condition
is-branch-active condition: branch
is-character-class condition: class who
is-corpse-trap condition
is-cover-exposed condition: angle
is-current-cover-valid condition
is-dead condition
is-enemy-of-target condition
is-frame-flag-set condition: flag
is-gauge-amount-above condition: gauge amount
is-in-combat-area condition
is-in-cover condition
is-in-crawl-space condition: who
is-in-targets-weapon-range condition: range
is-in-vent condition: who
is-listening-in-conversation condition
is-part-of-npc-group condition
is-performing-role-or-could-perform-role condition: role
is-requesting-cover condition
is-sense-activation-above condition: sense threshold triggered
is-target-in-deep-crouch condition
last-time-searched-within-time condition: seconds
last-time-sensed-within-threshold condition: sense threshold seconds
last-time-squad-notified-in-threshold condition: state seconds
last-time-target-shot-at-us-within-time condition: seconds
last-time-was-able-to-shoot-target-was-within condition: seconds
linear-selector selector
linear-sequence sequence: ignoreFailure
listening-in-conversation action human android
lock-best-vents decorator: lockReason
logic-character-flags condition: flag
make-aggressive action
melee-attack action: type
melee-attack-available condition: type
melee-attack-available-or-is-attacking condition: type
mood decorator: mood
move-in-direction action: direction speed distance
move-through-target action: speed
move-to-attack-target action: speed stoppingDistance stoppingAnimation
move-to-backstage-via-vent-closest-to-alien action alien: lockReason
move-to-conversation action human android: speed
move-to-cover action human
move-to-frontstage-via-vent-closest-to-player action alien: lockReason
move-to-most-recent-sensed-position action: speed aimed
move-to-nearest-standing-point-to-target action: speed stoppingDistance stoppingAnimation
move-to-objective action: speed objective
move-to-target action: speed stoppingDistance stoppingAnimation
move-with-gamepad action
needs-to-get-out-of-the-way condition
notify-squad action human android beast: state
objective-is-in-combat-area condition: objective
objective-is-within-distance condition: objective distance
percentage decorator: chance
percentage-selector selector
perform-ambush action
perform-role action: role
play-animation-tree-and-face-target action: animation callback
player-controller action
player-is-in-exploitable-area condition
player-joined-conversation condition
primary-damage-control-response action
range-test-for-scripted-withdrawal condition
ranged-aim action: seconds noise raised
ranged-shoot action: shots straightAway
request-cover action: radius type invalidate
requires-primary-damage-control-response condition
script action
scripted-withdrawal-requested condition
searched-most-recent-sensed-position condition
set-frame-flag action: flag
set-gauge-amount action: gauge amount atLeast
set-logic-character-flags action: flag value
set-withdraw-state action: state
should-follow condition
should-process-suspicious-item condition
should-suspend condition
should-use-cover condition
someone-joined-conversation condition
speaking-in-conversation action
squad-doing-escalation condition
squad-doing-suspicious-warning condition
squad-search decorator
start-timer action: timer seconds onlyExtend
start-timer-random action: timer min max
stateless-sequence sequence: ignoreFailure
subtree action: id
success action
suspect-target-response action
suspend action
suspicious-item-done-stage action: stage
suspicious-item-first-group-member condition
suspicious-item-group-allowed-to-progress condition
suspicious-item-group-members-routing-to condition
suspicious-item-in-progress decorator
suspicious-item-is-within-distance condition: distance
suspicious-item-move-to action: speed aimed
suspicious-item-reaction action: reaction
suspicious-item-should-do-stage condition: stage
suspicious-item-tree-priority-is condition: priority
switch-to-next-target action
talking-in-conversation condition
target-is-in-combat-area condition: lastSensed
target-is-only-accessible-by-crouching condition: distance
target-is-player condition
target-is-targeting-me condition
target-is-within-aggravation-radius condition
target-is-within-distance condition: distance
target-is-within-distance-threshold condition: band
target-is-within-distance-unobscured condition: distance
target-is-within-routing-distance condition: distance
target-logic-character-flags condition: flag
target-nearest-stand-point-is-within-distance condition: distance
target-sensed-through-glass condition
targets-weapon-has-ammo condition
targets-weapon-has-property condition: property
threat-aware action
threat-escalation action
throw-back action
timer decorator: timer seconds onlyExtend
timer-expired condition: timer
trigger-sound action: sound
use-art action: art
wait-for-group-routing condition
weapon-equip action human: equip
withdraw-state condition: state`
  .trim()
  .split('\n')
  .map((line) => {
    const [[id, kind, ...classes], options = []] = line.split(': ').map((part) => part.split(' '));
    return { id, kind, classes: classes.sort(), options: options.sort() };
  });

test('the catalogue has all its nodes, with their kinds, classes and options', () => {
  const actual = Object.keys(NODES)
    .sort()
    .map((id) => {
      const { kind, classes, options } = NODES[id];
      const names = Object.keys(options).filter((name) => name !== 'shutdown');
      return { id, kind, classes: classes.toSorted(), options: names.sort() };
    });
  expect(FIXED).toHaveLength(195);
  expect(actual).toEqual(FIXED);
});

test('septet nodes lists them, in words or as JSON', () => {
  const listed = JSON.parse(septet(['nodes', '--json']).stdout);
  expect(listed.map(({ id, kind }) => [id, kind])).toEqual(FIXED.map(({ id, kind }) => [id, kind]));
  expect(septet(['nodes']).stdout).toContain('is-dead (condition)\n    Its HP is 0.');
});
