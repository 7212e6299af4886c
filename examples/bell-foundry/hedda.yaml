# yaml-language-server: $schema=../../dist/septet.schema.json
- kind: art
  id: hammer-fall
  name: Hammer Fall
  about: A blow meant for bronze. It breaks a foe's footing.
  shape: foe
  power: 2.5
  cooldown: 9
  statuses: { status: break, seconds: 5 }

- kind: body
  id: founder
  hp: 170
  attack: 12
  arts: [hammer-fall, { art: brace, level: 3 }]

- kind: member
  id: hedda
  name: Hedda
  about: She cast the bells down here, and has come to take them back.
  role: defender
  body: founder
  controller: bulwark
  colour: "#e0b060"
  portrait: ["   _____", "  (_____)", "  ( o o )", "  _\\ - /_", " /[_]=|  \\"]
  floors: [1]
  greeting: You look as if you could use a hammer.
  barks:
    opening: Let's hear how you ring.
    victory: Cracked. Thought so.
