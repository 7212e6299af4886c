- kind: foe
  id: alien
  name: The Stowaway
  about: It was never on the manifest. You cannot beat it here. Hide from it, or burn it.
  class: alien
  tree: alien
  hunts: [human]
  dreadful: true
  glyph: x
  colour: "#b890ff"
  sight: 9
  hearing: 9
  memorySeconds: 10
  hp: 9000
  attack: 72
  defence: 150
  speed: 8
  swingSeconds: 1.1
  arts: [inner-jaw, tail-lash]
  xp: 600

- { kind: art, id: inner-jaw, name: Inner Jaw, shape: foe, power: 2.2, windUp: 0.4, cooldown: 7 }
- {
    kind: art,
    id: tail-lash,
    name: Tail Lash,
    shape: circle,
    range: 0,
    telegraph: true,
    windUp: 1.1,
    power: 1.5,
    cooldown: 12,
  }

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
  blast: true
  fire: 1
  statuses: { status: burn, seconds: 4, power: 0.3 }
  colour: "#ff8a3a"
  effects: { ground: { ground: fire, radius: 1 } }

- kind: item
  id: firebomb
  name: Firebomb
  about: A flask of lamp oil and a rag. One is enough to send the thing in the vents away.
  type: throwable
  art: firebomb
  noise: 6
  floors: [4, 5, 6, 7, 8]
