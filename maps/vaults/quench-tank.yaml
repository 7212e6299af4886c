# The prize is behind a pit of slag, and what was asleep in the slag comes out already cracked.
kind: vault
id: quench-tank
name: The Quench Tank
floors: [7]
weight: 20
routes:
  quench:
    label: Tip the quench tank
    participants: 2
    pattern: { mode: hold, seconds: 2 }
    cancellable: true
    actions:
      - say: Ten tons of cold water hit the slag. The grate lifts, and three lumps of it stand up, steaming.
      - open: ash-grate
      - spawn: { foe: clinker, count: 3, at: ash-pit, hunting: true }
      - afflict: { foe: clinker, within: 12, status: slow, seconds: 12, damage: 0.6 }
      - give: coolant-flask
legend:
  V: { route: quench }
  G: { gate: ash-grate }
  k: { marker: ash-pit, scenery: ember }
  L: { loot: gear }
  b: { scenery: boiler }
grid: |
  .V~~~########
  .....#b..k.L#
  .....G..k...#
  .....G...k..#
  .....#b....L#
  .V~~~########
