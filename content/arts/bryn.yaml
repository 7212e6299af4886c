- kind: art
  id: challenge
  name: Challenge
  about: Draws every foe near by off the others.
  shape: circle
  range: 0
  radius: 4
  taunt: 10
  cooldown: 10
  windUp: 0.2
  colour: "#ff7a6a"

- kind: art
  id: shield-bash
  name: Shield Bash
  about: Topples a broken foe, and cuts any foe short.
  shape: foe
  power: 1.8
  taunt: 4
  cooldown: 11
  statuses: { status: topple, seconds: 3 }
  effects: { interrupt: true }

- kind: art
  id: brace
  name: Brace
  about: Halves the damage taken.
  shape: self
  cooldown: 18
  windUp: 0.1
  statuses: { status: guard, seconds: 6 }
  colour: "#8fd0ff"

- kind: art
  id: door-slam
  name: Door Slam
  about: A blow that throws a foe back, and makes it hate her.
  shape: foe
  power: 2.2
  taunt: 6
  cooldown: 8
  effects: { push: 2 }

- kind: art
  id: shove
  name: Shove
  about: Throws back everything in front, into walls, water and each other.
  shape: cone
  range: 2
  power: 1.4
  push: 3
  taunt: 3
  cooldown: 12

- kind: art
  id: shield-wall
  name: Shield Wall
  about: Shields the whole party, and throws back whatever is on her.
  shape: party
  cooldown: 30
  statuses: { status: shield, seconds: 8, power: 2.2 }
  colour: "#8fd0ff"
  effects: { push: 2, to: foes, within: 1 }
