- kind: art
  id: gout
  fire: 0.25
  name: Gout
  about: A cone of flame that lights foes, grass and oil.
  shape: cone
  range: 3
  power: 1.5
  cooldown: 10
  statuses: { status: burn, seconds: 4, power: 0.3 }
  colour: "#ff8a3a"

- kind: art
  id: updraught
  name: Updraught
  about: Launches a toppled foe on a column of hot air, which lights what it stands in.
  shape: foe
  range: 3
  power: 2.2
  cooldown: 14
  statuses: { status: launch, seconds: 2 }
  colour: "#ffb060"
  effects: { flame: 0.1 }

- kind: art
  id: cutting-flame
  fire: 0.25
  name: Cutting Flame
  about: A narrow jet. Stronger from the side.
  shape: line
  range: 4
  power: 2
  from: side
  cooldown: 10
  colour: "#8fd0ff"

- kind: art
  id: blowback
  fire: 0.25
  name: Blowback
  about: A ring of fire that throws foes off him.
  shape: circle
  range: 0
  radius: 1
  power: 1.8
  push: 1
  cooldown: 15
  colour: "#ff8a3a"

- kind: art
  id: fuel-can
  fire: 0.25
  name: Fuel Can
  about: Sets a distant group alight, and the floor under it.
  shape: circle
  range: 6
  radius: 1
  power: 1.2
  cooldown: 16
  statuses: { status: burn, seconds: 6, power: 0.45 }
  colour: "#ff8a3a"
  effects: { ground: fire }

- kind: art
  id: stoke
  name: Stoke
  about: He hits harder and faster.
  shape: self
  cooldown: 24
  statuses: [{ status: might, seconds: 10 }, { status: haste, seconds: 10 }]
  colour: "#ffb070"
