- kind: foe
  id: scavenger
  name: Scavenger
  about: Came down for copper and stayed for the company. Warns once, and then shoots from cover.
  class: human
  glyph: s
  colour: "#e0b878"
  tree: spitter
  sight: 9
  hearing: 5
  seesLight: 6
  memorySeconds: 12
  hp: 230
  attack: 15
  speed: 6
  reach: 8
  swingSeconds: 1
  xp: 26
  floors: [4, 5]
  weight: 20
  pack: [3, 5]
