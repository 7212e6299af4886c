- kind: floor
  id: landfall
  depth: 0
  name: Landfall
  region: landfall
  map: landfall
  levelSpread: 1
  wanderers: 3
  shortcut:
    at: hatch
    script:
      - open: hatch-gate
      - finish-quest: rats-in-the-barley
      - finish-quest: the-last-lamp
      - { set-flag: hob-fed-us }
      - { give: hobs-pie }
      - start-quest: pie-for-edda
      - give: { item: heartleaf, count: 3 }
      - give: scrap-blade
      - bolts: 10
      - xp: 120
      - say: Half the town has come to the hatch, and wants to go too. There is room for three more.
      - offer: { of: recruits, count: 2 }
      - say: Two more places.
      - offer: { of: recruits, count: 2 }
      - say: One more place.
      - offer: { of: recruits, count: 2 }

- kind: floor
  id: upper-roots
  about: Damp caves, with rats, toads and tuskers.
  danger: 1
  meetings: 1
  depth: 1
  name: The Upper Roots
  region: roots
  width: 80
  height: 52
  level: 3
  levelSpread: 2
  packs: 6
  setPieces: 3
  fields: 2
  wanderers: 7
  vaults: 2
  gear: 7
  herbs: 4
  patches: { grass: 12, water: 5, hazard: 3 }
  scenery:
    - { scenery: glowcap, count: 26 }
    - { scenery: amber-node, count: 10 }
  onArrive:
    - set-respawn: {}

- kind: floor
  id: deep-roots
  about: Thorns and ghost blooms, where the shellbacks sleep.
  danger: 2
  extends: upper-roots
  depth: 2
  name: The Deep Roots
  strength: { hp: 1.5, attack: 1.3 }
  region: deep-roots
  width: 88
  height: 56
  level: 6
  packs: 7
  setPieces: 5
  fields: 1
  vaults: 2
  gear: 8
  patches: { grass: 8, water: 8, hazard: 7 }
  scenery:
    - { scenery: glowcap, count: 14 }
    - { scenery: ghost-bloom, count: 22 }

- kind: floor
  id: heartwood
  about: The Root Mother, who heals through her roots.
  danger: 3
  alarm: lair
  depth: 3
  name: The Heartwood
  strength: { hp: 1.5, attack: 1.3 }
  region: deep-roots
  map: heartwood
  level: 11
  onArrive:
    - set-respawn: {}

- kind: floor
  id: crew-deck
  about: Cabins and corridors, with androids and scavengers.
  danger: 1
  meetings: 2
  depth: 4
  name: The Crew Deck
  strength: { hp: 2, attack: 1.55 }
  region: decks
  generator: decks
  width: 84
  height: 52
  level: 12
  packs: 6
  setPieces: 6
  fields: 1
  wanderers: 7
  smallestBand: 4
  vaults: 2
  gear: 7
  herbs: 4
  fittings: { doors: 10, windows: 10, crawlspaces: 6, cover: 40, vents: 16 }
  furnishings:
    - { place: { locker: true }, count: 24, where: wall }
    - { place: { role: patrol }, count: 36 }
    - { place: { role: guard }, count: 12, where: wall }
    - { place: { role: ambush }, count: 12, where: wall }
    - { place: { role: work, doing: stripping a panel }, count: 16, where: wall }
    - { place: { objective: move }, count: 12 }
    - { place: { objective: cover }, count: 10, where: wall }
    - { place: { item: firebomb }, count: 3 }
    - place: { foe: alien, level: 6, abilities: [killtrap], director: { patience: 6, rest: 120, grace: 45 } }
      where: far
  scenery:
    - { scenery: strip-light, count: 30 }
    - { scenery: console, count: 8 }
  onArrive:
    - set-respawn: {}

- kind: floor
  id: cargo-deck
  about: Drums, crates and guns. The thing in the vents hunts here.
  danger: 2
  meetings: 1
  extends: crew-deck
  depth: 5
  name: The Cargo Deck
  strength: { hp: 2.3, attack: 1.65 }
  region: cargo
  width: 88
  height: 54
  level: 16
  packs: 6
  setPieces: 6
  vaults: 2
  patches: { hazard: 4 }
  fittings: { doors: 12, windows: 6, crawlspaces: 9, cover: 55, vents: 22 }
  furnishings:
    - { place: { locker: true }, count: 30, where: wall }
    - { place: { role: patrol }, count: 36 }
    - { place: { role: guard }, count: 12, where: wall }
    - { place: { role: ambush }, count: 12, where: wall }
    - { place: { role: work, doing: stripping a panel }, count: 16, where: wall }
    - { place: { objective: move }, count: 12 }
    - { place: { objective: cover }, count: 10, where: wall }
    - { place: { item: firebomb }, count: 5 }
    - place:
        foe: alien
        abilities: [killtrap, threat-aware, flank, ambush, search-hiding-places]
        director: { patience: 20, rest: 45, grace: 20 }
      where: far
  scenery:
    - { scenery: warning-lamp, count: 22 }
    - { scenery: crate, count: 10 }

- kind: floor
  id: bridge
  about: The Purser, who fines whoever is in charge.
  danger: 3
  alarm: lair
  depth: 6
  name: The Bridge
  strength: { hp: 3.15, attack: 1.85 }
  region: decks
  map: bridge
  level: 20
  onArrive:
    - set-respawn: {}
