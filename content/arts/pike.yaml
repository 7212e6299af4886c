- kind: art
  id: backstab
  name: Backstab
  about: Feeble from the front, and terrible from behind.
  shape: foe
  power: 1.6
  from: back
  bonus: 3.2
  cooldown: 9
  windUp: 0.2

- kind: art
  id: heel-cut
  name: Heel Cut
  about: Slips behind a foe and breaks its footing.
  shape: foe
  from: back
  cooldown: 11
  windUp: 0.2
  range: 4
  effects: { blink: 5 }
  power: 1.4
  statuses: { status: break, seconds: 6 }

- kind: art
  id: dirty-knife
  name: Dirty Knife
  about: Poisons a foe. Stronger from the side.
  shape: foe
  power: 1.2
  from: side
  cooldown: 12
  windUp: 0.2
  statuses: { status: poison, seconds: 6, power: 0.4 }
  colour: "#b4e05a"

- kind: art
  id: vanish
  name: Vanish
  about: He is suddenly elsewhere, and foes forget about him.
  shape: self
  shedAggro: 1
  cooldown: 18
  windUp: 0.1
  statuses: { status: haste, seconds: 4 }
  colour: "#9aa8d8"
  effects: { blink: 3 }

- kind: art
  id: cosh
  name: Cosh
  about: Dazes a toppled foe, and cuts any foe short.
  shape: foe
  power: 2
  cooldown: 14
  windUp: 0.2
  statuses: { status: daze, seconds: 3 }
  effects: { interrupt: true }

- kind: art
  id: caltrops
  name: Caltrops
  about: Slows a group of foes, and strews spikes that prick whatever stays.
  shape: circle
  range: 4
  radius: 1
  power: 0.9
  cooldown: 13
  effects: { zone: { seconds: 5, effects: { damage: 0.2 } } }
  statuses: { status: slow, seconds: 6 }
