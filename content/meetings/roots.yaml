# Short meetings in the Roots. Each asks for a choice, and what is chosen comes back on a later floor or in the ending.

- kind: meeting
  id: snared-pup
  name: A pup in a snare
  about: It has stopped pulling.
  floors: [1, 2]
  script:
    - say: "A pale hound pup has its leg in a wire. Its mother cannot be far off."
    - choice:
        - text: "Free it, and spare a heartleaf for the leg."
          when: { has-item: heartleaf }
          script: [{ take: heartleaf }, { count: kindness }, { set-flag: freed-the-pup }]
        - text: "Free it, and be bitten."
          script: [{ effects: { wounds: 1 } }, { count: kindness }, { set-flag: bitten-by-the-pup }]
        - text: "Take the wire. It is good copper."
          script: [{ bolts: 20 }, { count: greed }, { set-flag: left-the-pup }]
  later:
    - floor: 3
      when: { flag: freed-the-pup }
      script:
        - say: "A hound with a scarred leg is waiting at the door, with two friends. They are on your side."
        - { effects: { summon: { foe: friendly-hound, count: 3, seconds: 400 } } }
    - floor: 3
      when: { flag: bitten-by-the-pup }
      script:
        - say: "A hound with a scarred leg drops something at your feet, and does not meet your eye."
        - { give: { item: knitbone, count: 2 } }
    - floor: 4
      when: { flag: left-the-pup }
      script:
        - say: "Hounds have followed you all the way down. One of them is limping."
        - { spawn: { foe: hound, count: 4, hunting: true } }

- kind: meeting
  id: lost-surveyor
  name: A man holding a map upside down
  about: He has been here some time.
  floors: [1, 2]
  script:
    - say: "He was sent to survey the way down, and has lost the way up. His lamp is nearly out."
    - choice:
        - text: "Shout directions until he has them. The floor will hear."
          script: [{ effects: { alarm: 40 } }, { count: kindness }, { set-flag: guided-the-surveyor }]
        - text: "Talk him out of his map."
          script: [{ effects: { reveal: 200 } }, { count: greed }, { set-flag: took-the-map }]
  later:
    - floor: 4
      when: { flag: guided-the-surveyor }
      script:
        - say: "Chalk arrows, fresh, and a note: FOUND A SHORT CUT. THANKS. He has drawn the whole deck."
        - { effects: { reveal: 200 } }
    - floor: 5
      when: { flag: took-the-map }
      script:
        - say: "The scavengers have a new guide. He has told them all about you."
        - { effects: { alarm: 60 } }

- kind: meeting
  id: singing-pipe
  name: A pipe that hums
  about: Four notes, and a gap.
  floors: [1, 2]
  script:
    - say: "It comes up out of the floor and ends in a brass flower. The gap after the fourth note is just long enough to answer."
    - choice:
        - text: "Hum a fifth note into it."
          script: [{ effects: { alarm: 30 } }, { count: curiosity }, { set-flag: answered-the-pipe }]
        - text: "Stuff it with moss, and have some quiet."
          script: [{ effects: { alarm: -80 } }, { set-flag: stopped-the-pipe }]
  later:
    - floor: 6
      when: { flag: answered-the-pipe }
      script:
        - say: "A speaker by the door hums your note back. For a while, nothing on this floor can bear to hit you hard."
        - { effects: { status: { status: shield, seconds: 300, power: 8 }, to: party } }
    - floor: 7
      when: { flag: stopped-the-pipe }
      script:
        - say: "Every pipe on this floor is screaming at once. One of them has moss in it."
        - { effects: { alarm: 50 } }

- kind: meeting
  id: seed-vault
  name: A drawer of seeds
  about: Each packet has a picture of somewhere else.
  floors: [1, 2]
  script:
    - say: "They were meant for a world that the ship never reached. Most are dust, but a few packets rattle."
    - choice:
        - text: "Plant them here, and water them."
          script: [{ count: curiosity }, { set-flag: planted-the-seeds }]
        - text: "Eat the big ones."
          script: [{ xp: 90 }, { count: greed }, { set-flag: ate-the-seeds }]
  later:
    - floor: 5
      when: { flag: planted-the-seeds }
      script:
        - say: "A vine has come down three floors through the ducts to find you. It is in fruit."
        - { give: { item: heartleaf, count: 2 } }
        - { give: knitbone }
    - floor: 4
      when: { flag: ate-the-seeds }
      script:
        - say: "Those seeds have not agreed with whoever is leading."
        - { effects: { wounds: 1 } }

- kind: meeting
  id: toll-toad
  name: A toad in a hat
  about: The hat says TOLL.
  floors: [1, 2]
  script:
    - say: "It does not speak, but it holds out a foot, and there are a great many other toads behind it."
    - choice:
        - text: "Pay ten bolts."
          when: { bolts: 10 }
          script: [{ bolts: -10 }, { set-flag: paid-the-toad }]
        - text: "Take the hat."
          script:
            [
              { bolts: 25 },
              { spawn: { foe: spitter, count: 2, hunting: true } },
              { count: greed },
              { set-flag: took-the-hat },
            ]
        - text: "Bow, and go the long way."
          script: [{ effects: { alarm: 20 } }]
  later:
    - floor: 3
      when: { flag: paid-the-toad }
      script:
        - say: "A toad in a hat is here before you. It has brought your change, and something it found."
        - { give: snowball }
        - { give: spare-battery }
    - floor: 5
      when: { flag: took-the-hat }
      script:
        - say: "Word has got round about the hat. Nobody will say how."
        - { spawn: { foe: spitter, count: 4, hunting: true } }

- kind: meeting
  id: old-salvager
  name: An old salvager
  about: She is sitting against the wall with her boots off.
  floors: [1, 2]
  script:
    - say: "She says that she has gone as far as she is going. She would like someone to carry her wrench the rest of the way."
    - choice:
        - text: "Carry it, though it clanks."
          script: [{ effects: { alarm: 25 } }, { count: kindness }, { set-flag: carried-the-wrench }]
        - text: "Help her home instead, and lose the time."
          script: [{ effects: { alarm: 70 } }, { count: kindness }, { count: kindness }, { set-flag: walked-her-home }]
        - text: "Ask what is in her pack."
          script: [{ give: { item: gourd-bomb, count: 2 } }, { count: greed }]
  later:
    - floor: 7
      when: { flag: carried-the-wrench }
      script:
        - say: "The wrench fits a nut on the wall, exactly. A panel drops open."
        - { offer: { of: relics, count: 2 } }
    - floor: 4
      when: { flag: walked-her-home }
      script:
        - say: "A parcel has been let down the shaft on a very long string. It is from her."
        - { bolts: 70 }

- kind: meeting
  id: bee-tree
  name: A root full of bees
  about: It drips.
  floors: [1, 2]
  script:
    - say: "There is enough honey in it to mend a regiment, and enough bees to need to."
    - choice:
        - text: "Smoke them out, and take it all."
          script:
            [
              { effects: { wounds: -4, to: party } },
              { give: { item: heartleaf, count: 2 } },
              { effects: { alarm: 35 } },
              { count: greed },
              { set-flag: robbed-the-bees },
            ]
        - text: "Take one comb, and leave them your sugar."
          script: [{ give: heartleaf }, { count: kindness }, { set-flag: fed-the-bees }]
  later:
    - floor: 3
      when: { flag: robbed-the-bees }
      script:
        - say: "They have not forgotten. They have been waiting by the door."
        - { spawn: { foe: bat, count: 4, hunting: true } }
    - floor: 6
      when: { flag: fed-the-bees }
      script:
        - say: "A few of the bees have come all this way, and are angry on your behalf."
        - { effects: { summon: { foe: songbird, count: 3, seconds: 400 } } }

- {
    kind: foe,
    id: friendly-hound,
    extends: familiar,
    name: Pale Hound,
    about: It owes you one.,
    glyph: h,
    colour: "#e0d8c8",
    hp: 110,
    attack: 7,
  }
