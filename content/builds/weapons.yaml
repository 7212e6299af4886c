# Weapons that change the auto-attack.

- kind: item
  id: toasting-fork
  type: weapon
  name: Toasting Fork
  about: It is never quite cold.
  build: fire
  attack: 3
  reach: 1
  effects: { status: { status: burn, seconds: 2, power: 0.2 } }
  floors: [1, 2]
  weight: 5

- kind: item
  id: wet-mop
  type: weapon
  name: Wet Mop
  about: Nobody likes it.
  build: storm
  attack: 3
  effects: { status: { status: soaked, seconds: 3 } }
  floors: [1, 2]
  weight: 5

- kind: item
  id: bean-pole
  type: weapon
  name: Bean Pole
  about: It keeps things at a distance.
  build: pushing
  attack: 3
  reach: 1
  effects: { push: 1, chance: 0.5 }
  floors: [1, 2]
  weight: 5

- kind: item
  id: knitting-needles
  type: weapon
  name: Knitting Needles
  about: Two small holes, very often.
  build: ambush
  attack: 3
  swing: 0.5
  critical: 0.06
  floors: [1, 2]
  weight: 5

- kind: item
  id: shepherds-crook
  type: weapon
  name: Shepherd's Crook
  about: Something always follows it.
  build: summons
  attack: 3
  effects: { summon: { foe: tame-rat, seconds: 8 }, chance: 0.12 }
  floors: [1, 2]
  weight: 5

- kind: item
  id: hand-bell
  type: weapon
  name: Hand Bell
  about: Each blow keeps time for the others.
  build: relay
  attack: 3
  effects: { gauge: 1 }
  floors: [1, 2]
  weight: 5

- kind: item
  id: welding-lance
  type: weapon
  name: Welding Lance
  about: For seams that are some way off.
  build: fire
  attack: 9
  reach: 2
  fire: true
  effects: { status: { status: burn, seconds: 3, power: 0.25 } }
  floors: [4, 5, 7, 8]
  weight: 5

- kind: item
  id: jump-leads
  type: weapon
  name: Jump Leads
  about: Red to one foe, black to the next.
  build: storm
  attack: 9
  effects: { damage: 0.4, to: foes-by-other }
  floors: [4, 5, 7, 8]
  weight: 5

- kind: item
  id: pile-driver
  type: weapon
  name: Pile Driver
  about: Things end up somewhere else.
  build: pushing
  attack: 11
  effects: { push: 2, chance: 0.5 }
  floors: [4, 5, 7, 8]
  weight: 5

- kind: item
  id: silenced-stapler
  type: weapon
  name: Silenced Stapler
  about: It barely clicks.
  build: ambush
  attack: 8
  reach: 4
  effects: { shed-aggro: 0.3, to: self }
  floors: [4, 5, 7, 8]
  weight: 5

- kind: item
  id: drone-rack
  type: weapon
  name: Drone Rack
  about: One flies off now and then.
  build: summons
  attack: 8
  effects: { summon: { foe: songbird, seconds: 10 }, chance: 0.12 }
  floors: [4, 5, 7, 8]
  weight: 5

- kind: item
  id: signal-flag
  type: weapon
  name: Signal Flag
  about: Each blow says who is next.
  build: relay
  attack: 8
  effects: { charge: 0.3, to: party }
  floors: [4, 5, 7, 8]
  weight: 5
