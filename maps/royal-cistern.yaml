kind: map
id: royal-cistern
onArrive:
  - say: { who: mira, text: "That's not dripping. That's something swallowing. Rest here while we can." }
routes:
  drain:
    label: Turn the drain wheels
    when: { phase: swollen }
    locked: Too little water to turn them, so far
    rearms: true
    participants: 2
    pattern: { mode: hold, seconds: 3, release: decay }
    cancellable: true
    actions:
      - say: The floor gulps, and the Sump King is dragged flat over the drain.
      - afflict: { foe: sump-king, within: 30, status: topple, seconds: 7, damage: 0.12 }
      - afflict: { foe: spitter, within: 30, damage: 1 }
legend:
  M: { foe: sump-king, level: 11, facing: west }
  V: { route: drain, scenery: deck }
  p: { marker: bank, scenery: bones }
  S: { savePoint: { name: The Pump Room } }
  T:
    when: { not: { flag: saw-the-king } }
    script:
      - set-flag: saw-the-king
      - say:
          {
            who: kael,
            orLeader: true,
            text: "That island just blinked. Look how the water heals it. Freeze it, or boil it off.",
          }
      - say:
          {
            who: mira,
            orLeader: true,
            text: "Two drain wheels, north and south. And nobody shock a puddle that I'm in.",
          }
  G: { gate: sluice-door }
  w: { ground: puddle }
  F: { scenery: frostcap }
  L: { scenery: hanging-lamp }
  h: { item: heartleaf }
  y: { loot: herb }
  a: { loot: gear }
  g: { scenery: glowcap }
  b: { scenery: ghost-bloom }
  Q: { scenery: running-light }
grid: |
  ##################################################################
  ##################################################################
  #######################################...........################
  ####################################....g............#############
  ##################################.............p.......###########
  ################################............V......~~~...#########
  ###############################...~~~..............~~~....########
  ###########...~~~~...#########....~~~......................#######
  ###########g........g########................b..........g...######
  ##.g....###.h......a.########..g.....b..........F...L.......######
  ##......###..........#######...............b.........b.......#####
  #..........................T..........wwww...................G..>#
  #...<...........S..........T..........wwww........M......p...GQ..#
  #..........................T..........wwww...................G..>#
  ##......###..........#######...............b.........b.......#####
  ##.g....###.h......y.########..g.....b..........F...L.......######
  ###########g........g########................b..........g...######
  ###########...~~~~...#########....~~~......................#######
  ###############################...~~~..............~~~....########
  ################################............V......~~~...#########
  ##################################.............p.......###########
  ####################################....g............#############
  #######################################...........################
  ##################################################################
  ##################################################################
