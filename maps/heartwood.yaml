kind: map
id: heartwood
onArrive:
  - say: { who: mira, text: "Feel the floor. That's a pulse, about forty a minute. Rest here while we can." }
routes:
  sluice:
    label: Open the weedkiller valves
    when: { phase: seeding }
    locked: The pipes are dry, so far
    rearms: true
    participants: 2
    pattern: { mode: hold, seconds: 3, release: decay }
    cancellable: true
    actions:
      - say: Old pipes knock, and a bitter rain comes down on the garden.
      - afflict: { foe: root-mother, within: 30, status: topple, seconds: 7, damage: 0.12 }
      - afflict: { foe: puffcap, within: 30, damage: 1 }
legend:
  L: { scenery: hanging-lamp }
  w: { ground: puddle }
  V: { route: sluice, scenery: deck }
  M: { foe: root-mother, level: 11, facing: west, scenery: deck }
  p: { marker: pod, scenery: seed-pod }
  S: { savePoint: { name: The Potting Shed } }
  # It spans the passage, and the flag keeps the other two cells quiet.
  T:
    scenery: deck
    when: { not: { flag: saw-the-garden } }
    script:
      - set-flag: saw-the-garden
      - say: { who: kael, text: "HYDROPONICS, it says. All that humming, and it was the garden?" }
      - say: { who: isolde, text: "Oh, you poor thing. Three hundred years, and nobody came to prune you." }
      - say: { who: bryn, text: "I'll take its front. Spread out, and watch the ground." }
      - say:
          {
            who: mira,
            orLeader: true,
            text: "Two valves marked HERBICIDE, north and south. Dry now. If she starts to drink, a pair of us should open them.",
          }
  G: { gate: lift-door }
  h: { item: heartleaf }
  y: { loot: herb }
  a: { loot: gear }
  q: { scenery: deck }
  Q: { scenery: running-light }
  R: { scenery: root-pillar }
  g: { scenery: glowcap }
  n: { scenery: amber-node }
  b: { scenery: ghost-bloom }
  o: { scenery: bones }
grid: |
  ##################################################################
  ##################################################################
  ##########################################.....b...###############
  #######################################...g...........############
  #####################################...................##########
  ####################################..g.......RR...p.....#########
  ###################################.........V.RR..........########
  #################~~~~~############...........n........RR...#######
  ################~~~~~~~###########.....RR.............RR...#######
  ###############..~~~~~..#########.g....RR...o........n....b.######
  ####..g..#####g.h.....a.g########........n......L.qqq.......######
  ###.......###.............#Q###Q...o..........n..qqqqq..b....#####
  ##.........................qTqqq.......ww.......qqqqqqq......GqQq#
  ##..<..............S.......qTqqq.....n.ww.......qqqMqqq...p..Gqq>#
  ##.........................qTqqq.......ww..o....qqqqqqq......GqQ>#
  ###.......###.............#Q###Q..............n..qqqqq..b....#####
  ####..g..#####g.y.....h.g########...o....n......L.qqq.......######
  ###############.."""""..#########.g....RR............n....b.######
  ################"""""""###########.....RR........o....RR...#######
  #################"""""############...........n........RR...#######
  ###################################.........V.RR..........########
  ####################################..g.......RR...p.....#########
  #####################################...................##########
  #######################################...g...........############
  ##########################################.....b...###############
  ##################################################################
  ##################################################################
