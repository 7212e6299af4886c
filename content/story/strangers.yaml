# Three more who went below. Each is met by a choice, and may be turned down.

- {
    kind: encounter,
    id: una,
    member: una,
    maybe: true,
    floors: [1, 2],
    regions: [roots, deep-roots, terraces, sump, warrens],
    things: { place: { meeting: toymaker } },
  }
- kind: meeting
  id: toymaker
  name: A ring of tin soldiers
  about: They are guarding a woman who is asleep on her toolbox.
  glyph: U
  colour: "#e8c890"
  script:
    - say: The soldiers have run down, all but one. The woman wakes, and counts them before she looks at you.
    - say: She needs springs. There are good ones in a rat trap, she says, or you could spare some bolts.
    - choice:
        - { text: Give her ten bolts., when: { bolts: 10 }, script: [{ bolts: -10 }, { recruit: una }] }
        - text: Spring her traps, and fight what comes to the noise.
          script: [{ recruit: una }, { spawn: { foe: rat, count: 6, hunting: true } }, { effects: { alarm: 30 } }]
        - { text: Buy her last soldiers instead., script: { give: box-of-soldiers } }
    - {
        say: { who: una, text: "Una. And Gerald, and the other Gerald. We'll try not to get underfoot." },
        when: { recruited: una },
      }

- {
    kind: encounter,
    id: lido,
    member: lido,
    maybe: true,
    floors: [2, 4],
    regions: [deep-roots, sump, warrens, decks, promenade],
    things: { place: { meeting: lifeguard } },
  }
- kind: meeting
  id: lifeguard
  name: An android on a tall chair
  about: It is watching an empty pool.
  glyph: L
  colour: "#70d8d0"
  script:
    - say: It will not leave its post while nobody is drowning. It says so twice, and looks at you hopefully.
    - choice:
        - text: Jump in the dry pool and shout for help. It will hurt.
          script: [{ effects: [{ damage: { share: 0.5 } }, { wounds: 1 }] }, { recruit: lido }]
        - {
            text: Pull the pool alarm. The whole floor will hear.,
            script: [{ effects: { alarm: 60 } }, { recruit: lido }],
          }
        - { text: Take the first-aid box and leave it be., script: { give: { item: knitbone, count: 2 } } }
    - {
        say: { who: lido, text: "I am Lido. You are all swimmers now. Please stay where I can see you." },
        when: { recruited: lido },
      }

- {
    kind: encounter,
    id: gannet,
    member: gannet,
    maybe: true,
    floors: [4, 5],
    regions: [decks, promenade, cargo, baths, ductwork],
    things: { place: { meeting: deserter } },
  }
- kind: meeting
  id: deserter
  name: A locker that is swearing
  about: Quietly, and with some range.
  glyph: G
  colour: "#d0d8a0"
  script:
    - say: Inside is a scavenger with a doctor's bag. Her old squad is one door away, and there is a price on her.
    - choice:
        - text: Stand in front of the locker, and fight them for her.
          script:
            - recruit: gannet
            - say: { who: gannet, text: "Gannet. I sew, I shoot, and I leave when it gets stupid. Here they come." }
            - spawn: { foe: scavenger, count: 3, hunting: true }
        - {
            text: "Knock on the next door, and claim the price.",
            script: [{ bolts: 90 }, { count: { counter: kindness, by: -2 } }],
          }
