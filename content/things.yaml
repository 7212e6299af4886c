# Scenery that is worth striking, and what there is to throw at the ground.

- kind: scenery
  id: fuel-drum
  name: Fuel drum
  about: It sloshes.
  glyph: "Ө"
  ascii: "0"
  colour: "#ff7048"
  blocks: walking
  struck:
    radius: 2
    by: fire
    says: The fuel drum explodes!
    effects:
      [
        { damage: { share: 0.25, element: fire } },
        { blast: true },
        { push: 2 },
        { ground: { ground: fire, radius: 1 } },
        { noise: 16 },
      ]

- kind: scenery
  id: coolant-pipe
  name: Coolant pipe
  about: Furred with frost.
  glyph: "╥"
  ascii: "T"
  colour: "#a8f0ff"
  blocks: walking
  struck:
    radius: 2
    says: The coolant pipe bursts.
    effects: [{ damage: { share: 0.1, element: cold } }, { status: { status: slow, seconds: 4 } }, { ground: ice }]

- kind: scenery
  id: spore-pod
  name: Spore pod
  about: Tight as a drum.
  glyph: "Ф"
  ascii: "8"
  colour: "#d0f070"
  blocks: walking
  struck: { radius: 1, by: fire, says: The pod bursts in a cloud of spores., effects: { ground: spores } }

- kind: scenery
  id: live-cable
  name: Live cable
  about: It hangs low, and spits. Water would carry it a long way.
  glyph: "§"
  ascii: "S"
  colour: "#f8f890"
  blocks: walking
  light: "#506880"
  flicker: 0.8
  struck:
    radius: 2
    says: The cable whips about, sparking.
    effects: [{ damage: { share: 0.15, element: shock } }, { interrupt: true }]

- kind: scenery
  id: hanging-lamp
  name: Hanging lamp
  about: Full of oil, on a thin chain.
  glyph: "Ю"
  ascii: "Q"
  colour: "#ffd890"
  light: "#b07838"
  flicker: 0.3
  struck:
    {
      radius: 1,
      says: The lamp comes down in flames.,
      effects: [{ damage: { share: 0.1, element: fire } }, { ground: fire }],
    }

- kind: scenery
  id: puff-gourd
  name: Puff gourd
  about: Tight as a drum.
  glyph: "Ö"
  ascii: "6"
  colour: "#f0c860"
  blocks: walking
  struck: { radius: 2, says: The gourd goes off like a door slamming., effects: [{ interrupt: true }, { push: 3 }] }

- kind: scenery
  id: frostcap
  name: Frostcap
  about: Nothing has been warm near it for years.
  glyph: "Ŧ"
  ascii: "7"
  colour: "#b0e8ff"
  blocks: walking
  struck:
    radius: 2
    says: The frostcap bursts in a white breath.
    effects: [{ damage: { share: 0.08, element: cold } }, { status: { status: slow, seconds: 4 } }, { ground: ice }]

- kind: scenery
  id: acid-sac
  name: Acid sac
  about: The deck under it is pitted.
  glyph: "Ð"
  ascii: "9"
  colour: "#b8f060"
  blocks: walking
  struck:
    radius: 1
    says: The sac splits, and the deck smokes.
    effects: [{ damage: { share: 0.12, element: poison } }, { ground: acid }]

- kind: scenery
  id: gravity-coil
  name: Gravity coil
  about: Loose bolts lean toward it.
  glyph: "Θ"
  ascii: "5"
  colour: "#c8a8ff"
  blocks: walking
  struck:
    radius: 3
    says: The coil shorts, and everything near it falls inward.
    effects: [{ pull: 3 }, { status: { status: root, seconds: 3 } }]

- kind: item
  id: oil-flask
  name: Oil Flask
  about: Spills oil, to light or to slide foes over.
  type: throwable
  effects: { ground: { ground: oil, radius: 2 } }
  noise: 4
  floors: [1, 2, 4, 5]
  weight: 4

- kind: item
  id: water-skin
  name: Water Skin
  about: Puts out a fire, or makes a puddle to shock.
  type: throwable
  effects: { ground: { ground: puddle, radius: 2 } }
  noise: 4
  floors: [1, 2, 4, 5, 7]
  weight: 4

- kind: item
  id: smoke-pot
  name: Smoke Pot
  about: Fills a room with smoke, which no gun can aim through.
  type: throwable
  effects: { ground: { ground: smoke, radius: 2 } }
  noise: 2
  floors: [2, 4, 5, 7, 8]
  weight: 4

- kind: item
  id: deck-plan
  name: Deck Plan
  about: YOU ARE HERE, it says, and it is right.
  type: scroll
  effects: { reveal: 40 }
  floors: [2, 4, 5, 7, 8]
  weight: 3
