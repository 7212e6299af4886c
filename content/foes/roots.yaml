- kind: foe
  id: hound
  tree: pack-hunter
  motivations: [dozes]
  name: Pale Hound
  about: Hunts by ear. One snaps at the heel to break you, and the next knocks you flat.
  glyph: h
  colour: "#e0d8c8"
  sight: 5
  hearing: 7
  hp: 260
  attack: 19
  speed: 7.5
  swingSeconds: 1.1
  arts: [pounce, heel-snap]
  xp: 22
  floors: [1, 2]
  pack: [3, 4]
  small: true
- {
    kind: art,
    id: heel-snap,
    name: Heel Snap,
    shape: foe,
    power: 1.2,
    cooldown: 12,
    windUp: 0.5,
    statuses: { status: break, seconds: 3 },
  }
- {
    kind: art,
    id: pounce,
    name: Pounce,
    shape: foe,
    power: 1.6,
    cooldown: 14,
    windUp: 0.8,
    statuses: { status: topple, seconds: 1.5 },
  }

- kind: foe
  id: spitter
  name: Spitter
  about: A toad that keeps its distance and lobs poison where you stand.
  glyph: s
  colour: "#b4e05a"
  tree: spitter
  hp: 210
  attack: 17
  speed: 4
  reach: 5
  swingSeconds: 1.6
  arts: [bile]
  xp: 22
  floors: [1, 2]
  pack: [2, 3]
  packWith: [rat, rat, rat]
  drops: { item: bitterroot, chance: 0.2 }
  small: true
- kind: art
  id: bile
  name: Bile
  shape: circle
  range: 5
  radius: 1
  telegraph: true
  windUp: 1.3
  power: 2.5
  cooldown: 9
  statuses: { status: poison, seconds: 5, power: 0.4 }
  colour: "#b4e05a"

- kind: foe
  id: bat
  name: Razor Bat
  about: Darts in, cuts once and is gone. Arrows and flame catch it best.
  glyph: b
  colour: "#c0a0e8"
  tree: skirmisher
  hp: 120
  attack: 21
  speed: 7
  swingSeconds: 1.4
  xp: 14
  floors: [1, 2]
  weight: 7
  pack: [4, 6]

- kind: foe
  id: shellback
  motivations: [dozes]
  name: Shellback
  about: A beetle the size of a cart. Topple it before its stamp lands, or get clear.
  glyph: c
  colour: "#80b8d0"
  hp: 950
  attack: 32
  defence: 40
  speed: 4
  swingSeconds: 1.6
  arts: [stamp]
  xp: 55
  floors: [2]
  pack: [1, 2]
  packWith: [puffcap]
  drops: { item: ironbark, chance: 0.4 }
- {
    kind: art,
    id: stamp,
    name: Stamp,
    shape: circle,
    range: 0,
    radius: 2,
    telegraph: true,
    windUp: 1.5,
    power: 4,
    cooldown: 8,
  }

- kind: foe
  id: puffcap
  name: Puffcap
  about: A rooted fungus whose spores heal the beasts round it. Kill it first.
  glyph: p
  colour: "#f0a0c8"
  tree: rooted
  hp: 240
  attack: 15
  reach: 6
  swingSeconds: 2
  arts: [balm-spores]
  xp: 24
  floors: [2]
  weight: 6
  pack: [2, 2]
  packWith: [hound, hound, hound]
  drops: { item: heartleaf, chance: 0.5 }
  small: true
  resists: { fire: -0.5, poison: 1 }
  rules: { on: down, effects: { ground: spores } }
- {
    kind: art,
    id: balm-spores,
    name: Balm Spores,
    shape: party,
    range: 7,
    heal: 4,
    cooldown: 7,
    windUp: 1,
    colour: "#f0a0c8",
  }

- kind: foe
  id: root-mother
  name: The Root Mother
  about: What the ship's garden became, with three hundred years and nobody to prune it.
  colour: "#ff7ab0"
  tree: rooted
  boss: true
  sight: 9
  hearing: 8
  memorySeconds: 20
  hp: 20500
  attack: 40
  defence: 15
  speed: 1
  swingSeconds: 1.1
  arts: [overgrowth, bramble-burst, root-lance, thorn-sweep, seed-rain, pollen]
  xp: 250
  # Her rule: she heals through her taproot, which grows back.
  parts:
    - { foe: taproot, at: [0, -1], shields: true, regrows: 22, broken: &wound [{ damage: { share: 0.04 } }] }
    - { foe: buttress, at: [0, 1], shields: true, regrows: 18, broken: *wound }
    - { foe: petal, at: [1, 0], regrows: 24, broken: *wound }
    - { foe: creeper, at: [1, -1], phase: seeding, regrows: 20, broken: *wound }
    - { foe: seedhead, at: [1, 1], phase: enraged, regrows: 20, broken: *wound }
  phases:
    - id: seeding
      below: 0.66
      script:
        - say: The Root Mother drinks, and her pods split open. The weedkiller pipes fill.
        - say:
            {
              who: mira,
              orLeader: true,
              text: "The valves, by the north and south walls! Two of us can turn them on her!",
            }
        - set-flag: garden-is-drinking
        - spawn: { foe: puffcap, count: 2, at: pod }
    - id: enraged
      below: 0.33
      script:
        - say: She tears her roots out of the deck. The hounds come running.
        - spawn: { foe: hound, count: 3, at: pod }
    - {
        id: fury,
        below: 0,
        after: 240,
        script: { say: "The whole garden wakes at once. There is no holding her now." },
      }
  onDefeat:
    - say: The great flower folds. Far below, something that was listening goes quiet.
    - say: Behind her, a door that has not moved in three hundred years slides open.
    - open: lift-door
  resists: { fire: -0.25, poison: 0.5 }
- kind: art
  id: thorn-sweep
  name: Thorn Sweep
  shape: cone
  range: 3
  telegraph: true
  windUp: 1.3
  power: 1.8
  cooldown: 8
  push: 1
- {
    kind: art,
    id: root-lance,
    name: Root Lance,
    shape: line,
    range: 9,
    telegraph: true,
    windUp: 1.2,
    power: 2,
    cooldown: 13,
  }
- kind: art
  id: seed-rain
  name: Seed Rain
  shape: circle
  range: 9
  radius: 2
  telegraph: true
  windUp: 1.5
  power: 1.5
  cooldown: 12
  phase: seeding
  statuses: { status: slow, seconds: 3 }
  effects: { ground: { ground: brambles, radius: 1 } }
- {
    kind: art,
    id: bramble-burst,
    name: Bramble Burst,
    shape: circle,
    range: 0,
    radius: 3,
    telegraph: true,
    windUp: 1.8,
    power: 2.4,
    cooldown: 15,
    phase: enraged,
  }
# Each boss has one light attack that cannot be dodged, so that the healers have work even when the feet are good.
- kind: art
  id: pollen
  name: Pollen
  shape: circle
  range: 0
  radius: 7
  windUp: 0.6
  power: 0.45
  cooldown: 7
  phase: seeding
  statuses: { status: poison, seconds: 5, power: 0.07 }
  colour: "#f0a0c8"

# It ends a fight that has gone on too long.
- {
    kind: art,
    id: overgrowth,
    name: Overgrowth,
    shape: circle,
    range: 0,
    radius: 10,
    windUp: 0.6,
    cooldown: 3,
    phase: fury,
    effects: { damage: { share: 0.3 } },
  }
