- kind: settings
  id: party
  startingRoster: [ness, col]

- kind: art
  id: gaff
  name: Gaff
  about: Drags a foe to your feet.
  shape: foe
  range: 4
  power: 1.5
  cooldown: 6
  effects: { pull: 3 }

- kind: art
  id: lamp-oil
  name: Lamp Oil
  about: A burning slick.
  shape: circle
  range: 5
  radius: 1
  power: 1
  cooldown: 20
  effects: [{ ground: oil }, { ground: fire }]

# Shipped arts stay under `base: none`, like statuses, grounds and trees.
- { kind: body, id: ness, hp: 170, attack: 13, arts: [gaff, brace], talent: vault-over }
- { kind: body, id: col, hp: 110, attack: 10, reach: 4, arts: [mend], talent: lamp-oil }

- kind: member
  id: ness
  name: Ness
  about: She rows the post out, in any weather.
  role: defender
  body: ness
  colour: "#80c8ff"
  portrait: ["   ____", "  /____\\", "  ( o o)", "  _\\ -/_"]

- kind: member
  id: col
  name: Col
  about: The keeper's boy. He left the door open.
  role: healer
  body: col
  colour: "#ffd080"
  portrait: ["   ,,,,", "  ( . .)", "   \\ o/", "   /||\\"]

- { kind: item, id: ships-biscuit, name: Ship's Biscuit, type: herb, heal: 0.4, floors: [1] }
- { kind: item, id: oilskin, name: Oilskin, type: armour, defence: 6, floors: [1] }

- { kind: foe, id: crab, name: Crab, glyph: c, colour: "#e08060", hp: 60, attack: 6, floors: [1], pack: [2, 3] }

- kind: foe
  id: wrecker
  name: The Wrecker
  about: He lives on what the rocks send him.
  boss: true
  hp: 700
  attack: 11
  phases:
    - id: cornered
      below: 0.5
      script: [{ say: "Up the stairs, my pretties!" }, { spawn: { foe: crab, count: 2, at: stairhead } }]
  onDefeat: [{ say: Col strikes a match. }, { win: true }]
