# A shellback, and the puffcaps that keep mending it.
kind: vault
id: shell-nursery
name: The Nursery
floors: [2]
legend:
  k: { foe: shellback }
  p: { foe: puffcap }
  G: { loot: gear }
  H: { loot: herb }
  v: { scenery: ghost-bloom }
  o: { scenery: bones }
  R: { scenery: root-pillar }
grid: |
  ...#########...
  .###v..G..v###.
  ##p....o....p##
  #.............#
  #..RR..k..RR..#
  #..RR.....RR..#
  #H...........G#
  ##v.........v##
  .###..###..###.
