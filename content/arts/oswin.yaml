- kind: art
  id: quickstep
  name: Quickstep
  about: Hastens the whole party.
  shape: party
  cooldown: 22
  statuses: { status: haste, seconds: 10 }
  colour: "#ffe9a0"

- kind: art
  id: sour-note
  name: Sour Note
  about: Dazes a toppled foe, and shatters glass.
  shape: foe
  range: 5
  power: 1.8
  cooldown: 14
  statuses: { status: daze, seconds: 3 }
  colour: "#d8a8ff"
  effects: { blast: true }

- kind: art
  id: dirge
  name: Dirge
  about: A cold song that weakens a group, and freezes water.
  shape: circle
  range: 5
  radius: 2
  cooldown: 16
  statuses: { status: weaken, seconds: 7 }
  colour: "#c0a0d8"
  power: 1
  element: cold

- kind: art
  id: descant
  name: Descant
  about: Shields one ally.
  shape: ally
  range: 8
  cooldown: 12
  statuses: { status: shield, seconds: 10, power: 3.5 }
  colour: "#8fd0ff"

- kind: art
  id: war-song
  name: War Song
  about: The whole party hits harder for a long while.
  shape: party
  cooldown: 26
  statuses: { status: might, seconds: 12 }
  colour: "#ffb070"

- kind: art
  id: lullaby
  name: Lullaby
  about: Slows a group of foes, and glazes the floor with ice.
  shape: circle
  range: 5
  radius: 2
  power: 1.2
  cooldown: 14
  statuses: { status: slow, seconds: 6 }
  colour: "#9aa8d8"
  effects: { ground: ice }
