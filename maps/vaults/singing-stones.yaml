# One kneels to join, and then all three have to keep still together.
kind: vault
id: singing-stones
name: The Singing Stones
floors: [1, 2]
weight: 14
routes:
  chord:
    label: Sound the chord
    participants: 3
    enter: { mode: hold, seconds: 0.8 }
    pattern: { mode: hold, seconds: 2.5 }
    cancellable: true
    actions:
      - say: Three notes meet, and for a moment nothing hurts.
      - heal: 1
      - { xp: 60, scope: participant }
legend:
  S: { route: chord }
  b: { scenery: ghost-bloom }
  u: { scenery: boulder }
grid: |
  ...b.u.b...
  .u...S...u.
  ...........
  b...~~~...b
  ....~~~....
  .S.......S.
  u..b...b..u
