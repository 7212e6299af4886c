# The stewards never pass the doors. Not everything on the carpet is wreckage.
kind: vault
id: first-class-lounge
name: The First Class Lounge
floors: [4, 5]
weight: 16
legend:
  a: { foe: android, facing: south }
  o: { foe: android-orderly, facing: south }
  d: { foe: android-derelict, squad: wreckage }
  A: { combatArea: true }
  M: { objective: move }
  L: { loot: gear }
  k: { locker: true }
  t: { scenery: table }
  l: { scenery: strip-light }
grid: |
  ####===###===####
  #A..l..#L#..l..k#
  #.tt..d...d..tt.#
  #...............#
  +..M....o.......+
  +....a.....a....+
  #.tt.........tt.#
  #k..l.......l..A#
  ###===#+++#===###
