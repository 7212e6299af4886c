# Everyone's blows go into one meter, and the rust closes up again if they stop.
kind: vault
id: rusted-hatch
name: The Rusted Hatch
floors: [1, 2]
weight: 14
routes:
  hatch:
    label: Hammer the hinges
    participants: 2
    pattern: multi-tap
    resolution: shared
    shared: { threshold: 36, release: decay, decay: 3 }
    cancellable: true
    actions:
      - open: rusted-hatch
      - say: The hatch falls in. The bats behind it were asleep.
      - spawn: { foe: bat, count: 3, at: roost, hunting: true }
legend:
  P: { route: hatch, capacity: 3 }
  G: { gate: rusted-hatch }
  R: { marker: roost, scenery: deck }
  L: { loot: gear, scenery: deck }
  q: { scenery: deck }
  Z: { scenery: hull-rib }
  Q: { scenery: running-light }
grid: |
  ZZZZZZZZZ
  ZLqqRqqLZ
  ZqqqqqqqZ
  ZZZQGQZZZ
  ....P....
  .........
