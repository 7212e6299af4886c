# Nothing to fight: a fire, a save point and what was left behind.
kind: vault
id: salvagers-camp
name: Salvagers' Camp
floors: [1, 2]
legend:
  H: { loot: herb }
  c: { scenery: crate }
  F: { scenery: fire }
  e: { scenery: bed }
  S: { savePoint: { name: Salvagers' Camp } }
grid: |
  .####..####.
  ##e......c##
  #e........c#
  #....F..S...
  #H..........
  ##c.....H.##
  .####..####.
