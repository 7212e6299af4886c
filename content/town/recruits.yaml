- kind: npc
  id: oswin-piper
  name: Oswin
  about: A piper, playing one long note at the ground and listening for an answer.
  class: human
  colour: "#d8a8ff"
  tree: sentinel
  dialogue: oswin-piper
  recruit: oswin
- kind: dialogue
  id: oswin-piper
  branches:
    script:
      - say: Hush. Hear that? Four notes, and then it stops, as if it's forgotten the rest.
      - say: You're going down to it? Then so am I. Stay near my pipes and you'll all fight the quicker.

- kind: npc
  id: tala-hunter
  name: Tala
  about: A hunter, watching the long grass with an arrow on the string.
  class: human
  colour: "#b8e06a"
  tree: sentinel
  dialogue: tala-hunter
  recruit: { member: tala, afterQuest: rats-in-the-barley }
- kind: dialogue
  id: tala-hunter
  branches:
    - when: { quest-done: rats-in-the-barley }
      script:
        - say: Four. I counted. You'll do.
    - when: { quest-met: rats-in-the-barley }
      script:
        - say: Rats. Coming up the hatch, into the barley. You've been at them already.
        - say: Four. I counted. You'll do.
        - finish-quest: rats-in-the-barley
    - when: { quest-active: rats-in-the-barley }
      script:
        - say: Four rats. Some on the path, more in the grass, north and south. The boar can wait.
    - script:
        - say: Rats. Coming up the hatch, into the barley. Can't leave while they do.
        - say: Kill four. Then I'll come.
        - start-quest: rats-in-the-barley
- kind: quest
  id: rats-in-the-barley
  name: Rats in the Barley
  about: Defeat four rats in the field, then talk to Tala by the town gate.
  defeat: { foe: rat, count: 4 }
  reward:
    - xp: 20
    - say: { who: mira, orLeader: true, text: "That's four. Let's go and tell Tala, back at the gate." }
      when: { not: { recruited: tala } }
