# Each of them teaches one thing about play.

- kind: npc
  id: ansa
  name: Ansa
  about: She keeps the well, and knows everybody's business.
  class: human
  colour: "#a8d0f0"
  dialogue: ansa
- kind: dialogue
  id: ansa
  branches:
    script:
      - say: The well's been shivering all week. Look, rings, and nobody's dropped a thing.
      - say: Step on the save point there before you go. If you all fall, you'll wake at the last one you touched.
      - say: And you'll keep whatever you found. Pride excepted.

- kind: npc
  id: hob
  name: Hob
  about: Landlord of the Last Berth. He has never seen a thin guest without taking it personally.
  class: human
  colour: "#f0b888"
  dialogue: hob
- kind: dialogue
  id: hob
  branches:
    - when: { flag: hob-fed-us }
      script:
        - say: If a friend goes down, get beside them and haul them up. It costs the band's gauge, so keep a little by.
    - script:
        - say: Going below on an empty stomach? Not from my house. Here, heartleaf.
        - give: { item: heartleaf, count: 2 }
        - say: Save it for the thick of a fight. Scrapes mend by themselves once it's quiet.
        - say: And take this pie down to my Edda. She forgets to eat when she's measuring.
        - give: hobs-pie
        - start-quest: pie-for-edda
        - set-flag: hob-fed-us

- kind: npc
  id: sergeant-voss
  name: Sergeant Voss
  glyph: V
  about: She drills the militia, which is three straw dummies.
  class: human
  colour: "#e0c890"
  tree: sentinel
  dialogue: sergeant-voss
- kind: dialogue
  id: sergeant-voss
  branches:
    - when: { flag: voss-drilled-us }
      script:
        - say: Some arts bite deeper from the side or the back. Let Bryn hold its eye, and walk round.
        - say: And when the ground lights up under you, be somewhere else.
    - script:
        - say: Stand by a dummy with your blade out and your arm does the rest. Arts are what you choose.
        - say: Break it, Topple it, Daze it, in that order. Kael breaks, Mira trips, Bryn rings the bell.
        - say: Try it, then come back for lesson two.
        - set-flag: voss-drilled-us

- kind: npc
  id: nib
  name: Nib
  about: Aged eight. Has been fishing this pond for two years, and is due a fish.
  class: human
  colour: "#f0e0a0"
  tree: sentinel
  dialogue: nib
- kind: dialogue
  id: nib
  branches:
    script:
      - say: When we play Salvagers I'm Kael, and then I'm Bryn when it gets scary. You can swap whenever, it's the rules.
      - say: Even in the middle of a fight! The others carry on by themselves. They're not stupid.

- kind: npc
  id: quill
  name: Quill
  about: The archivist, who has read the ship's manual twice. Volume nine of it, anyway.
  class: human
  colour: "#c8b8e8"
  dialogue: quill
- kind: dialogue
  id: quill
  branches:
    script:
      - say: The hatch book has more names going down than coming up. Some will be a long way in by now.
      - say: Look for them on every floor. Seven can walk together, and the rest wait their turn.
      - say: If it goes badly, call everyone back to you. Every account I have was written by someone who ran.
