# The other ways through the Decks.

- kind: region
  id: promenade
  extends: decks
  ambient: "#787090"
  wall: "#c8b0d0"
  floor: "#443c58"
  grounds: [oil]
  things: [hanging-lamp, fuel-drum]
  places: [arcade, bandstand, tea room]

- kind: floor
  id: promenade
  insteadOf: crew-deck
  extends: crew-deck
  name: The Promenade
  about: One long shopping street, held by scavengers. Keep to cover.
  danger: 2
  region: promenade
  generator: halls
  width: 80
  height: 38
  level: 13
  favours: [scavenger, scavenger-spotter]
  pieces: [barricade, window-shopping]
  fittings: { doors: 0, windows: 12, crawlspaces: 0, cover: 70, vents: 14 }
  scenery: [{ scenery: lamp, count: 26 }, { scenery: bench, count: 8 }]
  onArrive: [{ set-respawn: {} }, { say: "Shop fronts, for a mile. Somebody has knocked loopholes in them." }]

- kind: pack
  id: barricade
  foes: [house-detective, doorman, scavenger, scavenger]
  things: [fuel-drum, hanging-lamp]
  ground: oil

- kind: pack
  id: window-shopping
  foes: [bellhop, announcer, scavenger-runner, scavenger-breaker]
  things: [coolant-pipe, fuel-drum]

- kind: region
  id: baths
  extends: decks
  ambient: "#588898"
  wall: "#a8d8d8"
  floor: "#30505c"
  grounds: [puddle]
  things: [live-cable, live-cable, coolant-pipe]
  places: [plunge, steam room, changing room]

- kind: floor
  id: baths
  insteadOf: cargo-deck
  extends: cargo-deck
  name: The Baths
  about: Wet tiles, and androids that were never meant to stand in water.
  danger: 1
  region: baths
  generator: rooms
  width: 80
  height: 50
  favours: [android, android-orderly]
  pieces: [towel-service, deep-end]
  patches: { water: 10, hazard: 0 }
  pools: [{ ground: puddle, count: 18 }]
  furnishings:
    - { place: { locker: true }, count: 24, where: wall }
    - { place: { role: patrol }, count: 30 }
    - { place: { role: guard }, count: 10, where: wall }
    - { place: { objective: cover }, count: 10, where: wall }
    - { place: { item: firebomb }, count: 3 }
    - { place: { foe: alien, level: 10, director: { patience: 8, rest: 110, grace: 60 } }, where: far }
  scenery: [{ scenery: strip-light, count: 34 }]
  onArrive: [{ set-respawn: {} }, { say: "NO RUNNING, says the wall. NO DIVING. NO LIVE CABLES, someone has added." }]

- kind: pack
  id: towel-service
  foes: [concierge, strongbox, mechanic, android]
  things: [live-cable, live-cable]
  ground: puddle

- kind: pack
  id: deep-end
  foes: [strongbox, strongbox, tea-urn]
  things: [live-cable, coolant-pipe]
  ground: puddle

- kind: region
  id: ductwork
  extends: decks
  ambient: "#485058"
  wall: "#788890"
  floor: "#282e34"
  dark: 0.5
  grounds: [oil]
  things: [fuel-drum, coolant-pipe]
  places: [plenum, riser, fan room]

- kind: floor
  id: ductwork
  insteadOf: cargo-deck
  extends: cargo-deck
  name: The Ductwork
  about: A dark maze of vents, where the young of the thing are reared.
  danger: 3
  region: ductwork
  generator: maze
  width: 74
  height: 44
  level: 17
  favours: [android-derelict, duct-whelp]
  pieces: [fan-room, lost-shift]
  patches: { hazard: 0 }
  fittings: { doors: 0, windows: 0, crawlspaces: 16, cover: 0, vents: 44 }
  scenery: [{ scenery: warning-lamp, count: 16 }, { scenery: bones, count: 14 }]
  onArrive: [{ set-respawn: {} }, { say: "It is warm in here, and the walls are scratched at about head height." }]

- { kind: foe, id: duct-whelp, extends: whelp, hp: 620, attack: 24, xp: 26, pack: [2, 3] }

- kind: pack
  id: fan-room
  foes: [tea-urn, concierge, android-derelict, android-derelict]
  things: [coolant-pipe, fuel-drum]
  ground: oil

- kind: pack
  id: lost-shift
  foes: [announcer, doorman, mechanic, android-porter]
  things: [fuel-drum, live-cable]
