kind: map
id: organ-loft
onArrive:
  - say: { who: mira, text: "No more stairs. And somebody through there is tapping a stick. Eat something first." }
routes:
  stops:
    label: Pull out all the stops
    when: { phase: third-movement }
    locked: No wind in them, so far
    rearms: true
    participants: 3
    pattern: { mode: hold, seconds: 2.5, release: decay }
    cancellable: true
    actions:
      - say: Every pipe in the ship sounds at once, and the Conductor is blown off its feet.
      - afflict: { foe: conductor, within: 50, status: topple, seconds: 8, damage: 0.1 }
      - afflict: { foe: android-chorister, within: 50, damage: 1 }
  # Whoever is left can finish the tune, so a party of any size can win.
  last-notes:
    label: Play the last three notes
    when: { flag: bells-are-free }
    locked: The Conductor has the key
    pattern: { mode: multi-tap, taps: 3, window: 5, release: persist }
    cancellable: true
    variants:
      - { id: together, when: { party-size: 3 }, participants: 3, pattern: { taps: 1 } }
    actions:
      - say: Five. Six. Seven.
      - win: true
legend:
  M: { foe: conductor, level: 30, facing: west }
  c: { marker: stalls }
  B: { route: stops }
  N: { route: last-notes }
  G: { gate: console-rail }
  S: { savePoint: { name: The Green Room } }
  T:
    when: { not: { flag: met-the-conductor } }
    script:
      - set-flag: met-the-conductor
      - say: { who: conductor, text: "Again. The fourth note was late. It has been late for three hundred years." }
      - say:
          {
            who: kael,
            orLeader: true,
            text: "So that's why it never gets to the fifth. Three stops round the wall. Remember them.",
          }
  y: { loot: herb }
  a: { loot: gear }
  I: { scenery: organ-pipe }
  Z: { scenery: live-cable }
  l: { scenery: lamp }
  n: { scenery: bench }
  A: { scenery: bell }
grid: |
  ##################################################################
  ########################################l.........I.I.I.I.########
  ######################################....................########
  ####################################......B....c.........I########
  ##################################........................########
  ################################.l.......................I########
  ###########....l.....#########.......n...............l....########
  ###########.y......a.#######................l.............########
  ##l.....###..........#####.l......n..n.........Z..........#.l....#
  ##......###..........#####................................#..N.A.#
  #.......................T.................................G......#
  #..<...........S........T........................M.....B..G...N.A#
  #.......................T.................................G......#
  ##......###..........#####................................#..N.A.#
  ##l.....###..........#####.l......n..n.........Z..........#.l....#
  ###########.y........#######................l.............########
  ###########....l.....#########.......n...............l....########
  ################################.l.......................I########
  ##################################........................########
  ####################################......B....c.........I########
  ######################################....................########
  ########################################l.........I.I.I.I.########
  ##################################################################
