# Spitters shoot across the water, and the way to them is round the back.
kind: vault
id: toad-pool
name: The Toad Pool
floors: [1, 2]
legend:
  s: { foe: spitter }
  G: { loot: gear }
  H: { loot: herb }
  g: { scenery: glowcap }
grid: |
  ..""~~~~~~~""..
  ."~~~~~~~~~~~".
  "~~~~g.s..~~~~"
  "~~~.......~~~"
  "~~~.s.G.s.~~~"
  "~~~...H..g~~~"
  ."~~~~...~~~~".
  ..""~~...~~""..
