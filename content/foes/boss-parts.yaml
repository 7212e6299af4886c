# The other cells of the three bosses. Answering a part's threat breaks it.

- {
    kind: foe,
    id: limb,
    name: Limb,
    tree: rooted,
    fixed: true,
    sight: 12,
    hearing: 8,
    memorySeconds: 60,
    speed: 1,
    swingSeconds: 2.5,
    hp: 1800,
    attack: 18,
    xp: 0,
  }

# The Root Mother

- {
    kind: foe,
    id: taproot,
    extends: limb,
    name: Taproot,
    about: "It shields her, and she drinks through it.",
    glyph: "¥",
    colour: "#d8b080",
    threats: drinking,
  }
- {
    kind: foe,
    id: buttress,
    extends: limb,
    name: Buttress Root,
    about: It shields her.,
    glyph: "▼",
    colour: "#a0c0e8",
    threats: knotting,
  }
- {
    kind: foe,
    id: petal,
    extends: limb,
    name: Great Petal,
    about: It shakes out pollen.,
    glyph: "✿",
    colour: "#e8b0f0",
    threats: shedding,
  }
- {
    kind: foe,
    id: creeper,
    extends: limb,
    name: Creeper,
    about: It feeds her.,
    glyph: "§",
    colour: "#90e080",
    threats: reeling-in,
  }
- {
    kind: foe,
    id: seedhead,
    extends: limb,
    name: Seedhead,
    about: Every seed has legs.,
    glyph: "☼",
    colour: "#ffd080",
    threats: seeding,
  }

- kind: threat
  id: drinking
  extends: mending
  name: Drinking
  about: She heals while it drinks, and then roots burst up under everyone.
  calls: ["She's drinking! Cut the root!", "It's the roots that keep her standing!"]
  after: 4
  range: 14
  answers: [fire, poison, interrupt, cold]
  pulse: { heal: { share: 0.002 }, to: party }
  ignored: [{ damage: 1.2, to: foes, within: 14 }, { status: { status: might, seconds: 6 }, to: party }]
  answered: &snaps { damage: { share: 1 } }

- {
    kind: threat,
    id: knotting,
    extends: shield,
    name: Knotting,
    about: It will whip round at everyone near her.,
    calls: ["That root is winding itself up!", "Get round the big root!"],
    covers: 0,
    range: 14,
    after: 5,
    answers: [behind, move, fire],
    answered: [*snaps],
  }
- {
    kind: threat,
    id: shedding,
    extends: chant,
    name: Shedding pollen,
    calls: ["Cover your mouths!", "The big petal! Stop it!"],
    after: 6,
    range: 14,
    answered: [*snaps],
  }
- {
    kind: threat,
    id: reeling-in,
    extends: seize,
    name: Reeling in,
    conduct: stands,
    range: 12,
    after: 4,
    answered: [*snaps],
  }
- {
    kind: threat,
    id: seeding,
    extends: brood,
    name: Seeding,
    range: 14,
    rest: 8,
    ignored: { summon: { foe: puffball, count: 1, seconds: 40 } },
  }

# The Purser

- {
    kind: foe,
    id: fitting,
    extends: limb,
    name: Fitting,
    class: android,
    hp: 2600,
    attack: 24,
    resists: { shock: -0.5 },
  }
- {
    kind: foe,
    id: turnstile,
    extends: fitting,
    name: Turnstile,
    about: It shields the Purser.,
    glyph: "╬",
    colour: "#a0c0e8",
    threats: barring,
  }
- {
    kind: foe,
    id: tannoy,
    extends: fitting,
    name: Tannoy,
    about: It reads out the conditions of carriage.,
    glyph: "♫",
    colour: "#e8b0f0",
    threats: small-print,
  }
- {
    kind: foe,
    id: baggage-claw,
    extends: fitting,
    name: Baggage Claw,
    about: For unattended items.,
    glyph: "¥",
    colour: "#90e080",
    threats: impounding,
  }
- {
    kind: foe,
    id: rubber-stamp,
    extends: fitting,
    name: Rubber Stamp,
    about: It says CANCELLED.,
    glyph: "╨",
    colour: "#ff9090",
    threats: cancelling,
  }

- kind: threat
  id: audit
  name: Auditing
  about: It will fine whoever is in charge. Be someone else by then.
  calls: ["It wants whoever's in charge. Not me!", "{victim}, hand over! Quick!"]
  seconds: 6
  after: 5
  rest: 9
  range: 16
  victim: driven
  conduct: fights
  damageTaken: 1
  answers: [switch]
  ignored: { damage: 4, to: other }

- {
    kind: threat,
    id: barring,
    extends: shield,
    name: Barring the way,
    covers: 0,
    range: 14,
    after: 4,
    answers: [behind, move, shock],
    answered: [*snaps],
  }
- {
    kind: threat,
    id: small-print,
    extends: shedding,
    name: Reading the terms,
    calls: ["Not the small print!", "Somebody break that speaker!"],
  }
- { kind: threat, id: impounding, extends: reeling-in, name: Impounding }
- { kind: threat, id: cancelling, extends: dead-aim, name: Cancelling, after: 4, answered: [*snaps] }

# The Stowaway

- { kind: foe, id: growth, extends: limb, name: Limb, class: alien, hp: 3200, attack: 28, resists: { poison: 1 } }
- {
    kind: foe,
    id: crest,
    extends: growth,
    name: Crest,
    about: It shields the head.,
    glyph: "▼",
    colour: "#a0c0e8",
    threats: hardening,
  }
- {
    kind: foe,
    id: throat,
    extends: growth,
    name: Throat,
    about: It has learned the four notes.,
    glyph: "♫",
    colour: "#e8b0f0",
    threats: keening,
  }
- {
    kind: foe,
    id: long-arm,
    extends: growth,
    name: Long Arm,
    about: It has more elbows than it needs.,
    glyph: "¥",
    colour: "#90e080",
    threats: gathering,
  }
- {
    kind: foe,
    id: egg-sac,
    extends: growth,
    name: Egg Sac,
    about: It is moving.,
    glyph: "☼",
    colour: "#ffd080",
    threats: laying,
  }

- kind: threat
  id: stalk
  name: Coiling
  about: It will leap on whoever has strayed farthest.
  calls: ["It's looking at {victim}!", "{victim}, it's coming for you!"]
  seconds: 6
  after: 8
  rest: 12
  range: 16
  victim: farthest
  damageTaken: 1
  answers: [rescue, root, fire]
  ignored: [{ blink: 12, to: other }, { damage: 2.6, to: other }]
  answered: { status: { status: exposed, seconds: 3 } }

- { kind: threat, id: hardening, extends: barring, name: Hardening, answers: [behind, cold, fire], after: 6 }
- {
    kind: threat,
    id: keening,
    extends: shedding,
    name: Keening,
    calls: ["Those four notes again!", "The throat! Before it finishes!"],
  }
- { kind: threat, id: gathering, extends: reeling-in, name: Gathering }
- { kind: threat, id: laying, extends: spawning, name: Laying, range: 16, rest: 8 }
