# The Core: its looks, its scenery and its three floors.

- kind: region
  id: furnace
  alarm: core
  ambient: "#6c5450"
  dark: 0.2
  wall: "#a8604c"
  floor: "#40302e"
  grass: "#a89050"
  water: "#38a0a8"
  hazard: "#ffa030"
  hazardName: Molten slag
  places: [flue, ash pit, firebox, slag run]
  grounds: [oil]
  things: [fuel-drum, coolant-pipe]
- kind: region
  id: nest
  alarm: core
  ambient: "#585070"
  dark: 0.3
  wall: "#8c6cb0"
  floor: "#342c44"
  grass: "#9878b8"
  water: "#38a0a8"
  hazard: "#b8f050"
  hazardName: Acid
  places: [choir, organ loft, nursery, cloister]
  grounds: [puddle]
  things: [spore-pod, live-cable]
- { kind: region, id: belfry, extends: nest, ambient: "#706478", wall: "#b09468", floor: "#3c3440" }

- kind: scenery
  id: ember
  name: Embers
  about: The engines have been banked, not dead.
  glyph: "∴"
  ascii: ":"
  colour: "#ffa050"
  light: "#f07030"
  flicker: 0.6
- kind: scenery
  id: boiler
  name: Boiler
  about: It knocks four times, and stops.
  glyph: "◙"
  ascii: "0"
  colour: "#d89060"
  blocks: walking
  light: "#d06030"
  flicker: 0.3
- kind: scenery
  id: resin
  name: Resin
  about: Violet, glassy and still warm. It is thickest wherever the ship makes a sound.
  glyph: "≀"
  ascii: ";"
  colour: "#c8a0ff"
  light: "#8860d0"
  flicker: 0.2
- kind: scenery
  id: organ-pipe
  name: Speaking pipe
  about: One of thousands. They all lead up, toward Landfall.
  glyph: "║"
  ascii: "I"
  colour: "#d8b878"
  blocks: sight
- kind: scenery
  id: bell
  name: Bell
  about: Taller than a house, and worn bright by three centuries of the same four notes.
  glyph: "∩"
  ascii: "A"
  colour: "#ffe090"
  blocks: walking
  light: "#f0c060"
- kind: scenery
  id: dumb-bell
  extends: bell
  name: Silent bell
  about: The Stowaway built its nest on this one, for the warmth.
  colour: "#c8a0ff"
  light: "#8860d0"

- kind: floor
  id: furnace
  about: Slag, oil and things that are already alight.
  danger: 2
  meetings: 1
  depth: 7
  name: The Furnace
  strength: { hp: 2.6, attack: 1.75 }
  region: furnace
  width: 96
  height: 60
  level: 21
  packs: 6
  setPieces: 5
  fields: 1
  wanderers: 7
  smallestBand: 4
  vaults: 2
  gear: 9
  herbs: 6
  patches: { grass: 6, water: 4, hazard: 14 }
  fittings: { cover: 36, vents: 26 }
  furnishings:
    - { place: { locker: true }, count: 22, where: wall }
    - { place: { role: patrol }, count: 24 }
    - { place: { role: guard }, count: 10, where: wall }
    - { place: { objective: cover }, count: 10, where: wall }
    - { place: { item: firebomb }, count: 6 }
    - { place: { foe: alien, level: 18, director: { patience: 20, rest: 50, grace: 30 } }, where: far }
  scenery:
    - { scenery: ember, count: 34 }
    - { scenery: boiler, count: 10 }
  onArrive:
    - set-respawn: {}
    - say: { who: kael, text: "The hum's in my teeth now. So this is what the Purser kept the doors shut on." }
    - say: { who: ferro, text: "Banked, not dead! Three hundred years, and she's kept the kettle warm." }

- kind: floor
  id: choir
  about: Pipes and pylons, and androids that sing.
  danger: 2
  meetings: 1
  depth: 8
  name: The Choir
  strength: { hp: 2.85, attack: 1.75 }
  region: nest
  generator: decks
  width: 90
  height: 56
  level: 25
  packs: 7
  setPieces: 5
  fields: 1
  wanderers: 7
  smallestBand: 4
  vaults: 2
  gear: 9
  herbs: 6
  patches: { grass: 8, hazard: 10 }
  fittings: { doors: 12, windows: 10, crawlspaces: 8, cover: 50, vents: 32 }
  furnishings:
    - { place: { locker: true }, count: 32, where: wall }
    - { place: { role: patrol }, count: 36 }
    - { place: { role: guard }, count: 12, where: wall }
    - { place: { role: ambush }, count: 12, where: wall }
    - { place: { role: work, doing: scraping resin off a pipe }, count: 16, where: wall }
    - { place: { objective: move }, count: 12 }
    - { place: { objective: cover }, count: 10, where: wall }
    - { place: { item: firebomb }, count: 7 }
    - { place: { foe: alien, level: 21, director: { patience: 24, rest: 40, grace: 20 } }, where: far }
  scenery:
    - { scenery: resin, count: 40 }
    - { scenery: organ-pipe, count: 14 }
  onArrive:
    - set-respawn: {}
    - say: { who: mira, text: "All these pipes lead up. It isn't humming to itself. It's calling us." }
    - say: { who: oswin, text: "Four notes, rising. That's no tune, friends. That's a question." }

- kind: floor
  id: belfry
  about: The Stowaway, which leaps on whoever strays.
  danger: 3
  alarm: lair
  depth: 9
  name: The Belfry
  strength: { hp: 2.85, attack: 1.6 }
  region: belfry
  map: belfry
  level: 30
  onArrive:
    - set-respawn: {}
  ending:
    - text: The whole tune is the arrival chime. For three hundred years the ship had been asking whether its passengers got there safely. You tell it about the well, the bean rows and the children. It dims its lamps, and Landfall sleeps.
    - { who: kael, text: "Kael takes nothing for scrap but one brass ticket, stamped ARRIVED." }
    - { who: mira, text: "Mira counts heads on the stairs, twice, and gets the same number." }
    - { who: bryn, text: "Bryn shuts every door on the way up, as the Purser asked." }
    - { who: oswin, text: "Oswin plays all seven notes at dusk, and some nights the ground joins in." }
    - { who: tala, text: "Tala says it is too quiet to sleep, and sleeps till noon." }
    - { who: ferro, text: "Ferro runs a pipe from the Furnace. Landfall has hot baths by spring." }
    - { who: isolde, text: "Isolde goes down on Sundays to prune the garden." }
    - { who: juno, text: "Juno calls it forty-one bouts unbeaten, and nobody argues." }
    - { who: pike, text: "Pike puts back nearly all of the spoons." }
    - {
        when: { counter: { counter: kindness, atLeast: 4 } },
        text: "People keep coming to the hatch to leave things for you. You did not know that you had helped so many.",
      }
    - {
        when: { counter: { counter: greed, atLeast: 3 } },
        text: "You come home rich. It is some time before anyone asks you to dinner.",
      }
    - {
        when: { counter: { counter: curiosity, atLeast: 3 } },
        text: "Quill writes down all that you touched and should not have. It becomes volume ten.",
      }
    - {
        when: { flag: saved-the-sleeper },
        text: "In the spring a child climbs out of the hatch, and asks if this is it.",
      }
    - { when: { flag: took-the-battery }, text: "One berth stays dark. Nobody mentions it." }
    - { when: { flag: let-the-boiler-die }, text: "That winter, the pond freezes for the first time." }
    - { when: { flag: stole-the-names }, text: "Nobody will ever know now who the passengers were." }
    - { when: { flag: pulled-the-switch }, text: "The Night Nurse has eleven sleepers. It does not blame you aloud." }
    - { who: una, text: "Una builds a little ship that plays the tune, and sells out by noon." }
    - { who: lido, text: "Lido sits by the pond. Nib falls in on purpose, once a week." }
    - { who: gannet, text: "Gannet says that she is leaving tomorrow. She says it for years." }
