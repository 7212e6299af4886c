- { kind: region, id: rock, extends: roots, places: [cave, gully, pool] }

- { kind: floor, id: jetty, depth: 0, name: The Jetty, region: rock, map: jetty }
- { kind: floor, id: sea-caves, depth: 1, name: The Sea Caves, region: rock, level: 1, packs: 4, width: 50, height: 32 }
- kind: floor
  id: lamp-room
  depth: 2
  name: The Lamp Room
  region: rock
  map: lamp-room
  level: 3
  ending:
    - text: The beam swings out over the water, and the ferry turns.
    - { who: col, text: Col shuts the door behind him. }

- kind: map
  id: jetty
  onArrive: { say: { who: ness, text: The stair has fallen. We go in by the caves. } }
  routes:
    winch:
      label: Wind up the grating
      participants: 2
      pattern: { mode: hold, seconds: 2 }
      actions: { open: grating }
  legend:
    W: { route: winch, capacity: 2 }
    G: { gate: grating }
    b: { item: ships-biscuit }
  grid: |
    ~~~~~~~~#########
    ~~~~~~~~...W#...#
    ~@..........G..>#
    ~~~~~~~~..b.#...#
    ~~~~~~~~#########

- kind: map
  id: lamp-room
  legend:
    W: { foe: wrecker }
    m: { marker: stairhead }
  grid: |
    ####=======####
    ###.........###
    #<.m...%...W..#
    ###.........###
    ####=======####
