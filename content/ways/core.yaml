# The other ways through the Core.

- kind: region
  id: cold-store
  extends: furnace
  ambient: "#607890"
  wall: "#b0d0e8"
  floor: "#384858"
  hazard: "#b0f0ff"
  hazardName: Liquid air
  grounds: [frost]
  things: [coolant-pipe, fuel-drum, gravity-coil]
  places: [larder, ice house, meat safe]

- {
    kind: ground,
    id: frost,
    extends: ice,
    name: Frost,
    about: A push goes farther on it.,
    seconds: 0,
    leaves: null,
    bridges: false,
  }

- kind: floor
  id: cold-store
  insteadOf: furnace
  extends: furnace
  name: The Cold Store
  about: Frosted rooms, where everything slides and the bloats burst.
  danger: 1
  region: cold-store
  generator: rooms
  width: 84
  height: 54
  favours: [bloat, android-marshal]
  pieces: [deep-freeze, stocktaking]
  patches: { grass: 0, water: 0, hazard: 3 }
  pools: [{ ground: frost, count: 20 }]
  scenery: [{ scenery: strip-light, count: 30 }, { scenery: crate, count: 8 }]
  onArrive: [{ set-respawn: {} }, { say: "Dinner for forty thousand, and all of it still frozen." }]

- kind: pack
  id: deep-freeze
  foes: [gasbag, gasbag, carapace, bloat]
  things: [coolant-pipe, fuel-drum]
  ground: frost

- kind: pack
  id: stocktaking
  foes: [strongbox, cantor, android-marshal, android-usher]
  things: [live-cable, coolant-pipe]
  ground: frost

- kind: region
  id: hatchery
  extends: nest
  ambient: "#605068"
  wall: "#a070a0"
  floor: "#382c3c"
  grounds: [oil]
  things: [acid-sac, fuel-drum, hanging-lamp]
  places: [creche, brood cell, larder]

- kind: floor
  id: hatchery
  insteadOf: choir
  extends: choir
  name: The Hatchery
  about: Caves of resin, and eggs past counting. Bring fire.
  danger: 3
  region: hatchery
  generator: caves
  width: 80
  height: 52
  level: 26
  favours: [egg]
  pieces: [laying-room, first-feed]
  patches: { grass: 22, hazard: 6 }
  fittings: { doors: 0, windows: 0, crawlspaces: 4, cover: 10, vents: 32 }
  scenery: [{ scenery: resin, count: 56 }]
  onArrive: [{ set-respawn: {} }, { say: "The floor is soft here, and some of it is breathing." }]

- kind: pack
  id: laying-room
  foes: [clutch, clutch, carapace, hatchling]
  things: [fuel-drum, hanging-lamp]
  ground: oil

- kind: pack
  id: first-feed
  foes: [snatcher, snatcher, wet-nurse, hatchling, hatchling]
  things: [fuel-drum, spore-pod]
  ground: oil

- kind: region
  id: last-camp
  extends: nest
  ambient: "#706050"
  wall: "#a88860"
  floor: "#3c342c"
  grounds: [oil, puddle]
  things: [fuel-drum, hanging-lamp, gravity-coil]
  places: [tent line, cookhouse, dump]

- kind: floor
  id: last-camp
  insteadOf: choir
  extends: choir
  name: The Last Camp
  about: Where the veterans dug in, with charges and clear lines of fire.
  danger: 1
  region: last-camp
  generator: halls
  width: 74
  height: 45
  favours: [scavenger-veteran, scavenger-sapper]
  pieces: [picket, powder-store]
  patches: { grass: 4, hazard: 0 }
  fittings: { doors: 0, windows: 4, crawlspaces: 0, cover: 70, vents: 16 }
  scenery: [{ scenery: lamp, count: 22 }, { scenery: crate, count: 12 }]
  onArrive: [{ set-respawn: {} }, { say: "Tents, washing, and a sign that says TURN BACK, WE MEAN IT KINDLY." }]

- kind: pack
  id: picket
  foes: [house-detective, carapace, scavenger-veteran, scavenger-veteran]
  things: [fuel-drum, live-cable]

- kind: pack
  id: powder-store
  foes: [gasbag, shrieker, scavenger-sapper, scavenger-breaker]
  things: [fuel-drum, fuel-drum]
  ground: oil
