kind: map
id: belfry
onArrive:
  - say: { who: mira, text: "No more stairs. Whatever we came for, it's through there. Eat something first." }
routes:
  burners:
    label: Light the burners
    when: { phase: in-the-ducts }
    locked: No gas in them, so far
    rearms: true
    participants: 3
    pattern: { mode: hold, seconds: 2.5, release: decay }
    cancellable: true
    actions:
      - say: Three pilot lights catch, and fire runs the whole way round the belfry.
      - afflict: { foe: stowaway, within: 50, status: topple, seconds: 8, damage: 0.1 }
      - afflict: { foe: egg, within: 50, damage: 1 }
      - afflict: { foe: hatchling, within: 50, damage: 1 }
  # Whoever is left can finish the tune, so a party of any size can win.
  last-notes:
    label: Ring the last three notes
    when: { flag: bells-are-free }
    locked: Choked with resin
    pattern: { mode: multi-tap, taps: 3, window: 5, release: persist }
    cancellable: true
    variants:
      - { id: together, when: { party-size: 3 }, participants: 3, pattern: { taps: 1 } }
    actions:
      - say: Five. Six. Seven.
      - win: true
legend:
  M: { foe: stowaway, level: 30, facing: west }
  c: { marker: clutch, scenery: resin }
  B: { route: burners }
  N: { route: last-notes }
  G: { gate: nest }
  S: { savePoint: { name: The Ringers' Room } }
  T:
    when: { not: { flag: saw-the-bells } }
    script:
      - set-flag: saw-the-bells
      - say:
          {
            who: kael,
            orLeader: true,
            text: "Seven bells. Four ringing, and that thing has built its nest on the other three.",
          }
      - say: { who: bryn, text: "It won't run from here. Good. Nor will I." }
      - say:
          { who: mira, orLeader: true, text: "Three burners round the wall. No gas yet, but remember where they are." }
  y: { loot: herb }
  a: { loot: gear }
  A: { scenery: bell }
  D: { scenery: dumb-bell }
  r: { scenery: resin }
  I: { scenery: organ-pipe }
  l: { scenery: lamp }
  o: { scenery: bones }
grid: |
  ##################################################################
  ##################################.l..*...B...*..l.###############
  ###############################.......................############
  #############################...A.................A.....##########
  ############################*...........c................*########
  ###########################........I.........I......r.....########
  ########l.y..a.l##########..^^.........................^^..#######
  ########........##########..^....o..............r.......^..#rr.r##
  #l...l#####++#######l#l###..............*..................#.N.D.#
  #......................T............r.............o......r.G.....#
  #.<............S.......T.......*..................M....B...G..N.D#
  #......................T............o.............r......r.G.....#
  #l...l#####++#######l#l###..............*..................#.N.D.#
  ########........##########..^....r..............o.......^..#r.rr##
  ########l.y..y.l##########..^^.........................^^..#######
  ###########################........I.........I......r.....########
  ############################*...........c................*########
  #############################...A.................A.....##########
  ###############################.......................############
  ##################################.l..*...B...*..l.###############
  ##################################################################
