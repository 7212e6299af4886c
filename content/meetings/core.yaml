# Short meetings in the Core. Each asks for a choice, and what is chosen comes back on a later floor or in the ending.

- kind: meeting
  id: stoker
  name: A stoker with no coal
  about: It is shovelling air.
  floors: [7, 8]
  script:
    - say: "It says that the last boiler is going out, and with it the heat under Landfall. It will burn anything."
    - choice:
        - text: "Give it sixty bolts to burn."
          when: { bolts: 60 }
          script: [{ bolts: -60 }, { count: kindness }, { set-flag: fed-the-boiler }]
        - text: "Give it your coat."
          script: [{ effects: { wounds: 1 } }, { count: kindness }, { set-flag: gave-a-coat }]
        - text: "Take its shovel."
          script: [{ give: stokers-rake }, { count: greed }, { set-flag: let-the-boiler-die }]
  later:
    - floor: 9
      when: { flag: fed-the-boiler }
      script:
        - say: "The pipes are hot to the touch. So, for a while, is everything that you hit."
        - { effects: { status: { status: fiery, seconds: 300 }, to: party } }
    - floor: 9
      when: { flag: gave-a-coat }
      script:
        - say: "Your coat is hanging by the door, warmed, with something in the pocket."
        - { give: knitbone }
        - { give: { item: firebomb, count: 2 } }

- kind: meeting
  id: tuning-room
  name: A wall of tuning pegs
  about: One of them is loose.
  floors: [7, 8]
  script:
    - say: "This is where the fourth note comes from. It is very slightly flat, and it is why your teeth hurt."
    - choice:
        - text: "Tune it true."
          script: [{ effects: { alarm: 60 } }, { count: curiosity }, { set-flag: tuned-the-note }]
        - text: "Slacken it right off."
          script: [{ effects: { alarm: -100 } }, { set-flag: slackened-the-note }]
  later:
    - floor: 9
      when: { flag: tuned-the-note }
      script:
        - say: "The four notes are sweet now, and everyone moves in time with them."
        - { effects: { status: { status: haste, seconds: 300 }, to: party } }
    - floor: 9
      when: { flag: slackened-the-note }
      script:
        - say: "Three notes, and a groan. Whatever is through that door has not slept, and is in a temper."
        - { effects: { alarm: 100 } }

- kind: meeting
  id: last-veteran
  name: A veteran, packing
  about: He has had enough.
  floors: [7, 8]
  script:
    - say: "He got as far as the last door, and heard what was behind it. He will sell what he knows, or what he has."
    - choice:
        - text: "Buy what he knows, for eighty bolts."
          when: { bolts: 80 }
          script: [{ bolts: -80 }, { set-flag: briefed }]
        - text: "Shame him into coming back."
          script: [{ effects: { alarm: 30 } }, { set-flag: shamed-the-veteran }]
        - text: "Wish him a safe climb."
          script: [{ count: kindness }]
  later:
    - floor: 9
      when: { flag: briefed }
      script:
        - say: "Just as he said: a loose plate, and a cache behind it."
        - { give: { item: safety-card, count: 2 } }
        - { give: duty-roster }
    - floor: 9
      when: { flag: shamed-the-veteran }
      script:
        - say: "He did not come. He has sent his dogs, though."
        - { effects: { summon: { foe: tin-dog, count: 2, seconds: 400 } } }

- kind: meeting
  id: cold-egg
  name: An egg, on its own
  about: It has rolled a long way from the rest.
  floors: [7, 8]
  script:
    - say: "It is going cold. Something inside turns over when you speak."
    - choice:
        - text: "Carry it in your shirt."
          script: [{ effects: { wounds: 1 } }, { count: kindness }, { count: curiosity }, { set-flag: kept-the-egg }]
        - text: "Make an omelette."
          script: [{ effects: { wounds: -4, to: party } }, { count: greed }, { set-flag: ate-the-egg }]
  later:
    - floor: 9
      when: { flag: kept-the-egg }
      script:
        - say: "It hatches on the stairs, looks at you, and makes up its mind whose side it is on."
        - { effects: { summon: { foe: grown-specimen, count: 1, seconds: 400 } } }
    - floor: 9
      when: { flag: ate-the-egg }
      script:
        - say: "Its brothers and sisters are waiting on the landing."
        - { spawn: { foe: hatchling, count: 5, hunting: true } }

- kind: meeting
  id: passenger-list
  name: A wall of names
  about: Forty thousand, and a pen on a string.
  floors: [7, 8]
  script:
    - say: "Each has a box beside it marked ARRIVED. None is ticked. You know some of the surnames from home."
    - choice:
        - text: "Tick the ones that you know."
          script:
            [{ effects: { alarm: 70 } }, { count: kindness }, { count: curiosity }, { set-flag: ticked-the-names }]
        - text: "Prise off the brass letters."
          script: [{ bolts: 120 }, { count: greed }, { set-flag: stole-the-names }]
  later:
    - floor: 9
      when: { flag: ticked-the-names }
      script:
        - say: "The door reads out your grandparents, one by one, and you all stand a little straighter."
        - { effects: { status: { status: shield, seconds: 300, power: 10 }, to: party } }

- kind: meeting
  id: repair-bay
  name: A repair bay
  about: It has six arms and no patients.
  floors: [7, 8]
  script:
    - say: "It would love to help. It has only ever worked on androids, but it says that the principle is the same."
    - choice:
        - text: "Let it close your wounds."
          script: [{ effects: { wounds: -4, to: party } }, { effects: { alarm: 40 } }, { set-flag: was-repaired }]
        - text: "Let it improve whoever is leading."
          script:
            [
              { effects: { wounds: 1 } },
              { effects: { wounds: 1 } },
              { count: curiosity },
              { offer: { of: relics, count: 2 } },
            ]
        - text: "Back away slowly."
  later:
    - floor: 9
      when: { flag: was-repaired }
      script:
        - say: "Something that the repair bay left inside you gives a click, and starts to work."
        - { effects: { status: { status: regenerate, seconds: 300, power: 0.08 }, to: party } }

- kind: meeting
  id: off-switch
  name: A large red switch
  about: It says ALARM, and it is up.
  floors: [7, 8]
  script:
    - say: "It would silence this floor. The wire from it also runs to the cold berths, a long way above."
    - choice:
        - text: "Pull it."
          script:
            [{ effects: { alarm: -300 } }, { count: { counter: kindness, by: -1 } }, { set-flag: pulled-the-switch }]
        - text: "Follow the wire, and splice round the berths first."
          script:
            [
              { effects: { alarm: -50 } },
              { effects: { wounds: 1 } },
              { count: kindness },
              { set-flag: spliced-the-wire },
            ]
  later:
    - floor: 9
      when: { flag: spliced-the-wire }
      script:
        - say: "A message is blinking by the door: TWELVE SLEEPERS THANK YOU. PLEASE TAKE ONE."
        - { give: { item: glasscap, count: 3 } }
