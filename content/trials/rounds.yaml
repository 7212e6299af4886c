# Longer fights, in which each talent is needed in its turn.

- kind: trial
  id: relay
  rank: 250
  name: Relay
  about: It will chant again and again, and sooner than any one talent charges. Go round the party.
  region: roots
  party: [mira, kael, bryn, tala, juno]
  goal: { threats: 0, seconds: 150 }
  par: 67
  legend:
    B: { marker: bryn }
    J: { marker: juno }
    K: { marker: kael }
    T: { marker: tala }
    x: { foe: great-bellcap }
  grid: |
    #################
    #...............#
    #..K.B..........#
    #..@.......x....#
    #..T.J..........#
    #...............#
    #################
  solution:
    - .wait threat
    - .wait 1s
    - .switch kael
    - .talent great-bellcap-1
    - .wait 10t
    - .wait threat
    - .wait 1s
    - .switch juno
    - .talent great-bellcap-1
    - .wait 10t
    - .wait threat
    - .wait 1s
    - .switch tala
    - .talent great-bellcap-1
    - .wait 10t
    - .switch mira

- kind: trial
  id: bucket-chain
  rank: 260
  name: Bucket Chain
  about: The bark keeps growing back, and Ferro has no fuel yet. There is a lamp, and one bomb. Mind where your friends stand.
  region: roots
  party: [tala, ferro, mira, oswin]
  goal: { threats: 0, seconds: 150 }
  spent: [ferro]
  bag: [firebomb]
  par: 33
  legend:
    F: { marker: ferro }
    M: { marker: mira }
    O: { marker: oswin }
    L: { scenery: hanging-lamp }
    x: { foe: old-barkhide }
  grid: |
    #################
    #...............#
    #..M.F.....L....#
    #..@.......x....#
    #..O............#
    #...............#
    #################
  solution:
    - .wait threat
    - .throw 11 2
    - .wait 10t
    - .target old-barkhide-1
    - .wait threat
    - .use firebomb old-barkhide-1
    - .wait 10t
    - .wait threat
    - .wait 1s
    - .switch ferro
    - .talent old-barkhide-1
    - .wait 10t
    - .switch tala

- kind: trial
  id: tug-of-war
  rank: 270
  name: Tug of War
  about: The vine takes whoever is weakest, and that may be the one whom you were counting on.
  region: roots
  party: [bryn, kael, mira, juno, ferro]
  goal: { threats: 0, seconds: 150 }
  par: 52
  legend:
    F: { marker: ferro }
    J: { marker: juno }
    K: { marker: kael }
    M: { marker: mira }
    x: { foe: mother-vine }
  grid: |
    ###################
    #.................#
    #..K.J............#
    #..M.@....x.......#
    #..F..............#
    #.................#
    ###################
  solution:
    - .wait threat
    - .wait 1s
    - .switch juno
    - .talent mother-vine-1
    - .wait 10t
    - .wait threat
    - .wait 1s
    - .switch ferro
    - .talent mother-vine-1
    - .wait 10t
    - .wait threat
    - .wait 1s
    - .switch juno
    - .talent mother-vine-1
    - .wait 10t

- kind: trial
  id: officer-of-the-watch
  rank: 280
  name: Officer of the Watch
  about: It knows four threats, and takes them in turn. Only Tala can open its plating, so do not spend her on anything else.
  region: decks
  party: [mira, kael, tala, isolde, bryn, pike]
  goal: { threats: 0, seconds: 150 }
  par: 73
  legend:
    B: { marker: bryn }
    I: { marker: isolde }
    K: { marker: kael }
    P: { marker: pike }
    T: { marker: tala }
    x: { foe: duty-officer }
  grid: |
    ##################
    #................#
    #..K.B...........#
    #..@.P......x....#
    #..T.I...........#
    #................#
    ##################
  solution:
    - .wait threat
    - .wait 1s
    - .switch kael
    - .talent duty-officer-1
    - .wait 10t
    - .wait threat
    - .wait 1s
    - .switch tala
    - .talent duty-officer-1
    - .wait 10t
    - .wait threat
    - .wait 1s
    - .switch isolde
    - .talent duty-officer-1
    - .wait 10t
    - .wait threat
    - .wait 1s
    - .switch bryn
    - .talent duty-officer-1
    - .wait 10t
    - .wait threat
    - .wait 1s
    - .switch kael
    - .talent duty-officer-1
    - .wait 10t
