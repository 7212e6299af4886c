- kind: art
  id: come-on
  name: Come On!
  about: Turns one foe on her, from afar.
  shape: foe
  range: 6
  power: 0.8
  taunt: 12
  cooldown: 7
  windUp: 0.1
  colour: "#ff7a6a"

- kind: art
  id: leg-sweep
  name: Leg Sweep
  about: Topples every broken foe beside her.
  shape: circle
  range: 0
  radius: 1
  power: 1.6
  taunt: 3
  cooldown: 12
  statuses: { status: topple, seconds: 3 }

- kind: art
  id: flurry
  name: Flurry
  about: Fists for everything in front of her.
  shape: cone
  range: 2
  power: 1.8
  taunt: 5
  cooldown: 10

- kind: art
  id: roll-with-it
  name: Roll With It
  about: Shields herself.
  shape: self
  cooldown: 15
  windUp: 0.1
  statuses: { status: shield, seconds: 8, power: 4 }
  colour: "#8fd0ff"

- kind: art
  id: uppercut
  name: Uppercut
  about: Launches a toppled foe.
  shape: foe
  power: 2.4
  taunt: 4
  cooldown: 14
  statuses: { status: launch, seconds: 2 }

- kind: art
  id: spit-blood
  name: Spit Blood
  about: Heals herself and hits harder.
  shape: self
  heal: 4
  cooldown: 24
  statuses: { status: might, seconds: 8 }
  colour: "#ffb070"
