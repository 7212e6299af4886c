- kind: art
  id: hamstring
  name: Hamstring
  about: Runs in, cuts low and breaks a foe's footing. Stronger from the side.
  shape: foe
  from: side
  cooldown: 9
  range: 4
  effects: { dash: 3 }
  power: 1.8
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
  about: Cuts everything in front, and drives it back a step.
  shape: cone
  range: 2
  power: 2
  cooldown: 11
  effects: { push: 1 }

- kind: art
  id: rally
  name: Rally
  about: The whole party hits harder for a while, and the gauge rises.
  shape: party
  cooldown: 30
  statuses: { status: might, seconds: 8 }
  colour: "#ffb070"
  effects: { gauge: 15 }

- kind: art
  id: rising-edge
  name: Rising Edge
  about: Launches a toppled foe, and hits a burning one harder.
  shape: foe
  power: 2.4
  cooldown: 14
  statuses: { status: launch, seconds: 2 }
  effects: { damage: 1, when: { has-status: burn } }

- kind: art
  id: second-wind
  name: Second Wind
  about: A deep breath that heals and shakes off ailments.
  shape: self
  heal: 4
  cures: true
  cooldown: 22
  colour: "#8fe8b0"
