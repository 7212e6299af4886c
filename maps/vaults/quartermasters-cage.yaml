# The door is watched and the crawlspace is not.
kind: vault
id: quartermasters-cage
name: The Quartermaster's Cage
floors: [4, 5]
legend:
  s: { foe: scavenger, facing: south }
  L: { loot: gear }
  k: { locker: true }
  l: { scenery: strip-light }
  c: { scenery: crate }
grid: |
  ######_######
  #L.c.......L#
  #..c#===#c..#
  #k.........k#
  #..s..l..s..#
  #.%%..s..%%.#
  #...........#
  #####++######
