- kind: foe
  id: alien
  name: The Stowaway
  about: It was never on the manifest. You cannot beat it here. Hide from it, or burn it.
  class: alien
  tree: alien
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

- kind: foe
  id: whelp
  name: Whelp
  about: The Stowaway's young. It can be killed, if it stays out of the vents for long enough.
  class: alien
  tree: alien
  hunts: [human]
  glyph: w
  colour: "#d0b0ff"
  hearing: 5
  memorySeconds: 8
  hp: 420
  attack: 14
  defence: 20
  speed: 8
  xp: 60

- kind: art
  id: firebomb
  name: Firebomb
  shape: circle
  range: 9
  radius: 2
  power: 1.5
  fire: 1
  statuses: { status: burn, seconds: 4, power: 0.3 }
  colour: "#ff8a3a"

- kind: item
  id: firebomb
  name: Firebomb
  about: A flask of lamp oil and a rag. One is enough to send the thing in the vents away.
  type: throwable
  art: firebomb
  noise: 6
  floors: [4, 5, 6, 7, 8]
