# A dash and a counter-attack for Kael, and a scroll for anyone.
- kind: body
  id: kael
  arts: [lunge, en-garde, hamstring, backslash]

- kind: art
  id: lunge
  name: Lunge
  shape: foe
  range: 6
  effects: [{ dash: 5 }, { damage: 2 }]

- kind: art
  id: en-garde
  name: En Garde
  shape: self
  cooldown: 15
  effects: { status: { status: on-guard, seconds: 6 } }

- kind: status
  id: on-guard
  name: On Guard
  harmful: false
  rules: { on: struck, to: other, effects: { damage: 1 } }

- kind: item
  id: scroll-of-storms
  name: Scroll of Storms
  about: Lightning, and then rain.
  type: scroll
  floors: [1, 2, 4]
  effects:
    - { damage: { power: 3, element: shock }, within: 4 }
    - ground: { ground: puddle, radius: 2 }
