- kind: region
  id: gallery
  ambient: "#807060"
  dark: 0.2
  wall: "#a09080"
  floor: "#504840"
  grass: green
  water: blue
  hazard: red
  hazardName: Broken glass
  places: [wing, hall]

- kind: scenery
  id: plinth
  name: Plinth
  about: Its vase is out on loan.
  glyph: π
  ascii: n
  colour: white
  ground: "#303030"
  blocks: walking
  light: yellow
  flicker: 0.1

- kind: route
  id: winch
  label: Wind the winch
  participants: 2
  enter: { mode: hold, seconds: 0.5, taps: 2, window: 1, rate: 1, decay: 1, release: reset }
  pattern: { mode: hold, seconds: 1, taps: 3, window: 1, rate: 1, decay: 0.5, release: decay }
  resolution: shared
  shared: { threshold: 4, release: persist, decay: 0.5 }
  cancellable: true
  cancelKey: backspace
  onQuorum: [{ say: Heave. }]
  actions: [{ open: store, scope: target }, { xp: 5, scope: participant }]
  when: { not: { flag: thanked } }
  locked: It is wound already
  rearms: true
  variants:
    - id: alone
      when: { not: { party-size: 2 } }
      label: Wind it alone
      participants: 1
      enter: { mode: multi-tap, seconds: 1, taps: 2, window: 1, rate: 1, decay: 1, release: reset }
      pattern: { mode: multi-tap, seconds: 1, taps: 3, window: 2, rate: 1, decay: 1, release: persist }
      resolution: shared
      shared: { threshold: 3, release: decay, decay: 1 }
      cancellable: true
      cancelKey: escape
      onQuorum: [{ say: Here goes. }]
      actions: [{ open: store }]

- kind: map
  id: foyer
  name: The Foyer
  region: gallery
  respawn: { x: 2, y: 2 }
  onArrive: [{ start-quest: closing-time }, { say: The museum is closing. }]
  routes:
    bell: { label: Ring the bell, pattern: instant, actions: [{ say: Ding. }] }
  legend:
    P: { npc: porter, facing: south }
    u: { npc: pupil, follows: porter }
    C: { recruit: cleo, activate: true, atPartyLevel: true }
    A: { id: alarm, script: [{ say: A bell rings. }], when: { flag: thanked }, onEnter: false, removeAfter: false }
    S: { savePoint: { name: The Cloakroom, respawn: true, offset: [0, 1] } }
    s: { savePoint: {}, respawn: false, offset: [1, 0] }
    i: { item: pointer }
    a: { item: apron }
    d: { item: dust-bag }
    l: { loot: herb }
    p: { scenery: plinth }
    H: { shrine: true }
    K: { locker: true }
    h: { marker: hall }
    W: { route: winch, capacity: 2, target: store-winch }
    B: { route: bell }
    G: { gate: store }
    w: { role: work, for: [porter], doing: dusting }
  grid: |
    ########################
    #.@..P.u..S..s...W.#.a.#
    #..........h.......G.d.#
    #.C.i.l..p..H.K..B.#####
    #...A..w..""..~~.%.=.^*#
    #..................+._>#
    ########################

- kind: map
  id: annexe
  region: gallery
  entrance: { floor: 1 }
  legend:
    m: { foe: moth, level: 2, squad: swarm, tree: exhibit, motivations: [prowl], refills: true }
    L: { foe: lurker, abilities: [flank], director: { patience: 10, rest: 20, grace: 5, roams: false } }
    o: { objective: cover, squad: swarm }
    c: { combatArea: true, squad: swarm }
    x: { exploitable: 2 }
    F: { wanderer: tourist, name: Fay, band: coach, leads: true, keepsLead: true }
    g: { wanderer: tourist, band: coach }
  grid: |
    ######################
    #<.Fg.......c...m...*#
    #......x.....o....Lc.#
    ######################

- kind: vault
  id: strongroom
  name: The Strongroom
  floors: [1]
  weight: 1000
  routes:
    dial: { pattern: { mode: multi-tap, taps: 2 }, actions: [{ open: strongroom }] }
  legend:
    D: { route: dial }
    G: { gate: strongroom }
    l: { loot: gear }
  grid: |
    #####
    #.l.#
    ##G##
    D....

- kind: encounter
  id: open-case
  floors: [1]
  everyFloor: true
  early: true
  member: eda
  things:
    - { place: { npc: pupil }, count: 1, where: beside }
    - { place: { foe: mummy }, fighting: true }
  onArrive: [{ say: Something has got out. }]

- { kind: floor, id: landfall, name: The Foyer, region: gallery, map: foyer, wanderers: 0 }
- kind: floor
  id: upper-roots
  depth: 1
  name: The Galleries
  region: gallery
  generator: rooms
  width: 60
  height: 40
  level: 1
  levelSpread: 1
  packs: 2
  fields: 1
  wanderers: 2
  smallestBand: 2
  vaults: 1
  gear: 1
  herbs: 1
  patches: { grass: 1, water: 1, hazard: 1 }
  fittings: { doors: 1, windows: 1, crawlspaces: 1, cover: 2, vents: 2 }
  furnishings: [{ place: { locker: true }, count: 2, where: wall }]
  scenery: [{ scenery: plinth, count: 3 }]
  ending: [{ who: ada, text: Ada locks up. }, { text: The museum is shut. }]
  onArrive: [{ set-respawn: {} }]
