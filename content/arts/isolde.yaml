- kind: art
  id: poultice
  name: Poultice
  about: One ally heals a little at once, and more over time.
  shape: ally
  range: 9
  heal: 2
  cooldown: 8
  statuses: { status: regenerate, seconds: 6, power: 0.7 }
  colour: "#8fe8b0"

- kind: art
  id: spore-rain
  name: Spore Rain
  about: The whole party heals over time.
  shape: party
  cooldown: 24
  statuses: { status: regenerate, seconds: 8, power: 0.45 }
  colour: "#8fe8b0"

- kind: art
  id: clean-air
  name: Clean Air
  about: Cures the whole party.
  shape: party
  cures: true
  cooldown: 18
  colour: "#d0f0ff"

- kind: art
  id: poppy-dust
  name: Poppy Dust
  about: Dazes a toppled foe, in a cloud of spores that a spark will set off.
  shape: foe
  range: 4
  power: 1.4
  cooldown: 15
  statuses: { status: daze, seconds: 3 }
  colour: "#f0c8e0"
  effects: { ground: spores }

- kind: art
  id: bindweed
  name: Bindweed
  about: Roots and poisons a group.
  shape: circle
  range: 5
  radius: 1
  power: 0.8
  cooldown: 14
  statuses: { status: poison, seconds: 5, power: 0.3 }
  colour: "#b4e05a"
  effects: { status: { status: root, seconds: 3 } }

- kind: art
  id: full-bloom
  name: Full Bloom
  about: A great heal for one ally, in a bed of flowers that goes on healing.
  shape: ally
  range: 9
  heal: 8
  cooldown: 20
  windUp: 0.9
  colour: "#8fe8b0"
  effects: { zone: { seconds: 5, radius: 1, effects: { heal: 0.4 } } }
