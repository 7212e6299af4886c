# yaml-language-server: $schema=../../dist/septet.schema.json
- kind: tree
  id: doorman
  about: It strikes whoever comes within reach, and never gives chase.
  root:
    linear-selector:
      - subtree: out-of-fight
      - if: melee-attack-available-or-is-attacking
        then: melee-attack
      - idle-time-facing-target: { seconds: 0.5 }

- kind: foe
  id: clapper
  name: Clapper
  about: A bell's iron tongue, with no bell left to strike. It will not leave its post.
  glyph: C
  colour: "#d0a050"
  tree: doorman
  hp: 220
  attack: 14
  swingSeconds: 1.8
  xp: 30
  floors: [1, 2]
  weight: 6
