# A barricade that faces south, and a crawlspace that comes out behind it.
kind: vault
id: toll-gate
name: The Toll Gate
floors: [4, 5]
weight: 16
legend:
  s: { foe: scavenger, facing: south }
  r: { foe: scavenger-runner, facing: south }
  l: { foe: scavenger-spotter, facing: south }
  A: { combatArea: true }
  F: { objective: cover }
  X: { exploitable: 1 }
  L: { loot: gear }
  H: { loot: herb }
  c: { scenery: crate }
  w: { scenery: warning-lamp }
grid: |
  #################
  #AL.c...F...c.H.#
  #......%%%......#
  _X......l.....%.#
  #..%.........r%.#
  #..%.s.....s....+
  #...%%%...%%%...+
  #w.............w#
  #...............#
  #..%%.......%%.A#
  ######.....######
