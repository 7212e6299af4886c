# A hedge witch, with a summon, a pull, a zone, a root and a passive.
- kind: member
  id: yarrow
  name: Yarrow
  role: buffer
  about: A hedge witch. Things grow where she points.
  colour: "#b0e080"
  portrait: ["    /\\     ", "  _/__\\_   ", "   (o o)   ", "   /\\~/\\ * "]
  body: yarrow
  floors: [1, 2]

- kind: body
  id: yarrow
  hp: 105
  attack: 10
  reach: 5
  arts: [call-badger, briar-rope, nettle-bed, snare]
  # The passive.
  rules: { on: second, when: { health-below: 0.5 }, effects: { heal: { share: 0.02 } } }

- { kind: foe, id: badger, name: Badger, colour: "#e0e0e0", hp: 150, attack: 12 }

- kind: art
  id: call-badger
  name: Call Badger
  shape: self
  cooldown: 30
  effects: { summon: { foe: badger, seconds: 20 } }

- kind: art
  id: briar-rope
  name: Briar Rope
  shape: foe
  range: 6
  effects: [{ damage: 1 }, { pull: 4 }]

- kind: art
  id: nettle-bed
  name: Nettle Bed
  shape: circle
  range: 6
  colour: "#b0e080"
  effects: { zone: { seconds: 6, effects: { damage: { power: 0.5, element: poison } } } }

- kind: art
  id: snare
  name: Snare
  shape: foe
  range: 6
  effects: [{ damage: 0.8 }, { status: { status: root, seconds: 3 } }]
