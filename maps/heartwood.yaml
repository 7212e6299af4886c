kind: map
id: heartwood
onArrive:
  - say: { who: mira, text: "Feel the floor. That's a pulse, about forty a minute. Rest here while we can." }
legend:
  M: { foe: root-mother, level: 10, facing: west, scenery: deck }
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
  ##############################################################
  ##############################################################
  ##########################################.....b...###########
  #######################################...g...........########
  #####################################...................######
  ####################################..g.......RR...p.....#####
  ###################################...........RR..........####
  #################~~~~~############...........n........RR...###
  ################~~~~~~~###########.....RR.............RR...###
  ###############..~~~~~..#########.g....RR...o........n....b.##
  ####..g..#####g.h.....a.g########........n........qqq.......##
  ###.......###.............#Q###Q...o..........n..qqqqq..b....#
  ##.........................qTqqq................qqqqqqq......#
  ##..<..............S.......qTqqq.....n..........qqqMqqq...p..#
  ##.........................qTqqq...........o....qqqqqqq......#
  ###.......###.............#Q###Q..............n..qqqqq..b....#
  ####..g..#####g.y.....h.g########...o....n........qqq.......##
  ###############.."""""..#########.g....RR............n....b.##
  ################"""""""###########.....RR........o....RR...###
  #################"""""############...........n........RR...###
  ###################################...........RR..........####
  ####################################..g.......RR...p.....#####
  #####################################...................######
  #######################################...g...........########
  ##########################################.....b...###########
  ##############################################################
  ##############################################################
