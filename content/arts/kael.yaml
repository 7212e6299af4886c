- kind: art
  id: hamstring
  name: Hamstring
  about: Cuts low and breaks a foe's footing. Stronger from the side.
  shape: foe
  power: 1.8
  from: side
  cooldown: 9
  statuses: { status: break, seconds: 6 }

- kind: art
  id: backslash
  name: Backslash
  about: A heavy cut. Far stronger from behind.
  shape: foe
  power: 2.2
  from: back
  bonus: 2.2
  cooldown: 9

- kind: art
  id: wide-sweep
  name: Wide Sweep
  about: Cuts everything in front.
  shape: cone
  range: 2
  power: 2
  cooldown: 11

- kind: art
  id: rally
  name: Rally
  about: The whole party hits harder for a while.
  shape: party
  cooldown: 30
  statuses: { status: might, seconds: 8 }
  colour: "#ffb070"

- kind: art
  id: rising-edge
  name: Rising Edge
  about: Launches a toppled foe.
  shape: foe
  power: 2.4
  cooldown: 14
  statuses: { status: launch, seconds: 2 }

- kind: art
  id: second-wind
  name: Second Wind
  about: A deep breath that heals and shakes off ailments.
  shape: self
  heal: 4
  cures: true
  cooldown: 22
  colour: "#8fe8b0"
