- kind: foe
  id: alien
  name: The Stowaway
  about: It was never on the manifest. You cannot beat it here. Hide from it, or burn it.
  class: alien
  tree: rooted
  hunts: [human]
  glyph: x
  colour: "#b890ff"
  sight: 9
  hearing: 9
  memorySeconds: 10
  hp: 9000
  attack: 45
  defence: 60
  speed: 8
  swingSeconds: 1.3
  xp: 600
