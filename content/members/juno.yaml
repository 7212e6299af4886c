kind: member
id: juno
name: Juno
role: defender
about: A pit fighter who holds a foe's eye by being impossible to ignore.
colour: "#6fd0e8"
body: juno
controller: bulwark
portrait:
  - '   \|||/   '
  - '  /=====\~ '
  - "  | > o |  "
  - '(B) \_7 (B)'
  - ' \\`---''// '
greeting: "Juno. Point me at the big one."
barks:
  opening: ["It's on the ropes! {next}!", "{next} it! Go on, go on!"]
  allyDown: ["{name}'s on the mat!", "Oi! Leave {name}! Try me!"]
  reviving: ["Beat the count, {name}!", "Seven, eight... up, {name}!"]
  hurt: ["Ha! That one I felt.", "Corner! I need my corner!"]
  shutOut: ["Tag me in, {name}!", "Let me at it, {name}! Move!"]
  lost: ["Who moved the ring?", "Oi! Don't start without me!"]
  victory: ["And still unbeaten!", "Next!"]
  idle: ["I had a tooth there once.", "Anyone want to spar? Anyone?", "Too quiet. Shall I shout?"]
