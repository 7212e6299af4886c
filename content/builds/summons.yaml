# What the party can call up. Each is of its caller's level.

- {
    kind: foe,
    id: familiar,
    name: Familiar,
    hp: 50,
    attack: 6,
    speed: 8,
    swingSeconds: 1,
    sight: 10,
    xp: 0,
    small: true,
  }

- kind: foe
  id: tin-dog
  extends: familiar
  name: Tin Dog
  about: It has been wound up, and wants to help.
  glyph: d
  colour: "#c8d8e8"
  hp: 90
  attack: 10

- kind: foe
  id: tin-soldier
  extends: familiar
  name: Tin Soldier
  about: Its cork gun is loaded with something better.
  glyph: i
  colour: "#e8c890"
  tree: spitter
  reach: 5
  attack: 8

- kind: foe
  id: tame-rat
  extends: familiar
  name: Tame Rat
  about: Tame for now.
  glyph: r
  colour: "#e8d0b0"
  hp: 30
  attack: 4

- kind: foe
  id: leech
  extends: familiar
  name: Leech
  about: What it takes goes to whoever needs it.
  glyph: l
  colour: "#d090a0"
  attack: 5
  rules: { on: hit, effects: { heal: 0.6, to: friends, within: 3 } }

- kind: foe
  id: hawk
  extends: familiar
  name: Hawk
  about: It counts its stoops.
  glyph: h
  colour: "#d8c080"
  tree: spitter
  reach: 4
  hp: 30
  attack: 11

- kind: foe
  id: songbird
  extends: familiar
  name: Songbird
  about: Small, and piercing.
  glyph: b
  colour: "#e0b8ff"
  tree: spitter
  reach: 6
  hp: 25
  attack: 6

- kind: foe
  id: spark
  extends: familiar
  name: Spark
  about: It wants to be a fire when it grows up.
  glyph: i
  colour: "#ffc060"
  tree: spitter
  reach: 4
  resists: { fire: 1 }
  immune: [burn]
  rules: { on: hit, to: other, every: 2, statuses: { status: burn, power: 0.6 } }

- kind: foe
  id: sprout
  extends: familiar
  name: Sprout
  about: It trips whatever it can reach.
  glyph: v
  colour: "#b0e070"
  attack: 5
  rules: { on: hit, to: other, every: 3, statuses: { status: slow, seconds: 2 } }

- kind: foe
  id: decoy
  extends: familiar
  name: Decoy
  about: Foes cannot leave it alone.
  glyph: o
  colour: "#f0e080"
  tree: inert
  hp: 140
  attack: 10
  rules: { on: second, effects: { taunt: 8, to: enemies, within: 3 } }
