- kind: foe
  id: clinker
  name: Clinker
  about: Furnace slag that has learned to walk. It breaks into three cinders, so save a wide art for them.
  glyph: k
  colour: "#e08858"
  hp: 900
  attack: 26
  defence: 35
  speed: 4
  swingSeconds: 1.5
  arts: [stamp]
  xp: 11
  floors: [7]
  pack: [2, 2]
  onDefeat:
    - spawn: { foe: cinder, count: 3, hunting: true }
  resists: { fire: 0.5, cold: -0.5 }
  immune: [burn]

- kind: foe
  id: cinder
  name: Cinder
  about: Small, quick and still alight. Whatever it bites burns.
  glyph: i
  colour: "#ffc060"
  hp: 170
  attack: 13
  speed: 7.5
  arts: [scorch]
  xp: 1
  small: true
  resists: { fire: 1, cold: -1 }
  immune: [burn]
  rules: { on: down, effects: { ground: fire } }
- { kind: art, id: scorch, name: Scorch, shape: foe, power: 1, cooldown: 6, statuses: { status: burn, power: 0.5 } }

- kind: foe
  id: bloat
  name: Bloat
  about: A toad that has been at the coolant. It waddles up and bursts, so shoot it early or stand clear.
  glyph: u
  colour: "#80e8e0"
  tree: bursting
  hp: 380
  attack: 30
  speed: 4
  arts: [burst]
  xp: 8
  floors: [7, 8]
  weight: 7
  pack: [3, 3]
  packWith: [shellback, spitter]
- kind: art
  id: burst
  name: Burst
  shape: circle
  range: 0
  radius: 2
  telegraph: true
  windUp: 1.6
  power: 4.5
  statuses: { status: slow, seconds: 4 }
  colour: "#80e8e0"
  effects: { ground: ice }

- kind: foe
  id: egg
  name: Egg
  about: Once disturbed it lets out a hatchling every few seconds, until somebody breaks it.
  glyph: e
  colour: "#e0c8ff"
  tree: hatching
  alliance: alien
  sight: 5
  hearing: 6
  hp: 900
  attack: 0
  xp: 10
  callbacks:
    hatch: [{ spawn: hatchling }]
  floors: [7, 8]
  pack: [2, 3]
  packWith: [hatchling, hatchling, hatchling]
  fixed: true

- kind: foe
  id: hatchling
  name: Hatchling
  about: Too young for the vents. It wraps itself round a leg, so that something bigger can catch you.
  glyph: y
  colour: "#c8a0f0"
  tree: pack-hunter
  alliance: alien
  hp: 280
  attack: 19
  speed: 8
  arts: [cling]
  xp: 1
  small: true
- { kind: art, id: cling, name: Cling, shape: foe, power: 1.3, cooldown: 9, statuses: { status: slow, seconds: 3 } }

- kind: foe
  id: pylon
  name: Arc Pylon
  about: Bolted to the deck. Its arc crosses a whole room and numbs the arm, so come at it from several sides.
  class: android
  glyph: n
  colour: "#a0d0ff"
  tree: rooted
  sight: 10
  hp: 760
  attack: 20
  defence: 30
  reach: 3
  swingSeconds: 1.6
  arts: [arc]
  xp: 10
  floors: [8]
  weight: 7
  pack: [2, 2]
  packWith: [android-stoker, android-usher]
  resists: { shock: 0.5, poison: 0.5 }
  fixed: true
- kind: art
  id: arc
  name: Arc
  shape: line
  range: 10
  telegraph: true
  windUp: 1.2
  cooldown: 5
  statuses: { status: weaken, seconds: 4 }
  colour: "#a0d0ff"
  power: 4
  element: shock

- kind: foe
  id: android-stoker
  extends: android
  name: Stoker
  about: It opens the firebox in its chest at whoever is in front. It hates the Stowaway's brood even more than you.
  glyph: f
  colour: "#ff9868"
  hunts: [alien]
  warnings: ["Engine spaces are for crew only.", "You appear to be combustible."]
  hp: 950
  attack: 28
  arts: [firebox]
  xp: 14
  floors: [7, 8]
  weight: 9
  pack: [2, 2]
  packWith: [android-chorister, android]
- kind: art
  id: firebox
  name: Firebox
  shape: cone
  range: 4
  telegraph: true
  windUp: 1.4
  power: 2
  fire: 0.25
  cooldown: 9
  statuses: { status: burn, seconds: 5, power: 0.4 }
  colour: "#ff8a3a"

- kind: foe
  id: android-chorister
  extends: android-orderly
  name: Chorister
  about: It sings the ship's four notes, and every android in earshot works faster and hits harder. Silence it.
  glyph: q
  colour: "#f0b8e8"
  warnings: ["Hush, please. We are rehearsing.", "Latecomers will not be seated."]
  arts: [work-song]
  floors: [8]
  pack: [1, 1]
  packWith: [android-marshal, android-usher, android-porter]
- kind: art
  id: work-song
  name: Work Song
  shape: party
  range: 8
  windUp: 1
  cooldown: 10
  statuses: [{ status: haste, seconds: 7 }, { status: might, seconds: 7 }]
  colour: "#f0b8e8"

- kind: foe
  id: android-usher
  extends: android
  name: Usher
  about: Throws a shield over its whole section, and shows out anyone who comes close. Topple it as it winds up.
  glyph: g
  colour: "#b8c0ff"
  warnings: ["Do you have a reservation?", "Allow me to show you out."]
  attack: 24
  arts: [velvet-rope, show-out]
  xp: 12
  floors: []
- kind: art
  id: velvet-rope
  name: Velvet Rope
  shape: party
  range: 6
  windUp: 1.4
  cooldown: 12
  statuses: { status: shield, seconds: 8, power: 6 }
  colour: "#8fd0ff"
- { kind: art, id: show-out, name: Show Out, shape: foe, power: 1.5, windUp: 0.6, push: 3, cooldown: 8 }

- kind: foe
  id: scavenger-sapper
  extends: scavenger
  name: Sapper
  about: Lobs a mining charge with a long fuse and a very wide blast. Run when it lands.
  glyph: z
  colour: "#f0a850"
  warnings: ["I'm holding something that goes bang. Think it over."]
  arts: [mining-charge]
  xp: 11
  floors: [7, 8]
  weight: 7
  pack: [1, 1]
  packWith: [scavenger-veteran, scavenger-breaker, scavenger-runner, scavenger-runner]
  drops: { item: blasting-charge, chance: 0.7 }
- kind: art
  id: mining-charge
  name: Mining Charge
  shape: circle
  range: 8
  radius: 3
  telegraph: true
  windUp: 2.4
  power: 7
  cooldown: 13
  blast: true
