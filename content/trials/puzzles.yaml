# These take a few tries.

- kind: trial
  id: deep-end
  rank: 130
  name: The Deep End
  about: This hound is far too strong for you, but it cannot swim.
  region: roots
  party: [mira, bryn]
  goal: { seconds: 30 }
  par: 3
  legend:
    B: { marker: bryn }
    h: { foe: hound, level: 40, tree: rooted }
  grid: |
    ################
    #..........~~~~#
    #..@.......~~~~#
    #..B....h..~~~~#
    #..........~~~~#
    #..........~~~~#
    ################
  solution:
    - .switch bryn
    - .talent hound-1

- kind: trial
  id: lamplighter
  rank: 140
  name: Lamplighter
  about: Bark, and nobody who carries fire. Look up.
  region: roots
  party: [tala, kael, oswin, pike]
  goal: { threats: 0, seconds: 90 }
  par: 6
  legend:
    K: { marker: kael }
    O: { marker: oswin }
    P: { marker: pike }
    L: { scenery: hanging-lamp }
    k: { foe: barkhide, tree: rooted }
  grid: |
    #################
    #...............#
    #..O.......L....#
    #..@.K.....k....#
    #..P............#
    #...............#
    #################
  solution:
    - .wait threat
    - .throw 11 2
    - .target barkhide-1

- kind: trial
  id: dead-eye
  rank: 150
  name: Dead Eye
  about: The detective is across the water, and has a bead on one of you. Juno has a boathook.
  region: decks
  party: [mira, juno, tala, oswin]
  level: 3
  goal: { threats: 0, seconds: 90 }
  par: 7
  legend:
    J: { marker: juno }
    O: { marker: oswin }
    T: { marker: tala }
    j: { foe: house-detective, tree: rooted, level: 1 }
  grid: |
    ##################
    #.......~~.......#
    #..T....~~.......#
    #..@..J.......j..#
    #..O....~~.......#
    #.......~~.......#
    ##################
  solution:
    - .wait threat
    - .wait 1s
    - .switch juno
    - .talent house-detective-1

- kind: trial
  id: duet
  rank: 160
  name: Duet
  about: Two bellcaps, and one Kael. They do not begin together, and he runs in a straight line.
  region: roots
  party: [kael, mira, pike, ferro, isolde]
  level: 3
  goal: { threats: 0, seconds: 90 }
  par: 12
  legend:
    F: { marker: ferro }
    I: { marker: isolde }
    M: { marker: mira }
    P: { marker: pike }
    l: { foe: bellcap, tree: rooted, level: 1 }
  grid: |
    ###################
    #.................#
    #..M.F............#
    #..@......l.l.....#
    #..I.P............#
    #.................#
    ###################
  solution:
    - .wait threat
    - .wait 2.5s
    - .talent bellcap-2

- kind: trial
  id: conductor
  rank: 170
  name: Conductor
  about: Two strongboxes, and only a shock opens either. Tala has one bolt, and the floor is wet.
  region: decks
  party: [tala, pike]
  level: 14
  goal: { threats: 0, seconds: 90 }
  par: 15
  legend:
    P: { marker: pike }
    p: { ground: puddle }
    x: { foe: strongbox, tree: rooted, level: 1, ground: puddle }
  grid: |
    #################
    #..........x.p..#
    #..P.......pppp.#
    #..@........pp..#
    #..........pppp.#
    #..........x.p..#
    #################
  solution:
    - .wait threat
    - .wait 2.5s
    - .talent strongbox-1
    - .goto 6 3

- kind: trial
  id: fuse-wire
  rank: 180
  name: Fuse Wire
  about: Two barkhides, far apart, and one Ferro. Somebody has been careless with the oil.
  region: roots
  party: [ferro, tala, oswin]
  level: 7
  goal: { threats: 0, seconds: 90 }
  par: 12
  legend:
    O: { marker: oswin }
    T: { marker: tala }
    i: { ground: oil }
    k: { foe: barkhide, tree: rooted, level: 1, ground: oil }
  grid: |
    #################
    #..........k....#
    #..T........i...#
    #...........i...#
    #..@.O......i...#
    #...........i...#
    #...........i...#
    #..........k....#
    #################
  solution:
    - .wait threat
    - .wait 2.5s
    - .talent 12 4
    - .switch tala
    - .target barkhide-1

- kind: trial
  id: packed-lunch
  rank: 190
  name: Packed Lunch
  about: Mira is not here, and no talent is ready. See what is in the bag.
  region: roots
  party: [bryn, tala, oswin, juno]
  spent: [bryn, tala, oswin, juno]
  bag: [firebomb]
  goal: { threats: 0, seconds: 90 }
  par: 6
  legend:
    J: { marker: juno }
    O: { marker: oswin }
    T: { marker: tala }
    v: { foe: strangler }
  grid: |
    ###################
    #.................#
    #..J..............#
    #..O.@....v.......#
    #..T..............#
    #.................#
    ###################
  solution:
    - .wait threat
    - .wait 5t
    - .use firebomb strangler-1

- kind: trial
  id: cold-snap
  rank: 200
  name: Cold Snap
  about: Only cold cracks a slagheap. The pipe will do it, but only while it is molten, and only once.
  region: furnace
  party: [tala, mira, kael, pike]
  level: 6
  goal: { threats: 0, seconds: 90 }
  par: 7
  legend:
    K: { marker: kael }
    M: { marker: mira }
    P: { marker: pike }
    C: { scenery: coolant-pipe }
    g: { foe: slagheap, tree: rooted, level: 1 }
  grid: |
    #################
    #...............#
    #..M.......C....#
    #..@.K.....g....#
    #..P............#
    #...............#
    #################
  solution:
    - .wait threat
    - .throw 11 2
    - .target slagheap-1

- kind: trial
  id: right-tool
  rank: 210
  name: The Right Tool
  about: Bryn could stop the chant, and he is nearest. But then who would see to the puffball?
  region: roots
  party: [bryn, kael, mira, isolde]
  level: 2
  goal: { threats: 0, seconds: 90 }
  par: 6
  legend:
    I: { marker: isolde }
    K: { marker: kael }
    M: { marker: mira }
    l: { foe: bellcap, tree: rooted, level: 1 }
    o: { foe: puffball }
  grid: |
    ####################
    #..................#
    #..M.K.......l.....#
    #..I.@.............#
    #..............o...#
    #..................#
    ####################
  solution:
    - .wait threat
    - .wait 10t
    - .switch kael
    - .talent bellcap-1
    - .wait threat
    - .wait 10t
    - .switch bryn
    - .talent puffball-1

- kind: trial
  id: thrift
  rank: 220
  name: Thrift
  about: Two chants, one talent and one gourd. Only one of the bellcaps is near the gourd.
  region: roots
  party: [tala, kael, oswin, mira]
  level: 4
  spent: [tala, oswin, mira]
  goal: { threats: 0, seconds: 90 }
  par: 11
  legend:
    K: { marker: kael }
    M: { marker: mira }
    O: { marker: oswin }
    G: { scenery: puff-gourd }
    l: { foe: bellcap, tree: rooted, level: 1 }
  grid: |
    ##################
    #...........l....#
    #..M.........G...#
    #..@.K...........#
    #..O.............#
    #...........l....#
    ##################
  solution:
    - .wait threat
    - .wait 2.5s
    - .switch kael
    - .throw 13 2
    - .wait 5t
    - .talent bellcap-2
    - .switch tala
    - .target bellcap-1

- kind: trial
  id: bad-air
  rank: 230
  name: Bad Air
  about: Five tuskers would trample you. Spores explode, and Isolde grows them.
  region: roots
  party: [isolde, ferro]
  level: 12
  goal: { seconds: 12 }
  par: 9
  legend:
    F: { marker: ferro }
    t: { foe: tusker, tree: rooted, level: 1 }
  grid: |
    ################
    #..............#
    #..F......tt...#
    #..@......tt...#
    #..........t...#
    #..............#
    ################
  solution:
    - .talent 11 3
    - .wait 10t
    - .switch ferro
    - .talent 10 3
    - .wait 10t
    - .switch isolde
    - .goto 7 3

- kind: trial
  id: full-house
  rank: 240
  name: Full House
  about: Seven of you, and five of them with something to say. Everyone has one answer. Do not give it to the wrong one.
  region: roots
  party: [kael, mira, bryn, oswin, tala, ferro, pike]
  level: 3
  goal: { threats: 1, seconds: 90 }
  par: 8
  legend:
    B: { marker: bryn }
    F: { marker: ferro }
    M: { marker: mira }
    O: { marker: oswin }
    P: { marker: pike }
    T: { marker: tala }
    d: { foe: doorback }
    k: { foe: barkhide, tree: rooted }
    l: { foe: bellcap, tree: rooted }
    o: { foe: puffball }
    v: { foe: strangler }
  grid: |
    ######################
    #....................#
    #..M.F.........l.....#
    #..O.B......d........#
    #..@.........v.......#
    #..T.P......o........#
    #..............k.....#
    #....................#
    ######################
  solution:
    - .wait threat
    - .switch pike
    - .talent doorback-1
    - .wait 10t
    - .wait threat
    - .switch ferro
    - .talent barkhide-1
    - .wait 10t
    - .wait threat
    - .switch kael
    - .talent bellcap-1
    - .wait 10t
    - .wait threat
    - .switch mira
    - .talent
    - .wait 10t
    - .wait threat
    - .switch oswin
    - .talent puffball-1
    - .wait 10t
    - .switch tala
