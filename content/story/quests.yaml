# A delivery, from Hob in Landfall to the Roots.
- kind: quest
  id: pie-for-edda
  name: A Pie for Edda
  about: Carry Hob's pie to his daughter, who is mapping the Roots on floor 1 or 2.
  reward: [{ take: hobs-pie }, { xp: 50 }, { bolts: 25 }]
- { kind: item, id: hobs-pie, type: keepsake, name: Hob's Pie, about: Bean and onion. There is an E on the crust. }
- { kind: encounter, id: edda, floors: [1, 2], things: { place: { npc: edda } } }
- kind: npc
  id: edda
  name: Edda
  about: A surveyor with chalk to the elbows, and her father's chin.
  colour: "#f0b888"
  tree: sentinel
  alliance: bystanders
  dialogue: edda
- kind: dialogue
  id: edda
  branches:
    - when: { quest-active: pie-for-edda }
      script:
        - say: He did the E. I'm thirty-one. Give it here, and don't tell him I cried.
        - finish-quest: pie-for-edda
    - script: { say: "I chalk these roots every night, and every morning they've moved an inch. All downward." }

# Stealth, on the Decks.
- { kind: encounter, id: sorrel, floors: [4], early: true, things: { place: { npc: sorrel } } }
- kind: npc
  id: sorrel
  extends: edda
  name: Sorrel
  about: A scavenger who has put her gun down and does not know what to do with her hands.
  colour: "#d0b890"
  dialogue: sorrel
- kind: dialogue
  id: sorrel
  branches:
    - when: { quest-done: nobody-gets-hurt }
      script: { say: "Not a shot. I listened the whole time. Thank you." }
    - script:
        - say: Those are my cousins out there. They're not wicked, only frightened and armed.
        - say: Creep past one squad, close, and leave them be. My savings are in your bag if you do.
        - start-quest: nobody-gets-hurt
- kind: quest
  id: nobody-gets-hurt
  name: Nobody Gets Hurt
  about: Sneak close by a squad and away again without being seen.
  slipPast: 1
  reward: [{ bolts: 90 }, { give: alarm-clock }]

# Work for three pairs of hands.
- kind: encounter
  id: cold-berths
  floors: [5]
  early: true
  things:
    - place: { npc: night-nurse }
    - { place: { route: prime-the-chiller, capacity: 3, scenery: chiller }, where: elsewhere }
- { kind: scenery, id: chiller, name: Chiller pump, glyph: ¤, ascii: "*", colour: "#a0e8ff", light: "#4090d0" }
- kind: npc
  id: night-nurse
  extends: edda
  name: Night Nurse
  class: android
  about: It has one arm left, and has kept the uniform pressed.
  colour: "#a0e8ff"
  dialogue: night-nurse
- kind: dialogue
  id: night-nurse
  branches:
    - when: { quest-done: cold-berths }
      script: { say: "Twelve sleepers, all cold, all well. Please keep your voices down." }
    - script:
        - say: I have twelve sleepers, and their berths are warming. The pump wants three hands. I have one.
        - start-quest: cold-berths
- kind: route
  id: prime-the-chiller
  label: Prime the chiller
  participants: 3
  pattern: { mode: multi-tap, taps: 6 }
  cancellable: true
  actions: [{ say: Frost runs along the pipe and away into the wall. }, { finish-quest: cold-berths }]
- kind: quest
  id: cold-berths
  name: Cold Berths
  about: Find the blue chiller pump on floor 5, and prime it with three members.
  reward: [{ xp: 200 }, { give: { item: heartleaf, count: 3 } }]

# An escort, in the Core.
- kind: encounter
  id: button
  floors: [7, 8]
  early: true
  things:
    - place: { npc: button }
    - { place: { marker: buttons-dock, scenery: dock }, where: elsewhere }
- { kind: scenery, id: dock, name: Charging dock, glyph: ¤, ascii: "*", colour: "#b0ffb0", light: "#40c060" }
- kind: npc
  id: button
  extends: edda
  name: Button
  class: android
  glyph: "8"
  about: A floor polisher the size of a loaf. It has worn a groove, going round.
  colour: "#b0ffb0"
  dialogue: button
- kind: dialogue
  id: button
  branches:
    - when: { quest-done: buttons-way-home }
      script: { say: CHARGING. YOU ARE MY FAVOURITE OBSTACLE. }
    - script:
        - say: DOCK NOT FOUND. DAY 109,204. DOCK IS GREEN. MAY I FOLLOW YOUR FEET.
        - start-quest: buttons-way-home
- kind: escort
  id: button
  npc: button
  damageable: false
  config: { followDistance: 2, perSlotSpacing: 0 }
  when: { quest-active: buttons-way-home }
- kind: quest
  id: buttons-way-home
  name: Button's Way Home
  about: Lead Button to the green charging dock, somewhere on its floor.
  bring: { npc: button, to: buttons-dock }
  reward:
    - say: { who: button, text: DOCK FOUND. EMPTYING TRAY. }
    - bolts: 200
    - xp: 300
