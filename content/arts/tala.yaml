- kind: art
  id: knee-shot
  name: Knee Shot
  about: Breaks a foe's footing from afar, and pins it for a moment.
  shape: foe
  range: 7
  power: 1.5
  cooldown: 12
  statuses: { status: break, seconds: 6 }
  effects: { status: { status: root, seconds: 1.5 } }

- kind: art
  id: skewer
  name: Skewer
  about: A charged arrow through everything in a line. Water carries it.
  shape: line
  range: 8
  cooldown: 10
  windUp: 0.5
  power: 2.4
  element: shock

- kind: art
  id: heartseeker
  name: Heartseeker
  about: A slow, sure shot. Stronger from behind, and against the badly hurt.
  shape: foe
  range: 7
  power: 2.4
  from: back
  cooldown: 12
  windUp: 0.8
  effects: { damage: 1, when: { health-below: 0.3 } }

- kind: art
  id: fade
  name: Fade
  about: Leaps clear, and slips out of every foe's mind.
  shape: self
  shedAggro: 0.8
  cooldown: 16
  windUp: 0.1
  colour: "#9aa8d8"
  effects: { blink: 3 }

- kind: art
  id: volley
  name: Volley
  about: Arrows rain on a group.
  shape: circle
  range: 7
  radius: 2
  power: 1.9
  cooldown: 14
  windUp: 0.7

- kind: art
  id: nettle-tip
  name: Nettle Tip
  about: Poisons a foe for a long time.
  shape: foe
  range: 7
  power: 1
  cooldown: 13
  statuses: { status: poison, seconds: 8, power: 0.45 }
  colour: "#b4e05a"
