# A store that the rats found first.
kind: vault
id: granary
name: The Granary
floors: [1]
legend:
  r: { foe: rat }
  G: { loot: gear }
  H: { loot: herb }
  n: { scenery: amber-node }
  c: { scenery: crate }
grid: |
  #############
  #cc..n...cGc#
  #c..r..r....#
  #...........#
  #.cc..r..cc.#
  #.cH.....rc.#
  #...r.......#
  #n.........n#
  #####..######
