- kind: art
  id: rough-stitch
  name: Rough Stitch
  about: Heals one ally, quickly and not kindly.
  shape: ally
  range: 9
  heal: 4
  cooldown: 5.5
  windUp: 0.2
  colour: "#8fe8b0"

- kind: art
  id: rock-salt
  name: Rock Salt
  about: A spread of shot that throws foes back.
  shape: cone
  range: 4
  power: 1.6
  push: 2
  cooldown: 11

- kind: art
  id: hip-flask
  name: Hip Flask
  about: Heals the whole party a little, and makes it bold.
  shape: party
  heal: 1.8
  cooldown: 22
  statuses: { status: might, seconds: 4 }
  colour: "#ffb070"

- kind: art
  id: kneecap
  name: Kneecap
  about: Breaks the footing of a foe from afar.
  shape: foe
  range: 6
  power: 1.4
  cooldown: 12
  statuses: { status: break, seconds: 6 }

- kind: art
  id: tourniquet
  name: Tourniquet
  about: Cures one ally, and halves the damage that they take.
  shape: ally
  range: 9
  cures: true
  cooldown: 16
  statuses: { status: guard, seconds: 5 }
  colour: "#c8d4e8"

- kind: art
  id: ether
  name: Ether
  about: Dazes a toppled foe, and weakens any.
  shape: foe
  range: 5
  power: 1.2
  cooldown: 14
  statuses: [{ status: daze, seconds: 3 }, { status: weaken, seconds: 6 }]
  colour: "#c0a0d8"
