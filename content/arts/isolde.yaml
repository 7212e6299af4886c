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
  about: Dazes a toppled foe.
  shape: foe
  range: 4
  power: 1.4
  cooldown: 15
  statuses: { status: daze, seconds: 3 }
  colour: "#f0c8e0"

- kind: art
  id: bindweed
  name: Bindweed
  about: Slows and poisons a group.
  shape: circle
  range: 5
  radius: 1
  power: 0.8
  cooldown: 14
  statuses: [{ status: slow, seconds: 5 }, { status: poison, seconds: 5, power: 0.3 }]
  colour: "#b4e05a"

- kind: art
  id: full-bloom
  name: Full Bloom
  about: A great heal for one ally.
  shape: ally
  range: 9
  heal: 9
  cooldown: 20
  windUp: 0.9
  colour: "#8fe8b0"
