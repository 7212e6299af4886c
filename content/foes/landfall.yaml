- kind: foe
  id: dummy
  name: Training Dummy
  about: Straw and sacking. It never moves and never strikes.
  glyph: d
  colour: "#d8c08a"
  tree: inert
  oblivious: true
  sight: 0
  hearing: 0
  hp: 10000
  attack: 0
  grows: false
  xp: 0
  fixed: true

- kind: foe
  id: rat
  name: Rat
  about: Grain-fat and bold in company. It bolts when badly hurt.
  glyph: r
  colour: "#d0a080"
  tree: vermin
  hp: 70
  attack: 7
  speed: 6
  swingSeconds: 1.1
  xp: 10
  floors: [1]
  pack: [5, 7]
  drops: { item: heartleaf, chance: 0.08 }
  small: true

- kind: foe
  id: tusker
  tree: boar
  motivations: [dozes]
  name: Tusker
  about: A wild boar. It paws the ground and then gores everything in a line, so step aside.
  glyph: t
  colour: "#e09060"
  hp: 450
  attack: 20
  defence: 10
  speed: 5
  swingSeconds: 1.4
  arts: [gore]
  xp: 40
  floors: [1]
  pack: [2, 2]

- kind: art
  id: gore
  name: Gore
  shape: line
  range: 4
  telegraph: true
  windUp: 1.3
  power: 4
  push: 1
  cooldown: 7
