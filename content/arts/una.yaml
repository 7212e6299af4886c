- kind: art
  id: wind-up
  name: Wind Up
  about: Sets a tin soldier marching.
  shape: self
  cooldown: 14
  effects: { summon: { foe: tin-soldier, seconds: 14 } }
  colour: "#e8c890"

- kind: art
  id: ratchet
  name: Ratchet
  about: Topples a broken foe with a wire round its ankles.
  shape: foe
  range: 5
  power: 1.6
  cooldown: 12
  statuses: { status: topple, seconds: 3 }

- kind: art
  id: overwind
  name: Overwind
  about: Hastens one ally, and shields them.
  shape: ally
  range: 8
  cooldown: 12
  statuses: [{ status: haste, seconds: 8 }, { status: shield, seconds: 8, power: 2.5 }]
  colour: "#ffe9a0"

- kind: art
  id: marbles
  name: Marbles
  about: Breaks the footing of a group.
  shape: circle
  range: 5
  radius: 1
  power: 1.2
  cooldown: 14
  statuses: { status: break, seconds: 5 }

- kind: art
  id: tin-parade
  name: Tin Parade
  about: Calls up two dogs of tin.
  shape: self
  cooldown: 26
  effects: { summon: { foe: tin-dog, count: 2, seconds: 14 } }
  colour: "#c8d8e8"

- kind: art
  id: music-box
  name: Music Box
  about: The whole party heals over time.
  shape: party
  cooldown: 26
  statuses: { status: regenerate, seconds: 8, power: 0.4 }
  colour: "#8fe8b0"
