- kind: art
  id: knee-shot
  name: Knee Shot
  about: Breaks a foe's footing from afar.
  shape: foe
  range: 7
  power: 1.5
  cooldown: 12
  statuses: { status: break, seconds: 6 }

- kind: art
  id: skewer
  name: Skewer
  about: One arrow through everything in a line.
  shape: line
  range: 8
  power: 2.4
  cooldown: 10
  windUp: 0.5

- kind: art
  id: heartseeker
  name: Heartseeker
  about: A slow, sure shot. Stronger from behind.
  shape: foe
  range: 7
  power: 2.6
  from: back
  cooldown: 12
  windUp: 0.8

- kind: art
  id: fade
  name: Fade
  about: Slips out of every foe's mind.
  shape: self
  shedAggro: 0.8
  cooldown: 16
  windUp: 0.1
  colour: "#9aa8d8"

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
