- kind: foe
  id: sump-king
  name: The Sump King
  about: The toad that ate the other toads. It floods the room, and mends while it sits in water.
  colour: "#90e0a0"
  tree: rooted
  boss: true
  sight: 9
  hearing: 8
  memorySeconds: 20
  hp: 17500
  attack: 40
  defence: 15
  speed: 1
  swingSeconds: 1.1
  arts: [high-water, belly-flop, tongue-lash, bile-rain, spring-tide, croup]
  xp: 250
  # Its rule: it floods its own cell, and heals there until the water is frozen or boiled away.
  rules: { on: second, when: { on-ground: puddle }, effects: { heal: { share: 0.001 } } }
  parts:
    - { foe: wart, at: [0, -1], shields: true, regrows: 22, broken: &wound [{ damage: { share: 0.04 } }] }
    - { foe: haunch, at: [0, 1], shields: true, regrows: 18, broken: *wound }
    - { foe: throat-sac, at: [1, 0], regrows: 24, broken: *wound }
    - { foe: tongue, at: [1, -1], phase: swollen, regrows: 20, broken: *wound }
    - { foe: spawn-raft, at: [1, 1], phase: enraged, regrows: 20, broken: *wound }
  phases:
    - id: swollen
      below: 0.66
      script:
        - say: The Sump King swells, and the water rises with it. The two drain wheels creak.
        - say: { who: mira, orLeader: true, text: "The wheels, north and south! Two of us can pull the plug on it!" }
        - spawn: { foe: spitter, count: 2, at: bank }
    - {
        id: enraged,
        below: 0.33,
        script: [{ say: It calls its court out of the mud. }, { spawn: { foe: spitter, count: 3, at: bank } }],
      }
    - { id: fury, below: 0, after: 240, script: { say: The water is at your chins. } }
  onDefeat:
    - say: It lets out three hundred years of breath, and goes down like a tent.
    - say: The water drains away, and there is a door where it was deepest.
    - open: sluice-door
  resists: { shock: -0.25, fire: 0.25 }

- {
    kind: foe,
    id: wart,
    extends: limb,
    name: Great Wart,
    about: "It shields the King.",
    glyph: "●",
    colour: "#a0c0e8",
    threats: crusting,
  }
- {
    kind: foe,
    id: haunch,
    extends: limb,
    name: Haunch,
    about: "It shields the King, and it kicks.",
    glyph: "▼",
    colour: "#d8b080",
    threats: crouching,
  }
- {
    kind: foe,
    id: throat-sac,
    extends: limb,
    name: Throat Sac,
    about: "It is filling.",
    glyph: "Ö",
    colour: "#e8b0f0",
    threats: croaking,
  }
- {
    kind: foe,
    id: tongue,
    extends: limb,
    name: Tongue,
    about: "It is longer than the room.",
    glyph: "§",
    colour: "#f090a8",
    threats: licking,
  }
- {
    kind: foe,
    id: spawn-raft,
    extends: limb,
    name: Spawn Raft,
    about: "Every dot has a tail.",
    glyph: "☼",
    colour: "#ffd080",
    threats: hatching-out,
  }

- {
    kind: threat,
    id: crusting,
    extends: drinking,
    name: Sweating,
    about: "The King heals while it sweats, and then it bursts over everyone.",
    calls: ["That wart is mending it!", "Lance the wart!"],
    answers: [fire, interrupt, cold, shock],
  }
- {
    kind: threat,
    id: crouching,
    extends: knotting,
    name: Crouching,
    about: It will kick everyone near it.,
    calls: ["Mind the back leg!", "Get round the leg!"],
    answers: [behind, move, root],
  }
- {
    kind: threat,
    id: croaking,
    extends: shedding,
    name: Croaking,
    calls: ["It's going to croak, and not the good way!", "Pop that throat!"],
  }
- { kind: threat, id: licking, extends: reeling-in, name: Swallowing }
- {
    kind: threat,
    id: hatching-out,
    extends: seeding,
    name: Hatching,
    ignored: { summon: { foe: spitter, count: 2, seconds: 40 } },
  }

- { kind: art, id: tongue-lash, extends: root-lance, name: Tongue Lash, effects: { pull: 3 } }
- { kind: art, id: belly-flop, extends: bramble-burst, name: Belly Flop, effects: { push: 2 } }
- {
    kind: art,
    id: bile-rain,
    extends: seed-rain,
    name: Bile Rain,
    phase: swollen,
    effects: { ground: { ground: acid, radius: 1 } },
  }
- {
    kind: art,
    id: spring-tide,
    extends: thorn-sweep,
    name: Spring Tide,
    cooldown: 10,
    push: 2,
    colour: "#80c8ff",
    effects: [{ ground: puddle }, { ground: { ground: puddle, radius: 1 }, to: self }],
  }
- { kind: art, id: croup, extends: pollen, name: Croup, phase: swollen }
- { kind: art, id: high-water, extends: overgrowth, name: High Water }
