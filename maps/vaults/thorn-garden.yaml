# Wade through the thorns, or walk round to the gap.
kind: vault
id: thorn-garden
name: The Thorn Garden
floors: [2]
legend:
  h: { foe: hound }
  p: { foe: puffcap }
  G: { loot: gear }
  H: { loot: herb }
  v: { scenery: ghost-bloom }
  w: { scenery: beans }
grid: |
  .^^^^^^^^^^^.
  ^^v.......v^^
  ^...p...H...^
  ^..www.www..^
  ^.....G..h..^
  ^..www.www..^
  ^...h...p...^
  ^^v.......v^^
  .^^^^...^^^^.
