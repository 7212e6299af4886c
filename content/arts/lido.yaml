- kind: art
  id: whistle
  name: Whistle
  about: Orders every foe near by to look at it.
  shape: circle
  range: 0
  radius: 4
  taunt: 10
  cooldown: 10
  windUp: 0.2
  colour: "#ff7a6a"

- kind: art
  id: ducking
  name: Ducking
  about: Topples a broken foe, and soaks any.
  shape: foe
  power: 1.8
  taunt: 4
  cooldown: 11
  statuses: [{ status: topple, seconds: 3 }, { status: soaked, seconds: 6 }]

- kind: art
  id: hose-down
  name: Hose Down
  about: Drives back everything in front, and floods the floor.
  shape: cone
  range: 3
  statuses: { status: soaked, seconds: 6 }
  taunt: 3
  push: 2
  cooldown: 12
  effects: { ground: puddle }
  colour: "#80c8ff"

- kind: art
  id: life-ring
  name: Life Ring
  about: Shields one ally, and takes the eyes off them.
  shape: ally
  range: 8
  cooldown: 13
  statuses: { status: shield, seconds: 8, power: 4 }
  effects: { shed-aggro: 0.5 }
  colour: "#8fd0ff"

- kind: art
  id: tread-water
  name: Tread Water
  about: Halves the damage that it takes, and cures it.
  shape: self
  cures: true
  cooldown: 18
  windUp: 0.1
  statuses: { status: guard, seconds: 6 }
  colour: "#8fd0ff"

- kind: art
  id: kiss-of-life
  name: Kiss of Life
  about: Stands a fallen ally up, or heals one who is not.
  shape: ally
  range: 2
  cooldown: 40
  effects: [{ revive: 0.3 }, { heal: 3 }]
  colour: "#8fe8b0"
