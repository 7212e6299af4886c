# One idea each, in the order in which a newcomer needs them.

- kind: trial
  id: first-word
  rank: 10
  name: First Word
  about: The bellcap's chant will hurt everyone, and blows barely touch it meanwhile. Kael's talent cuts it short.
  region: roots
  party: [kael, mira, tala]
  goal: { threats: 0, seconds: 90 }
  par: 11
  legend:
    M: { marker: mira }
    T: { marker: tala }
    l: { foe: bellcap, tree: rooted }
  grid: |
    #################
    #...............#
    #..M............#
    #..@......l.....#
    #..T............#
    #...............#
    #################
  solution:
    - .wait threat
    - .wait 1s
    - .talent bellcap-1

- kind: trial
  id: hand-over
  rank: 20
  name: Hand Over
  about: You are Mira, and she cannot stop a chant. One key takes whoever can.
  region: roots
  party: [mira, kael, tala]
  goal: { threats: 0, seconds: 90 }
  par: 11
  legend:
    K: { marker: kael }
    T: { marker: tala }
    l: { foe: bellcap, tree: rooted }
    r: { foe: rat }
  grid: |
    #################
    #...............#
    #..K.......r....#
    #..@.......l....#
    #..T.......r....#
    #...............#
    #################
  solution:
    - .wait threat
    - .wait 1s
    - .switch kael
    - .talent bellcap-1

- kind: trial
  id: lifeline
  rank: 30
  name: Lifeline
  about: A strangler takes the weakest of you. Mira can haul a friend out of anything.
  region: roots
  party: [mira, bryn, tala, oswin]
  goal: { threats: 0, seconds: 90 }
  par: 12
  legend:
    B: { marker: bryn }
    O: { marker: oswin }
    T: { marker: tala }
    v: { foe: strangler, level: 4 }
  grid: |
    ###################
    #.................#
    #..@..............#
    #..O.B....v.......#
    #..T..............#
    #.................#
    ###################
  solution:
    - .wait threat
    - .wait 1s
    - .talent tala

- kind: trial
  id: special-delivery
  rank: 40
  name: Special Delivery
  about: The puffball will blow up wherever it is. Bryn can see that it does so among its friends.
  region: roots
  party: [kael, bryn, mira]
  goal: { threats: 0, seconds: 90 }
  par: 16
  legend:
    B: { marker: bryn }
    M: { marker: mira }
    o: { foe: puffball }
    s: { foe: spitter, tree: rooted }
  grid: |
    ###################
    #.................#
    #..M..........s...#
    #..@.B.....o...s..#
    #.............s...#
    #.................#
    ###################
  solution:
    - .wait threat
    - .wait 10t
    - .switch bryn
    - .talent puffball-1
    - .wait 10t
    - .switch mira
    - .target spitter-1

- kind: trial
  id: back-door
  rank: 50
  name: Back Door
  about: Nothing gets through a doorback's front, and its friends shelter beside it. Pike is never in front of anything for long.
  region: roots
  party: [mira, pike, tala, bryn]
  goal: { threats: 0, seconds: 90 }
  par: 21
  legend:
    B: { marker: bryn }
    P: { marker: pike }
    T: { marker: tala }
    d: { foe: doorback }
    s: { foe: spitter }
  grid: |
    ##################
    #................#
    #..T.........s...#
    #..@.P.....d.....#
    #..B.........s...#
    #................#
    ##################
  solution:
    - .wait threat
    - .wait 2s
    - .switch pike
    - .talent doorback-1

- kind: trial
  id: tell-tale
  rank: 60
  name: Tell-Tale
  about: The howler means to fetch the pack. It cannot, with its feet frozen to the floor.
  region: roots
  party: [kael, oswin, tala]
  goal: { threats: 0, seconds: 90 }
  par: 8
  legend:
    O: { marker: oswin }
    T: { marker: tala }
    w: { foe: howler }
  grid: |
    #####################
    #...................#
    #..T................#
    #..@.....w..........#
    #..O................#
    #...................#
    #####################
  solution:
    - .wait threat
    - .wait 1s
    - .switch oswin
    - .talent howler-1

- kind: trial
  id: bolt-from-the-blue
  rank: 70
  name: Bolt from the Blue
  about: No talent is ready. But there is always a bolt to throw, and that gourd looks ripe.
  region: roots
  party: [tala, mira, oswin, kael]
  spent: [tala, mira, oswin, kael]
  goal: { threats: 0, seconds: 90 }
  par: 7
  legend:
    K: { marker: kael }
    M: { marker: mira }
    O: { marker: oswin }
    G: { scenery: puff-gourd }
    l: { foe: bellcap, tree: rooted }
  grid: |
    #################
    #...............#
    #..M............#
    #..@.K.....l....#
    #..O........G...#
    #...............#
    #################
  solution:
    - .wait threat
    - .wait 1s
    - .switch kael
    - .throw 12 4
    - .switch tala
    - .target bellcap-1

- kind: trial
  id: dry-bark
  rank: 80
  name: Dry Bark
  about: Only fire gets through bark, and Ferro has plenty.
  region: roots
  party: [tala, ferro, mira, oswin]
  goal: { threats: 0, seconds: 90 }
  par: 9
  legend:
    F: { marker: ferro }
    M: { marker: mira }
    O: { marker: oswin }
    k: { foe: barkhide, tree: rooted }
  grid: |
    #################
    #...............#
    #..M.F..........#
    #..@.......k....#
    #..O............#
    #...............#
    #################
  solution:
    - .wait threat
    - .wait 5t
    - .switch ferro
    - .talent barkhide-1
    - .switch tala
    - .target barkhide-1

- kind: trial
  id: root-cause
  rank: 90
  name: Root Cause
  about: The bats will not stop coming while the roost stands. Never mind the bats.
  region: roots
  party: [kael, oswin, mira]
  goal: { threats: 0, seconds: 90 }
  par: 7
  legend:
    M: { marker: mira }
    O: { marker: oswin }
    b: { foe: bat }
    e: { foe: roost }
  grid: |
    ###################
    #.................#
    #..M......b.......#
    #..@..........e...#
    #..O......b.......#
    #.................#
    ###################
  solution:
    - .switch oswin
    - .goto 6 4
    - .wait threat
    - .wait 1s
    - .talent roost-1

- kind: trial
  id: bedside-manner
  rank: 100
  name: Bedside Manner
  about: The nursebloom undoes whatever you do to the tusker. Isolde knows what disagrees with it.
  region: roots
  party: [bryn, isolde, tala, kael]
  goal: { threats: 0, seconds: 90 }
  par: 20
  legend:
    I: { marker: isolde }
    K: { marker: kael }
    T: { marker: tala }
    n: { foe: nursebloom, tree: rooted }
    t: { foe: tusker }
  grid: |
    ##################
    #................#
    #..I.............#
    #..T.@...t...n...#
    #..K.............#
    #................#
    ##################
  solution:
    - .wait threat
    - .wait 1s
    - .switch isolde
    - .talent nursebloom-1
    - .switch tala
    - .target nursebloom-1

- kind: trial
  id: fares-please
  rank: 110
  name: Fares, Please
  about: The inspector fines whoever is in charge when it finishes counting. Let that be nobody.
  region: decks
  party: [kael, mira, tala, bryn]
  goal: { threats: 0, seconds: 90 }
  par: 21
  legend:
    B: { marker: bryn }
    M: { marker: mira }
    T: { marker: tala }
    a: { foe: ticket-inspector }
  grid: |
    #################
    #...............#
    #..M............#
    #..@.B...a......#
    #..T............#
    #...............#
    #################
  solution:
    - .wait threat
    - .wait 1s
    - .switch tala
    - .target ticket-inspector-1
    - .wait threat
    - .wait 1s
    - .switch mira
    - .wait threat
    - .wait 1s
    - .switch tala

- kind: trial
  id: daisy-chain
  rank: 120
  name: Daisy Chain
  about: The gauge is full, and there is no time for anything else. Each art has to follow on from the last.
  region: roots
  party: [kael, mira, tala, oswin, ferro]
  gauge: 300
  goal: { seconds: 2 }
  par: 2
  legend:
    F: { marker: ferro }
    M: { marker: mira }
    O: { marker: oswin }
    T: { marker: tala }
    c: { foe: shellback }
  grid: |
    ###############
    #.............#
    #..M.F........#
    #..@.....c....#
    #..T.O........#
    #.............#
    ###############
  solution:
    - .chain
    - .wait 1s
    - .chain kael 0
    - .wait 1s
    - .chain mira 1
    - .wait 1s
    - .chain tala 1
    - .wait 1s
    - .chain ferro 1
    - .wait 1s
    - .chain oswin 2
    - .wait 1s
    - .chain ferro 0
