- kind: npc
  id: corin
  name: Corin
  about: The carter. The mule retired last spring, and he has not liked to replace her.
  class: human
  colour: "#d0b090"
  dialogue: corin
- kind: dialogue
  id: corin
  branches:
    script:
      - say: I hauled for the salvagers, before they stopped coming up. Jumpy lot. Drop a bolt and they all go and look.
      - say: Whatever they're looking at, they aren't looking at you. I got a lot of long lunches that way.

- kind: npc
  id: dunna
  name: Dunna
  about: She grows the town's beans, and apologises to them at harvest.
  class: human
  colour: "#b0d890"
  dialogue: dunna
- kind: dialogue
  id: dunna
  branches:
    script:
      - say: Shut doors behind you, I always say. And if you can't, expect somebody to wonder who opened them.

- kind: npc
  id: wick
  name: Wick
  about: Aged five, and helping.
  class: human
  colour: "#f0c8c0"
  dialogue: wick
- kind: dialogue
  id: wick
  branches:
    script:
      - say: I'm best at hiding. The trick is, don't let them see you go in.
