- kind: status
  id: dusty
  name: Dusty
  about: Coated in the dust of ages.
  colour: "#b0a080"
  harmful: true
  combo: 1
  disables: false
  blocksSwitch: true
  damageTaken: 1.2
  damageDealt: 0.9
  speed: 0.8
  pulse: damage
  absorbs: false
- { kind: status, id: buried, name: Buried, combo: 2, after: dusty, disables: true }
- { kind: status, id: varnished, name: Varnished, harmful: false, absorbs: true }

- kind: art
  id: dust-cloud
  name: Dust Cloud
  about: A rug, well beaten.
  shape: circle
  range: 4
  radius: 2
  cooldown: 6
  windUp: 0.5
  telegraph: true
  power: 1.5
  from: back
  bonus: 2
  statuses: [{ status: dusty, seconds: 3, power: 0.1 }]
  taunt: 1
  shedAggro: 0.1
  push: 1
  blast: true
  fire: 0.2
  colour: orange
- { kind: art, id: restore, name: Restore, shape: ally, range: 6, heal: 2, cures: true }
- { kind: art, id: topple-case, name: Topple Case, shape: line, range: 3, power: 1, statuses: buried, phase: cracked }
- { kind: art, id: sweep, name: Sweep, shape: cone, range: 2, power: 1 }
- { kind: art, id: rap, name: Rap, shape: foe, power: 2 }
- { kind: art, id: varnish, name: Varnish, shape: self, statuses: { status: varnished, power: 2 } }
- { kind: art, id: tea, name: Tea, shape: party, heal: 1 }

- kind: body
  id: curator
  hp: 400
  attack: 30
  defence: 20
  grows: true
  speed: 7
  reach: 1
  swingSeconds: 0.8
  fire: false
  arts: [{ art: dust-cloud, level: 1 }, rap, sweep, varnish]
  abilities: []
- { kind: body, id: restorer, extends: curator, reach: 4, arts: [restore, tea] }

- kind: preset
  id: docent
  team: party
  config: { followDistance: 2, followOffset: [0, 1] }
  battle:
    range: 3
    sideWeight: 10
    spreadWeight: 1
    dangerWeight: 8
    damageWeight: 1.1
    healWeight: 1.2
    supportWeight: 0.9
    healBelow: 0.5
    reactionSeconds: 0.3

- kind: member
  id: ada
  name: Ada
  role: attacker
  about: She keeps the keys.
  portrait: ["  (o o)", "   \\-/"]
  colour: cyan
  body: curator
  controller: docent
  greeting: [Mind the rope.]
  barks:
    opening: [No running!]
    allyDown: ["{name} is down!"]
    reviving: ["Up, {name}."]
    hurt: [Ow.]
    shutOut: [Excuse me.]
    lost: [Which wing is this?]
    victory: [Catalogued.]
    idle: [Do not touch.]
  floors: [1]
  weight: 5
- { kind: member, id: ben, extends: ada, name: Ben, role: healer, body: restorer }
- { kind: member, id: cleo, extends: ada, name: Cleo, role: defender }
- { kind: member, id: dov, extends: ada, name: Dov, role: buffer }
- { kind: member, id: eda, extends: ada, name: Eda }

- kind: wanderer
  id: tourist
  role: attacker
  about: Here for the day.
  portrait: ["  [o o]"]
  colour: yellow
  body: curator
  controller: docent
  greeting: [Is this the way out?]
  barks:
    opening: [Look at that!]
    allyDown: [Oh dear.]
    reviving: [Take my arm.]
    hurt: [My hat!]
    shutOut: [I can't see.]
    lost: [Where is the guide?]
    victory: [Marvellous.]
    idle: [My feet.]
  floors: [1]
  weight: 5
  names: [Fay, Gus, Hal, Ivy, Jo, Kit]

- kind: foe
  id: mummy
  name: Mummy
  about: It has left its case.
  glyph: M
  colour: "#d0c090"
  class: beast
  sight: 6
  hearing: 3
  seesLight: 4
  alertness: aggressive
  motivations: [prowl]
  alliance: exhibits
  hunts: [vermin]
  memorySeconds: 5
  distances: { melee: 1, near: 3, medium: 7, far: 12 }
  callbacks: { groan: [{ say: Mmmh. }] }
  shouts: { attacking: [Mmmh!] }
  warnings: [Mm.]
  aggravation: 4
  territory: 9
  usesCover: false
  gun: { magazine: 3, reloadSeconds: 1, burstSeconds: 0.3 }
  oblivious: false
  hp: 60
  attack: 3
  defence: 5
  grows: true
  speed: 4
  reach: 3
  swingSeconds: 1.5
  fire: false
  arts: [{ art: topple-case, level: 1 }]
  tree: exhibit
  boss: true
  playsDead: false
  dreadful: false
  xp: 20
  pack: [1, 1]
  packWith: [moth]
  drops: [{ item: scarab, chance: 1 }]
  phases: [{ id: cracked, below: 0.5, script: [{ say: Mmmh? }] }]
  onDefeat: [{ set-flag: mummy-rests }]
  floors: [1]
  weight: 1
- { kind: foe, id: moth, name: Moth, hp: 10, attack: 1, alliance: vermin, floors: [1] }
- { kind: foe, id: lurker, name: Lurker, class: alien, tree: still, hp: 10, oblivious: true }
- { kind: foe, id: tusker, remove: true }

- kind: npc
  id: porter
  name: Porter
  about: He has seen it all.
  glyph: P
  colour: grey
  class: human
  sight: 6
  hearing: 3
  seesLight: 2
  alertness: ignore
  motivations: [prowl]
  alliance: bystanders
  hunts: [vermin]
  memorySeconds: 4
  distances: { melee: 1, near: 3, medium: 7, far: 12 }
  callbacks: { groan: [{ say: My back. }] }
  shouts: { warning: [Oi!] }
  warnings: [Stand back.]
  aggravation: 3
  territory: 5
  usesCover: false
  gun: { magazine: 2, reloadSeconds: 3, burstSeconds: 0.2 }
  oblivious: true
  hp: 80
  attack: 4
  defence: 2
  grows: false
  speed: 5
  reach: 2
  swingSeconds: 1
  fire: false
  arts: [{ art: rap, level: 1 }]
  tree: exhibit
  tags: [staff]
  dialogue: porter
  trades: { patter: Postcards!, wares: [smelling-salts], ahead: 1 }
  recruit: { member: dov, afterQuest: closing-time, atPartyLevel: true, leaves: false }
- { kind: npc, id: pupil, name: Pupil, alliance: bystanders }

- kind: item
  id: pointer
  name: Pointer
  about: For pointing out.
  type: weapon
  glyph: /
  roles: [attacker, defender]
  attack: 3
  defence: 1
  hp: 5
  critical: 0.05
  recharge: 0.9
  aggro: 1.1
  fire: true
  price: 30
  floors: [1]
  weight: 5
- { kind: item, id: apron, name: Apron, type: armour, defence: 5 }
- { kind: item, id: scarab, name: Scarab, type: keepsake }
- { kind: item, id: dust-bag, name: Dust Bag, type: throwable, art: dust-cloud, noise: 5 }
- kind: item
  id: smelling-salts
  name: Smelling Salts
  type: herb
  heal: 0.3
  cures: true
  statuses: [{ status: varnished, seconds: 5, power: 1 }]
- kind: item
  id: ankh
  name: Ankh
  type: charm
  rules:
    - { on: hit, to: other, every: 2, power: 0.5, echo: 0.1, statuses: [{ status: dusty, seconds: 2, power: 0.1 }] }
    - { on: ally-down, to: other, heal: 0.1, rise: 0.2, gauge: 10, cures: true, readies: true, forgotten: true }

- kind: tree
  id: exhibit
  about: It groans now and then, and strikes whoever is near.
  root:
    linear-selector:
      - { if: is-dead, then: dead }
      - if: melee-attack-available-or-is-attacking
        then: melee-attack
      - if: { has-motivation: prowl }
        then:
          linear-sequence:
            - idle-time: 30
            - play-animation-tree-and-face-target: { animation: stretch, callback: groan }
        else: { subtree: { id: still, shutdown: critical } }
- { kind: tree, id: still, root: { if: is-dead, then: dead, else: idle } }
