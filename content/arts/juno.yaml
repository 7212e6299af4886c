- kind: art
  id: come-on
  name: Come On!
  about: Hauls one foe over, through whatever lies between, and turns it on her.
  shape: foe
  range: 6
  power: 0.8
  taunt: 12
  cooldown: 7
  windUp: 0.1
  colour: "#ff7a6a"
  effects: { pull: 5 }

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
  about: Fists for everything in front of her, which fill the gauge.
  shape: cone
  range: 2
  power: 1.8
  taunt: 5
  cooldown: 10
  effects: { gauge: 5 }

- kind: art
  id: roll-with-it
  name: Roll With It
  about: Shields herself, and hits back at whoever strikes her.
  shape: self
  cooldown: 15
  windUp: 0.1
  statuses: { status: shield, seconds: 8, power: 4 }
  colour: "#8fd0ff"
  effects: { status: { status: riposte, seconds: 5 } }

- kind: art
  id: uppercut
  name: Uppercut
  about: Launches a toppled foe, and cuts any foe short.
  shape: foe
  power: 2.4
  taunt: 4
  cooldown: 14
  statuses: { status: launch, seconds: 2 }
  effects: { interrupt: true }

- kind: art
  id: spit-blood
  name: Spit Blood
  about: Heals herself and hits harder.
  shape: self
  heal: 4
  cooldown: 24
  statuses: { status: might, seconds: 8 }
  colour: "#ffb070"
