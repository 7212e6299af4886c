- kind: foe
  id: cook
  name: The Cook
  about: It has had dinner ready for three hundred years, and you are late. It oils the floor, and then it lights it.
  class: android
  colour: "#ffb070"
  tree: rooted
  boss: true
  sight: 10
  hearing: 8
  memorySeconds: 30
  hp: 21000
  attack: 42
  defence: 25
  speed: 1
  swingSeconds: 1
  arts: [last-orders, rolling-boil, baste, cleaver, carving-line, seasoning]
  xp: 250
  # Its rule: it bastes the floor with oil and then flambés it, so burn the oil off early, or stand somewhere else.
  threats: flambe
  parts:
    - { foe: pot-lid, at: [-1, -1], shields: true, regrows: 26, broken: &wound [{ damage: { share: 0.04 } }] }
    - { foe: oven-door, at: [-1, 1], shields: true, regrows: 18, broken: *wound }
    - { foe: kettle, at: [1, 0], regrows: 24, broken: *wound }
    - { foe: tongs, at: [0, -1], phase: second-course, regrows: 22, broken: *wound }
    - { foe: serving-hatch, at: [0, 1], phase: enraged, regrows: 22, broken: *wound }
  phases:
    - id: second-course
      below: 0.66
      script:
        - say: You have not touched your soup. Waiters! And turn up the gas.
        - say: { who: kael, orLeader: true, text: "Three sprinkler chains, round the walls. Now they'll do some good!" }
        - spawn: { foe: android, count: 2, at: pass }
    - {
        id: enraged,
        below: 0.33,
        script: [{ say: Nobody leaves before pudding. }, { spawn: { foe: tea-urn, count: 2, at: pass } }],
      }
    - { id: fury, below: 0, after: 240, script: { say: The kitchen is closed. Everything left in it is stock. } }
  onDefeat:
    - say: Was it... the salt? You can tell me.
    - open: service-lift
  resists: { cold: -0.25 }

- {
    kind: foe,
    id: pot-lid,
    extends: fitting,
    name: Pot Lid,
    about: "It shields the Cook.",
    glyph: "╬",
    colour: "#a0c0e8",
    threats: simmering,
  }
- {
    kind: foe,
    id: oven-door,
    extends: fitting,
    name: Oven Door,
    about: "It shields the Cook, and it glows.",
    glyph: "▼",
    colour: "#d0a070",
    threats: preheating,
  }
- {
    kind: foe,
    id: kettle,
    extends: fitting,
    name: Kettle,
    about: "It is about to sing.",
    glyph: "♫",
    colour: "#e8b0f0",
    threats: whistling,
  }
- {
    kind: foe,
    id: tongs,
    extends: fitting,
    name: Tongs,
    about: "For anything that tries to leave the plate.",
    glyph: "¥",
    colour: "#90e080",
    threats: plating-up,
  }
- {
    kind: foe,
    id: serving-hatch,
    extends: fitting,
    name: Serving Hatch,
    about: "Orders keep coming out of it.",
    glyph: "☼",
    colour: "#ffd080",
    threats: serving,
  }

- kind: threat
  id: flambe
  name: Lighting a match
  about: It will set fire to the floor under everyone, and to any oil that they stand near.
  calls: ["It's got a match!", "Out of the oil, or put that match out!"]
  seconds: 7
  after: 10
  rest: 14
  range: 16
  conduct: fights
  damageTaken: 1
  answers: [cold, interrupt]
  ignored: { damage: { power: 1, element: fire }, to: foes, within: 14 }
- { kind: threat, id: simmering, extends: barring, name: Simmering }
- { kind: threat, id: preheating, extends: barring, name: Preheating, after: 7, answers: [cold, move, shock] }
- {
    kind: threat,
    id: whistling,
    extends: shedding,
    name: Whistling,
    calls: ["Somebody get the kettle!", "It's boiling over!"],
  }
- { kind: threat, id: plating-up, extends: reeling-in, name: Plating up }
- { kind: threat, id: serving, extends: seeding, name: Serving, ignored: { summon: { foe: tea-urn, seconds: 40 } } }

- { kind: art, id: cleaver, extends: baton-sweep, name: Cleaver }
- { kind: art, id: carving-line, extends: root-lance, name: Carving Line, range: 12 }
- {
    kind: art,
    id: baste,
    name: Baste,
    shape: circle,
    range: 10,
    radius: 2,
    telegraph: true,
    windUp: 1.4,
    power: 1.1,
    cooldown: 9,
    colour: "#c8a0e0",
    effects: { ground: oil },
  }
- { kind: art, id: rolling-boil, extends: purge, name: Rolling Boil }
- { kind: art, id: seasoning, extends: pollen, name: Seasoning, radius: 8, power: 0.55, phase: second-course }
- { kind: art, id: last-orders, extends: closing-time, name: Last Orders }
