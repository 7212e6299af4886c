# Every duct on the deck meets here, and the young have the run of them.
kind: vault
id: brood-ducts
name: The Brood Ducts
floors: [5]
weight: 30
legend:
  w:
    {
      foe: whelp,
      abilities: [flank, threat-aware, close-via-backstage],
      director: { roams: false, rest: 12, patience: 60 },
    }
  o: { scenery: bones }
  D: { loot: gear }
  f: { item: firebomb }
grid: |
  .............
  .####...####.
  .#*..o...*.#.
  .#..w...o..#.
  ....o.D......
  .#.f....w..#.
  .#*...o...*#.
  .####...####.
  .............
