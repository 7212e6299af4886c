# Those who went below. A run draws some of them, and the seed picks one of each encounter's floors.

# Isolde asks for a search.
- kind: encounter
  id: isolde
  member: isolde
  maybe: true
  floors: [1, 2]
  early: true
  things:
    - place: { npc: isolde-gardener }
    - { place: { item: seedling }, count: 3, where: elsewhere }
- { kind: item, id: seedling, type: keepsake, name: Runaway Seedling, about: It is trying to climb out of the bag. }
- kind: npc
  id: isolde-gardener
  name: Isolde
  about: A gardener, counting her pots and coming up three short.
  colour: "#f0c8e0"
  tree: sentinel
  alliance: bystanders
  dialogue: isolde-gardener
  recruit: { member: isolde, afterQuest: runaway-seedlings }
- kind: dialogue
  id: isolde-gardener
  branches:
    - when: { quest-met: runaway-seedlings }
      script:
        - finish-quest: runaway-seedlings
        - say: There you are, you wicked things. Into the pocket. My cures take their time, dears, but they take.
        - { take: seedling }
        - { take: seedling }
        - { take: seedling }
    - script:
        - say: Three of my seedlings have walked off since the humming began. They never used to walk.
        - say: Two would do, dears; the third always comes home. They'll be on this floor. Then I'm yours.
        - start-quest: runaway-seedlings
- kind: quest
  id: runaway-seedlings
  name: Runaway Seedlings
  about: Find two seedlings on Isolde's floor, then talk to her near the stairs up.
  gather: { item: seedling, count: 2 }
  handIn: true
  reward: { xp: 40 }

# Ferro has to be dug out.
- kind: encounter
  id: ferro
  member: ferro
  maybe: true
  floors: [2, 3, 4]
  things: { place: { route: dig-out-ferro, capacity: 2, scenery: fallen-beam } }
  onArrive: { say: "Somewhere on this floor, someone is banging a pipe and singing to keep time." }
- kind: scenery
  id: fallen-beam
  name: Fallen beam
  about: Two boots stick out from under it. One is tapping.
  glyph: F
  colour: "#ff8a5c"
  light: "#e06020"
  flicker: 0.3
- kind: route
  id: dig-out-ferro
  label: Lift the beam off Ferro
  participants: 2
  pattern: { mode: hold, seconds: 3, release: persist }
  cancellable: true
  variants: [{ id: alone, when: { not: { party-size: 2 } }, participants: 1, pattern: { seconds: 6 } }]
  actions:
    - recruit: ferro
    - say: { who: ferro, text: "Ha! Legs! I came down for copper, and the copper came down on me." }
    - say: { who: ferro, text: "Ferro, smith. Stand behind the nozzle and we'll be great friends." }

# Juno is in the middle of a fight.
- kind: encounter
  id: juno
  member: juno
  maybe: true
  floors: [1, 4, 5]
  things:
    - place: { npc: juno-sparring }
    - { place: { foe: hound, squad: junos-bout }, count: 3, fighting: true }
  onArrive: { say: 'Far off there is barking, and a voice: "Is that all? Round nine!"' }
- kind: npc
  id: juno-sparring
  name: Juno
  about: A pit fighter, making a bout last because it is the first she has had in weeks.
  colour: "#6fd0e8"
  tree: sparring
  # She neither wins nor loses before the party comes.
  hp: 300
  defence: 100000
  grows: false
  attack: 1
  arts: [back-to-the-corner]
  swingSeconds: 3
  dialogue: juno-sparring
  recruit: juno
- { kind: art, id: back-to-the-corner, name: Back to the Corner, shape: self, heal: 300, cooldown: 5 }
- kind: tree
  id: sparring
  about: Trades blows with whoever is in reach, and stays in the ring.
  root:
    linear-selector:
      - if: melee-attack-available-or-is-attacking
        then: melee-attack
      - idle-time: { seconds: 0.5 }
- kind: dialogue
  id: juno-sparring
  branches:
    script:
      - say: Oi, I had them! Forty bouts unbeaten, and I'm counting that as forty-one.
      - say: Juno. I'll keep their eyes on me, and you lot hit them from behind.

# Pike finds you.
- kind: encounter
  id: pike
  member: pike
  maybe: true
  floors: [4, 5, 7]
  things:
    place:
      item: silver-spoon
      script:
        - say: The spoon is on a string. The string goes behind you.
        - recruit: pike
        - say: { who: pike, text: "Don't jump. I've been following since the stairs, to see who'd bend down." }
        - say: { who: pike, text: "Pike. I know every crack down here. Keep the spoon, I've got the set." }
- { kind: item, id: silver-spoon, type: keepsake, name: Silver Spoon, about: "First class, by the crest. Pike's bait." }

# In Landfall, when another pair starts: Kael has a debt, and Mira a patient.
- kind: npc
  id: kael-in-debt
  name: Kael
  about: A salvager's son, minding a stall that is not his, with one eye on the east road.
  colour: "#ffb454"
  tree: sentinel
  dialogue: kael-in-debt
  recruit: { member: kael, afterQuest: kaels-slate }
- kind: dialogue
  id: kael-in-debt
  branches:
    - when: { quest-met: kaels-slate }
      script:
        - say: Three bolts, for Marl's scales, and my slate's clean.
        - bolts: -3
        - finish-quest: kaels-slate
        - say: Paid up! Right. Show me something that needs breaking.
    - script:
        - say: I'd come like a shot, but I broke Marl's scales. Three bolts, or I mind this stall till spring.
        - say: The field rats line their nests with them, if you're passing.
        - start-quest: kaels-slate
- kind: quest
  id: kaels-slate
  name: Kael's Slate
  about: Salvage three bolts from foes, or sell something, then talk to Kael by the stall.
  until: { bolts: 3 }
  handIn: true
- kind: npc
  id: mira-on-call
  name: Mira
  about: The doctor, with her bag packed and one jar empty.
  colour: "#7fe0c0"
  tree: sentinel
  dialogue: mira-on-call
  recruit: { member: mira, afterQuest: last-house-call }
- kind: dialogue
  id: mira-on-call
  branches:
    - when: { quest-met: last-house-call }
      script:
        - take: heartleaf
        - finish-quest: last-house-call
        - say: A heartleaf. That's Nib's cough seen to. Now I'm coming, to save time on stitches.
    - script:
        - say: You'll want a doctor down there. I want one heartleaf, for Nib's cough. Hob hoards it at the inn.
        - start-quest: last-house-call
- kind: quest
  id: last-house-call
  name: One Last House Call
  about: Bring a heartleaf to Mira, on the road. Hob at the inn has some.
  gather: { item: heartleaf }
  handIn: true
