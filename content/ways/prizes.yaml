# What waits down one way and not the other. The more dangerous way gets the prize that is worth more.

- kind: encounter
  id: prize-camp
  floors: &below [1, 2, 3, 4, 5, 6, 7, 8, 9]
  prize: { text: a camp to rest at, worth: 1 }
  things:
    - place: { savePoint: { name: An Old Camp } }
    - { place: { item: heartleaf } }
    - { place: { item: knitbone } }

- {
    kind: encounter,
    id: prize-trader,
    floors: *below,
    prize: { text: a trader in charms, worth: 2 },
    things: { place: { npc: ounce } },
  }
- kind: npc
  id: ounce
  name: Madam Ounce
  glyph: $
  about: She sells luck by weight, and her thumb is on the scale.
  colour: "#ffb0e0"
  tree: sentinel
  alliance: bystanders
  trades:
    {
      patter: '"Every one of them was lucky for somebody, right up to the end."',
      charms: 4,
      ahead: 0,
      wares: [knitbone, all-clear],
    }

- kind: encounter
  id: prize-recruit
  floors: [1, 2, 4, 5]
  prize: { text: a recruit, worth: 3, once: true }
  things: { place: { meeting: two-by-a-fire } }
- kind: meeting
  id: two-by-a-fire
  name: Two people by a fire
  about: They have been arguing about who should take the wounded mule home.
  glyph: "!"
  colour: "#7fe0a0"
  script:
    - say: Two have come this far, and one has to lead the mule home. They have agreed to let you say which stays.
    - offer: { of: recruits, count: 2 }

- {
    kind: encounter,
    id: prize-relic,
    floors: [2, 5, 7, 8],
    prize: { text: a relic, worth: 4 },
    things: { place: { meeting: strongroom } },
  }
- kind: meeting
  id: strongroom
  name: A sealed case
  about: It is wired to something.
  glyph: ◊
  colour: "#ffd8ff"
  script:
    - say: Three things lie under the glass, and a wire runs from the lid into the wall.
    - choice:
        - text: Break it open, and raise the alarm a whole step.
          script:
            [
              { effects: { alarm: 100 } },
              { say: "Bells, all down the floor. Take one and go." },
              { offer: { of: relics } },
            ]
        - { text: Unscrew the hinges for scrap., script: { bolts: 25 } }
