# Bats dart out from between the roots.
kind: vault
id: bat-roost
name: The Roost
floors: [1, 2]
legend:
  b: { foe: bat }
  G: { loot: gear }
  H: { loot: herb }
  g: { scenery: glowcap }
  n: { scenery: amber-node }
  o: { scenery: bones }
  R: { scenery: root-pillar }
grid: |
  .######..#####.
  ##g.........g##
  #..RR..b..RR..#
  #..RR.....RR..#
  .....b.G.b.....
  .......n.......
  #..RR..b..RR..#
  #..RR..o..RR.H#
  ##g.........g##
  .#####..######.
