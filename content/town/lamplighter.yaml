- kind: npc
  id: pell
  name: Old Pell
  glyph: L
  about: The lamplighter. Fifty years, and he has never missed a lamp.
  class: human
  colour: "#ffe0a0"
  tree: sentinel
  dialogue: pell
- kind: dialogue
  id: pell
  branches:
    - when: { quest-done: the-last-lamp }
      script:
        - say: I'll sit with them a while. You'll want a light to come home to.
    - when: { quest-active: the-last-lamp }
      script:
        - say: East along the path, to the hatch. You walk, I'll keep up.
    - script:
        - say: There's lamps burning out at the hatch, and I never lit them. Fifty years, and I never lit them.
        - say: I'd like a look, but for the rats. Walk me there? I'll keep out from underfoot.
        - start-quest: the-last-lamp
- kind: quest
  id: the-last-lamp
  name: The Last Lamp
  about: Walk Old Pell from the town gate to the hatch, at the east end of the field.
  bring: { npc: pell, to: hatch }
  reward:
    - say: { who: pell, text: "No wick, no oil. Well, I'm blessed. It's left a light on for somebody." }
    - say: { who: pell, text: "Take my staff. It's darker where you're going." }
    - give: lantern-staff
    - xp: 25
- kind: escort
  id: pell
  npc: pell
  # A death would leave the quest open for good.
  damageable: false
  # At the tail of seven he would stop short of the hatch.
  config: { followDistance: 2, perSlotSpacing: 0 }
  when: { quest-active: the-last-lamp }
