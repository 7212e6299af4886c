# Short meetings in the Decks. Each asks for a choice, and what is chosen comes back on a later floor or in the ending.

- kind: meeting
  id: lost-luggage
  name: A steward with one suitcase
  about: It has been looking for the owner since the landing.
  floors: [4, 5]
  script:
    - say: '"Passenger Okonkwo?" it says, to each of you in turn. The case is heavy, and clinks.'
    - choice:
        - text: "Say that you are Okonkwo."
          script: [{ bolts: 80 }, { count: greed }, { set-flag: claimed-the-case }]
        - text: "Tell it that Okonkwo got there safely."
          script: [{ count: kindness }, { set-flag: freed-the-steward }]
  later:
    - floor: 6
      when: { flag: claimed-the-case }
      script:
        - say: '"Passenger Okonkwo," says the door, "is four hundred bolts in arrears." Two stewards step out.'
        - { spawn: { foe: android, count: 2, hunting: true } }
    - floor: 6
      when: { flag: freed-the-steward }
      script:
        - say: "The steward is by the door, with no suitcase. It has laid out tea, and clean bandages."
        - { effects: { wounds: -4, to: party } }

- kind: meeting
  id: wounded-scavenger
  name: A scavenger, shot
  about: One of her own did it.
  floors: [4, 5]
  script:
    - say: "She has a gun across her knees and no strength to lift it. She asks if you are going to be long."
    - choice:
        - text: "Give her a heartleaf."
          when: { has-item: heartleaf }
          script: [{ take: heartleaf }, { count: kindness }, { set-flag: mended-the-scavenger }]
        - text: "Take the gun."
          script: [{ give: rivet-gun }, { count: greed }, { set-flag: robbed-the-scavenger }]
        - text: "Sit with her a while."
          script: [{ effects: { alarm: 45 } }, { count: kindness }]
  later:
    - floor: 7
      when: { flag: mended-the-scavenger }
      script:
        - say: "A crate has been left on the stairs, with a bloody bandage tied round it."
        - { give: { item: blasting-charge, count: 2 } }
        - { give: safety-card }
    - floor: 7
      when: { flag: robbed-the-scavenger }
      script:
        - say: "She lived. She has brothers."
        - { spawn: { foe: scavenger-veteran, count: 2, hunting: true } }

- kind: meeting
  id: ticket-machine
  name: A ticket machine
  about: UPGRADE TO FIRST CLASS, it says.
  floors: [4, 5]
  script:
    - say: "It wants fifty bolts. There is a slot at the side that is about the size of a crowbar."
    - choice:
        - text: "Buy a ticket."
          when: { bolts: 50 }
          script: [{ bolts: -50 }, { set-flag: first-class }]
        - text: "Break it open."
          script: [{ bolts: 60 }, { effects: { alarm: 50 } }, { count: greed }, { set-flag: broke-the-machine }]
        - text: "Read the small print."
          script: [{ count: curiosity }, { xp: 200 }]
  later:
    - floor: 6
      when: { flag: first-class }
      script:
        - say: '"First class," says the door, and a hatch opens with something complimentary.'
        - { offer: { of: relics, count: 2 } }
    - floor: 6
      when: { flag: broke-the-machine }
      script:
        - say: "Your faces are on every screen, over the word FARE DODGERS."
        - { effects: { alarm: 100 } }

- kind: meeting
  id: sleeper
  name: A berth with a light on
  about: There is frost on the inside.
  floors: [4, 5]
  script:
    - say: "A child is asleep in it. The battery is nearly flat, and yours are the only ones for a mile."
    - choice:
        - text: "Wire in your lanterns, and go on half blind."
          script:
            [{ effects: { wounds: 1 } }, { count: kindness }, { count: kindness }, { set-flag: saved-the-sleeper }]
        - text: "Take what is left of the battery."
          script:
            [
              { give: { item: spare-battery, count: 2 } },
              { count: greed },
              { count: { counter: kindness, by: -2 } },
              { set-flag: took-the-battery },
            ]

- kind: meeting
  id: captains-log
  name: A desk that is still talking
  about: It has reached day 109,000.
  floors: [4, 5]
  script:
    - say: "It is the log. It offers to begin again from the day of the landing, which would take a while."
    - choice:
        - text: "Hear it out."
          script: [{ effects: { alarm: 60 } }, { count: curiosity }, { count: curiosity }, { set-flag: heard-the-log }]
        - text: "Add an entry of your own."
          script: [{ count: curiosity }, { set-flag: wrote-in-the-log }]
        - text: "Unscrew the speaker."
          script: [{ bolts: 35 }, { count: greed }]
  later:
    - floor: 9
      when: { flag: heard-the-log }
      script:
        - say: "You remember what the captain said: it always leads with the left. Everyone knows where to stand."
        - { effects: { status: { status: might, seconds: 300 }, to: party } }
    - floor: 8
      when: { flag: wrote-in-the-log }
      script:
        - say: "The lights come up as you enter. The ship has you down as crew."
        - { effects: { reveal: 200 } }

- kind: meeting
  id: card-game
  name: Three stewards playing cards
  about: There is a fourth chair.
  floors: [4, 5]
  script:
    - say: "They have been a player short for three centuries. The stake is thirty bolts, and they are very bad at it."
    - choice:
        - text: "Sit in, and win."
          when: { bolts: 30 }
          script: [{ bolts: 60 }, { count: greed }, { set-flag: fleeced-the-stewards }]
        - text: "Sit in, and lose kindly."
          when: { bolts: 30 }
          script: [{ bolts: -30 }, { count: kindness }, { set-flag: lost-at-cards }]
        - text: "Watch a hand."
          script: [{ effects: { alarm: 15 } }]
  later:
    - floor: 7
      when: { flag: fleeced-the-stewards }
      script:
        - say: "Three stewards would like a word about that fifth ace."
        - { spawn: { foe: android-marshal, count: 2, hunting: true } }
    - floor: 6
      when: { flag: lost-at-cards }
      script:
        - say: "Three stewards have called in sick, and sent their winnings with a note: SAME TIME NEXT CENTURY."
        - { bolts: 60 }
        - { give: { item: duty-roster, count: 2 } }

- kind: meeting
  id: thing-in-a-jar
  name: A specimen jar
  about: It is tapping.
  floors: [4, 5]
  script:
    - say: "Something small and violet is inside. The label says DO NOT, and the rest has come off."
    - choice:
        - text: "Let it out."
          script: [{ count: curiosity }, { set-flag: opened-the-jar }]
        - text: "Boil it."
          script: [{ give: { item: firebomb, count: 2 } }, { set-flag: boiled-the-jar }]
  later:
    - floor: 8
      when: { flag: opened-the-jar }
      script:
        - say: "Something violet drops from a vent, much larger now. It sniffs you, and falls in behind."
        - { effects: { summon: { foe: grown-specimen, count: 1, seconds: 400 } } }
    - floor: 8
      when: { flag: boiled-the-jar }
      script:
        - say: "The nest knows what you did. You can smell that it knows."
        - { effects: { alarm: 80 } }

- {
    kind: foe,
    id: grown-specimen,
    extends: familiar,
    name: Specimen,
    about: It thinks that you are its mother.,
    glyph: w,
    colour: "#d0b0ff",
    hp: 260,
    attack: 16,
    small: false,
  }
