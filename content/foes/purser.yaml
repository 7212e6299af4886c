- kind: foe
  id: purser
  name: The Purser
  about: It has kept the ship's accounts for three hundred years, and you are not in them.
  class: android
  colour: "#9fe8ff"
  tree: rooted
  boss: true
  sight: 10
  hearing: 8
  memorySeconds: 30
  hp: 20500
  attack: 42
  defence: 25
  speed: 1
  swingSeconds: 1
  arts: [closing-time, purge, audit-beam, baton-sweep, lockdown, surcharge]
  xp: 250
  # Its rule: it fines whoever is in charge, so nobody may be in charge for long.
  threats: audit
  parts:
    - { foe: turnstile, at: [-1, -1], shields: true, regrows: 26, broken: &wound [{ damage: { share: 0.04 } }] }
    - { foe: turnstile, at: [-1, 1], shields: true, regrows: 16, broken: *wound }
    - { foe: tannoy, at: [1, 0], regrows: 24, broken: *wound }
    - { foe: baggage-claw, at: [0, -1], phase: all-hands, regrows: 22, broken: *wound }
    - { foe: rubber-stamp, at: [0, 1], phase: enraged, regrows: 22, broken: *wound }
  phases:
    - id: all-hands
      below: 0.66
      script:
        - say: Your objection has been noted. Full power. Stewards, keep the passengers away from the breakers.
        - set-flag: bridge-on-full-power
        - spawn: { foe: android, count: 2, at: muster }
    - id: enraged
      below: 0.33
      script:
        - say: This deck is now closed. Thank you for travelling with us.
        - spawn: { foe: android, count: 2, at: muster }
    - { id: fury, below: 0, after: 240, script: { say: "The desk is now closed. The air will be switched off." } }
  onDefeat:
    - say: I did not wake it. I only kept the doors shut. Do shut them... behind you.
    - open: core-hatch
- {
    kind: art,
    id: baton-sweep,
    name: Baton Sweep,
    shape: cone,
    range: 3,
    telegraph: true,
    windUp: 1.3,
    power: 1.7,
    cooldown: 8,
    push: 2,
  }
- kind: art
  id: audit-beam
  name: Audit Beam
  shape: line
  range: 12
  telegraph: true
  windUp: 1.3
  power: 1.9
  cooldown: 11
  element: shock
- kind: art
  id: lockdown
  name: Lockdown
  shape: circle
  range: 10
  radius: 2
  telegraph: true
  windUp: 1.5
  power: 1.4
  cooldown: 12
  phase: all-hands
  statuses: { status: slow, seconds: 4 }
  effects: { ground: ice }
- {
    kind: art,
    id: purge,
    name: Purge,
    shape: circle,
    range: 0,
    radius: 4,
    telegraph: true,
    windUp: 2.2,
    power: 2.3,
    cooldown: 16,
    phase: enraged,
  }
- kind: art
  id: surcharge
  name: Surcharge
  shape: circle
  range: 0
  radius: 8
  windUp: 0.6
  power: 0.55
  cooldown: 7
  phase: all-hands
  statuses: { status: burn, seconds: 5, power: 0.07 }
  colour: "#9fe8ff"

# It ends a fight that has gone on too long.
- {
    kind: art,
    id: closing-time,
    name: Closing Time,
    shape: circle,
    range: 0,
    radius: 10,
    windUp: 0.6,
    cooldown: 3,
    phase: fury,
    effects: { damage: { share: 0.3 } },
  }
