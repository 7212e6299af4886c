kind: map
id: galley
onArrive:
  - say: { who: mira, text: "Onions. After three hundred years, somebody is frying onions." }
routes:
  sprinklers:
    label: Pull the sprinkler chains
    when: { phase: second-course }
    locked: No pressure in them, so far
    rearms: true
    participants: 3
    pattern: { mode: multi-tap, taps: 6, release: persist }
    cancellable: true
    actions:
      - say: It rains in the kitchen. Everything with a plug on it stops to think.
      - afflict: { foe: cook, within: 40, status: daze, seconds: 7, damage: 0.1 }
      - afflict: { foe: android, within: 40, status: daze, seconds: 10, damage: 0.4 }
legend:
  M: { foe: cook, level: 20, facing: west }
  B: { route: sprinklers }
  m: { marker: pass }
  G: { gate: service-lift }
  S: { savePoint: { name: The Pantry } }
  T:
    when: { not: { flag: met-the-cook } }
    script:
      - set-flag: met-the-cook
      - say: { who: cook, text: "Table for forty thousand? You are late. Sit." }
      - say:
          {
            who: kael,
            orLeader: true,
            text: "Keep out of the oil. And three sprinkler chains, if it turns up the gas.",
          }
  Z: { scenery: coolant-pipe }
  y: { loot: herb }
  a: { loot: gear }
  l: { scenery: strip-light }
  f: { scenery: boiler }
  t: { scenery: table }
  k: { scenery: crate }
grid: |
  ##############################################################
  ##########################................l......f..f...######
  ##########################.l..........B...............l.######
  ##########################..................m...........######
  ##########################..............................######
  ###########k...l....k#####.....%%%%%....................######
  ###########.y......a.#####..............%%..............######
  ##l.....###..........#####...................Z....l.....######
  ##......###..........#####...t...l......................######
  #.......................T...............................G...>#
  #..<...........S........T......................M.....B..G.l..#
  #.......................T...............................G...>#
  ##......###..........#####...t...l......................######
  ##l.....###..........#####...................Z....l.....######
  ###########.y......a.#####..............%%..............######
  ###########k...l....k#####.....%%%%%....................######
  ##########################..............................######
  ##########################..................m...........######
  ##########################.l..........B...............l.######
  ##########################................l......f..f...######
  ##############################################################
