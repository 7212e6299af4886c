# The other ways through the Roots.

- kind: region
  id: terraces
  extends: roots
  ambient: "#70785c"
  wall: "#a09850"
  floor: "#44442c"
  grass: "#a8b050"
  grounds: [oil]
  things: [hanging-lamp, puff-gourd]
  places: [terrace, bean row, hayloft]

- kind: floor
  id: terraces
  insteadOf: upper-roots
  extends: upper-roots
  name: The Dry Terraces
  about: Open ground and dry grass. One spark takes the lot.
  danger: 2
  region: terraces
  generator: halls
  width: 66
  height: 45
  level: 3
  favours: [tusker, bat]
  pieces: [hayrick, scarecrows]
  patches: { grass: 46, water: 0, hazard: 0 }
  scenery: [{ scenery: amber-node, count: 20 }, { scenery: beans, count: 30 }]
  onArrive: [{ set-respawn: {} }, { say: "Hay, to the waist, and dry as paper. Mind the lanterns." }]

- kind: pack
  id: hayrick
  foes: [barkhide, rat, rat]
  things: [hanging-lamp, hanging-lamp]

- kind: pack
  id: scarecrows
  foes: [strangler, bat, bat, bat]
  things: [hanging-lamp]

- kind: region
  id: sump
  extends: deep-roots
  ambient: "#486070"
  wall: "#608c98"
  floor: "#2c3c44"
  grounds: [puddle]
  things: [live-cable, frostcap]
  places: [mere, ford, drain]

- kind: floor
  id: sump
  insteadOf: deep-roots
  extends: deep-roots
  name: The Sump
  about: Toads and standing water, which carries a shock a long way.
  danger: 1
  region: sump
  generator: caves
  width: 78
  height: 50
  favours: [spitter]
  pieces: [frog-chorus, weir]
  patches: { grass: 3, water: 22, hazard: 0 }
  pools: [{ ground: puddle, count: 16 }]
  onArrive: [{ set-respawn: {} }, { say: "Everything drains to here. So does a good deal of wiring." }]

- kind: pack
  id: frog-chorus
  foes: [bellcap, spitter, spitter, doorback]
  things: [live-cable, puff-gourd]
  ground: puddle

- kind: pack
  id: weir
  foes: [puffball, puffball, nursebloom, spitter]
  things: [frostcap, live-cable]
  ground: puddle

- kind: region
  id: warrens
  extends: deep-roots
  ambient: "#584c50"
  wall: "#9c7060"
  floor: "#3c302c"
  grounds: []
  things: [puff-gourd, spore-pod]
  places: [run, kennel, dead end]

- kind: floor
  id: warrens
  insteadOf: deep-roots
  extends: deep-roots
  name: The Warrens
  about: A maze of runs, full of hounds. Every wall is one to throw them at.
  danger: 3
  region: warrens
  generator: maze
  width: 68
  height: 44
  level: 7
  favours: [hound]
  pieces: [kennel, blind-corner]
  patches: { grass: 4, water: 0, hazard: 0 }
  scenery: [{ scenery: glowcap, count: 22 }, { scenery: bones, count: 24 }]
  onArrive: [{ set-respawn: {} }, { say: "Something dug all this, and it was not digging for exercise." }]

- kind: pack
  id: kennel
  foes: [howler, doorback, hound, hound, hound]
  things: [puff-gourd, frostcap]

- kind: pack
  id: blind-corner
  foes: [strangler, roost, hound, hound]
  things: [puff-gourd, hanging-lamp]
