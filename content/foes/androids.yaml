- kind: foe
  id: android
  name: Steward
  about: One of the ship's androids. It never runs, asks you to leave before it makes you, and keeps to its own section.
  class: android
  glyph: a
  colour: "#c8e0f0"
  tree: android
  alertness: alert
  sight: 8
  hearing: 4
  memorySeconds: 60
  aggravation: 7
  territory: 8
  warnings:
    - This section is closed to passengers.
    - I must ask you to step back.
    - You are becoming a hazard. Hazards are removed.
  shouts:
    attacking: ["Assistance, please. A passenger is unwell.", "Please hold still. This will not take long."]
    lost-sense: ["Hiding is not permitted in this section.", "I have all day. I have every day."]
    retreating: ["That is unsporting. I shall wait over here."]
    suspicious-warning: ["Something is out of place.", "That was not on the schedule."]
    alien-sighted: ["Animals must be kept in the hold."]
  hp: 810
  attack: 33
  defence: 25
  speed: 3.5
  swingSeconds: 1.4
  arts: [firm-hand]
  xp: 20
  floors: [4, 5]
  weight: 10
  pack: [2, 3]
  resists: { shock: -0.5, poison: 0.5 }
- kind: art
  id: firm-hand
  name: Firm Hand
  shape: foe
  power: 1.5
  cooldown: 11
  windUp: 0.7
  statuses: { status: slow, seconds: 3 }

- kind: foe
  id: android-derelict
  extends: android
  name: Derelict
  about: It lay so still that you took it for wreckage. It gives no warnings.
  glyph: d
  colour: "#b09890"
  playsDead: true
  aggravation: 2
  warnings: []
  shouts:
    attacking: ["Th-thank you for w-waiting.", "I was only r-resting."]
  hp: 620
  attack: 37
  arts: [ankle-grip]
  weight: 6
  pack: [3, 3]
- kind: art
  id: ankle-grip
  name: Ankle Grip
  shape: circle
  range: 0
  radius: 1
  telegraph: true
  windUp: 1.1
  power: 2
  cooldown: 10
  statuses: { status: slow, seconds: 4 }

- kind: foe
  id: android-porter
  extends: android
  name: Porter
  about: Built to shift cargo, and it has decided that you are some. Keep out from in front of it.
  glyph: p
  colour: "#f0c860"
  warnings: ["Mind your backs, please.", "Unattended baggage will be destroyed."]
  hp: 1500
  attack: 37
  defence: 40
  speed: 3
  swingSeconds: 1.8
  arts: [clear-the-aisle]
  xp: 36
  weight: 5
  pack: [1, 1]
  packWith: [android, android-orderly]
- kind: art
  id: clear-the-aisle
  name: Clear the Aisle
  shape: cone
  range: 3
  telegraph: true
  windUp: 1.4
  power: 2.8
  cooldown: 8
  push: 3

- kind: foe
  id: android-orderly
  extends: android
  name: Orderly
  about: Stands behind the others, mends them and darts you with sedative. Deal with it first.
  glyph: o
  colour: "#90e8c0"
  warnings: ["Visiting hours are over.", "You look tired. Let me help you lie down."]
  hp: 490
  attack: 18
  defence: 10
  reach: 5
  swingSeconds: 1.5
  arts: [running-repairs, sedative]
  xp: 18
  weight: 4
  pack: [1, 1]
  packWith: [android, android]
- { kind: art, id: running-repairs, name: Running Repairs, shape: party, range: 6, heal: 5, windUp: 1, cooldown: 8 }
- kind: art
  id: sedative
  name: Sedative
  shape: foe
  range: 5
  power: 1
  windUp: 0.6
  cooldown: 9
  statuses: { status: weaken, seconds: 5 }

- kind: foe
  id: android-marshal
  extends: android
  name: Marshal
  about: Ship's security. It warns once, and its beam goes through everyone in a line.
  glyph: m
  colour: "#80a8ff"
  warnings: ["Halt. There will be no second notice."]
  territory: 11
  hp: 1000
  attack: 32
  defence: 35
  arts: [compliance-beam, firm-hand]
  xp: 22
  floors: [7, 8]
  pack: [2, 2]
  packWith: [android-porter, android-orderly]
- kind: art
  id: compliance-beam
  name: Compliance Beam
  shape: line
  range: 8
  telegraph: true
  windUp: 1.3
  power: 2.6
  cooldown: 10
