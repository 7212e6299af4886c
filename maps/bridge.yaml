kind: map
id: bridge
onArrive:
  - say: { who: mira, text: "Carpet. After all that, carpet. Somebody has been keeping this place nice." }
routes:
  breakers:
    label: Throw the breakers
    when: { phase: all-hands }
    locked: No current in them, so far
    rearms: true
    participants: 3
    pattern: { mode: multi-tap, taps: 6, release: persist }
    cancellable: true
    actions:
      - say: Every light on the bridge goes out, and so does everything that wears a uniform.
      - afflict: { foe: purser, within: 40, status: daze, seconds: 7, damage: 0.1 }
      - afflict: { foe: android, within: 40, status: daze, seconds: 10, damage: 0.4 }
legend:
  Z: { scenery: live-cable }
  w: { ground: puddle }
  M: { foe: purser, level: 20, facing: west }
  m: { marker: muster }
  G: { gate: core-hatch }
  B: { route: breakers }
  S: { savePoint: { name: The Wardroom } }
  T:
    when: { not: { flag: met-the-purser } }
    script:
      - set-flag: met-the-purser
      - say: { who: purser, text: "Good evening. May I see your tickets?" }
      - say:
          {
            who: kael,
            orLeader: true,
            text: "Three breakers, round the walls. If it calls for help, we put its lights out.",
          }
  y: { loot: herb }
  a: { loot: gear }
  k: { locker: true }
  l: { scenery: strip-light }
  C: { scenery: console }
  t: { scenery: table }
grid: |
  ##############################################################
  ################################=====##=====##=====###########
  ###############################..l....B...l.....l..=##########
  ##############################......................=#########
  #############################...%%.......m....C......=########
  ##########kk.l..kk##########l...%.............C.......=#######
  ##########y......a#########............%%..............=######
  ##########..tt.t..#########..........................l..=#####
  #l...l####........###l#l##...%%.....l.......Z..C........=#####
  #.....#####++######...T..+................wwww..C.......G.l.##
  #.<..........S........T..+................wwww..M....B..G..>##
  #.....................T..+................wwww..C.......G.l>##
  #l...l#####++######..l#l##...%%.....l.....wwww.C........=#####
  ##########........#########...............wwww.......l..=#####
  ##########y.tt.t.a#########............%%...Z..........=######
  ##########...l....##########l...%.............C.......=#######
  #############################...%%.......m....C......=########
  ##############################......................=#########
  ###############################..l....B...l.....l..=##########
  ################################=====##=====##=====###########
  ##############################################################
