- kind: foe
  id: conductor
  name: The Conductor
  about: It will not let the tune go on until the first four notes are perfect. It calls for solos from the back row, and hurries its players.
  class: android
  colour: "#f0d8a0"
  tree: rooted
  boss: true
  sight: 10
  hearing: 12
  memorySeconds: 60
  hp: 35000
  attack: 60
  defence: 30
  speed: 1
  swingSeconds: 1
  arts: [finale, crescendo, downbeat, glissando, staccato, drone-note]
  xp: 150
  # Its rule: it calls for a solo from whoever stands farthest back, and only you can play it. It hurries its own players too.
  threats: [solo, { threat: accelerando, phase: second-movement }]
  parts:
    - {
        foe: music-stand,
        at: [0, -1],
        shields: true,
        regrows: 22,
        broken: &wound [{ damage: { share: 0.06 } }, { status: { status: exposed, seconds: 6 } }],
      }
    - { foe: great-pipe, at: [1, 0], regrows: 24, broken: *wound }
    - { foe: baton, at: [1, -1], phase: second-movement, regrows: 22, broken: *wound }
    - { foe: choir-stall, at: [1, 1], phase: third-movement, regrows: 24, broken: *wound }
    - { foe: music-stand, at: [0, 1], shields: true, regrows: 12, broken: *wound }
  phases:
    - {
        id: second-movement,
        below: 0.8,
        script: [{ say: "No, no, no. From the top. Choir!" }, { spawn: { foe: android-chorister, at: stalls } }],
      }
    - id: third-movement
      below: 0.55
      script:
        - say: Full organ. Open the bellows, and let us see who is still standing.
        - say: { who: oswin, orLeader: true, text: "Three stops, round the wall! Pull them all out at once!" }
        - spawn: { foe: android-usher, at: stalls }
    - {
        id: enraged,
        below: 0.25,
        script: [{ say: Presto! Prestissimo! }, { spawn: { foe: android-chorister, count: 2, at: stalls } }],
      }
    - { id: fury, below: 0, after: 240, script: { say: We have overrun. Lower the curtain on them. } }
  onDefeat:
    - afflict: { foe: android-chorister, within: 60, damage: 1 }
    - afflict: { foe: android-usher, within: 60, damage: 1 }
    - say: Oh. That was... good enough, was it not? It was always good enough.
    - say: Four notes ring out, and the ship waits.
    - open: console-rail
    - set-flag: bells-are-free

- { kind: foe, id: instrument, extends: fitting, name: Instrument, hp: 3200, attack: 28 }
- {
    kind: foe,
    id: music-stand,
    extends: instrument,
    name: Music Stand,
    about: "It shields the Conductor.",
    glyph: "▼",
    colour: "#a0c0e8",
    threats: turning-the-page,
  }
- {
    kind: foe,
    id: great-pipe,
    extends: instrument,
    name: Great Pipe,
    about: "Sixty-four feet of B flat.",
    glyph: "♫",
    colour: "#e8b0f0",
    threats: sounding,
  }
- {
    kind: foe,
    id: baton,
    extends: instrument,
    name: Baton,
    about: "It points at one player at a time.",
    glyph: "¥",
    colour: "#ff9090",
    threats: pointing,
  }
- {
    kind: foe,
    id: choir-stall,
    extends: instrument,
    name: Choir Stall,
    about: "There are always more of them.",
    glyph: "☼",
    colour: "#ffd080",
    threats: filing-in,
  }

- kind: threat
  id: solo
  name: Calling a solo
  about: It will pick them apart, unless you take them over and play it yourself.
  calls: ["It wants a solo from {victim}!", "{victim} can't read music! Take over!"]
  seconds: 6
  after: 5
  rest: 8
  range: 16
  victim: farthest
  conduct: fights
  damageTaken: 1
  answers: [take-over]
  ignored: { damage: 4, to: other }
  answered: { status: { status: might, seconds: 8 }, to: other }
- kind: threat
  id: accelerando
  name: Quickening
  about: It and all its players will be faster and stronger.
  calls: ["It's speeding up!", "Break its beat!"]
  seconds: 7
  rest: 12
  range: 16
  damageTaken: 1
  answers: [root, cold, interrupt]
  ignored:
    [{ status: { status: haste, seconds: 14 }, to: party }, { status: { status: might, seconds: 14 }, to: party }]
- {
    kind: threat,
    id: turning-the-page,
    extends: barring,
    name: Turning the page,
    after: 6,
    answers: [behind, move, fire],
  }
- {
    kind: threat,
    id: sounding,
    extends: shedding,
    name: Sounding,
    calls: ["The big pipe! Stop it up!", "I can feel that one in my knees!"],
  }
- { kind: threat, id: pointing, extends: cancelling, name: Pointing }
- {
    kind: threat,
    id: filing-in,
    extends: seeding,
    name: Filing in,
    range: 16,
    ignored: { summon: { foe: android, count: 2, seconds: 40 } },
  }

- { kind: art, id: downbeat, extends: rake, name: Downbeat }
- { kind: art, id: glissando, extends: long-lunge, name: Glissando, phase: second-movement, effects: { push: 2 } }
- { kind: art, id: staccato, extends: lockdown, name: Staccato, phase: third-movement, effects: [] }
- { kind: art, id: crescendo, extends: shriek, name: Crescendo }
- {
    kind: art,
    id: drone-note,
    extends: venom-mist,
    name: Drone Note,
    phase: second-movement,
    power: 0.7,
    statuses: [],
    colour: "#f0d8a0",
  }
- { kind: art, id: finale, extends: death-knell, name: Finale }
