- kind: art
  id: mend
  name: Mend
  about: Heals one ally.
  shape: ally
  range: 10
  heal: 5
  cooldown: 6
  windUp: 0.4
  colour: "#8fe8b0"

- kind: art
  id: tripwire
  name: Tripwire
  about: Topples a broken foe, and soaks the floor under it.
  shape: foe
  range: 5
  power: 1.5
  cooldown: 12
  statuses: { status: topple, seconds: 3 }
  effects: { ground: { ground: puddle, radius: 1 } }

- kind: art
  id: field-dressing
  name: Field Dressing
  about: Heals the whole party a little.
  shape: party
  heal: 2.6
  cooldown: 20
  windUp: 0.6
  colour: "#8fe8b0"

- kind: art
  id: lamp-flare
  name: Lamp Flare
  about: A hot flash that lights a foe, and whatever it stands in.
  shape: foe
  range: 5
  cooldown: 10
  statuses: { status: burn, seconds: 4, power: 0.4 }
  colour: "#ff9a4a"
  power: 1.6
  element: fire

- kind: art
  id: antidote
  name: Antidote
  about: Cures one ally, even of a topple, and washes the ground that they stand on.
  shape: ally
  range: 10
  heal: 1.5
  cures: true
  cooldown: 10
  colour: "#8fe8b0"
  effects: { ground: { ground: puddle, radius: 1 } }

- kind: art
  id: steady-hands
  name: Steady Hands
  about: Shields one ally.
  shape: ally
  range: 10
  cooldown: 14
  statuses: { status: shield, seconds: 10, power: 5 }
  colour: "#8fd0ff"
