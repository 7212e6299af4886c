# Only the build of which the party has the most pieces gives its tiers. Each fielded member has their rules.

- kind: build
  id: fire
  name: Fire
  colour: "#ff9a4a"
  tiers:
    - pieces: 3
      about: Critical hits set foes alight.
      rules: { on: critical, to: other, statuses: { status: burn, seconds: 5, power: 0.4 } }
    - pieces: 7
      about: Every blow on a burning foe does a third more.
      rules: { on: hit, to: other, effects: { damage: { echo: 0.33 }, when: { has-status: burn } } }
    - pieces: 11
      about: Each blow warms whoever struck it.
      rules: { on: hit, to: other, every: 1, effects: { heal: { share: 0.05 }, to: self } }
    - pieces: 14
      about: Every art sets its foe alight, and fans the flames.
      rules:
        {
          on: art,
          to: other,
          effects: [{ damage: 2.5, when: { has-status: burn } }, { status: { status: burn, seconds: 5, power: 0.6 } }],
        }

- kind: build
  id: storm
  name: Water and shock
  colour: "#80c8ff"
  tiers:
    - pieces: 3
      about: A combo step soaks its foe.
      rules: { on: combo, to: other, statuses: { status: soaked, seconds: 8 } }
    - pieces: 7
      about: Blows on a soaked foe arc back into it, and numb its arm.
      rules:
        on: hit
        to: other
        every: 1.5
        effects:
          [
            { damage: 0.6, when: { has-status: soaked } },
            { status: { status: weaken, seconds: 2 }, when: { has-status: soaked } },
          ]
    - pieces: 11
      about: A warm rain falls while you fight, and mends whoever is worst off.
      rules: { on: hit, to: other, every: 2, effects: { heal: { share: 0.06 }, to: weakest } }
    - pieces: 14
      about: Arts arc through a crowd and soak it. Whoever is struck shocks back.
      rules:
        - on: art
          to: other
          effects:
            - damage: 1.2
            - { damage: 1.2, to: foes-by-other }
            - status: { status: soaked, seconds: 6 }
            - { status: { status: soaked, seconds: 6 }, to: foes-by-other }
        - on: struck
          to: other
          every: 5
          effects: [{ damage: 3 }, { status: { status: shield, seconds: 5, power: 4 }, to: self }]

- kind: build
  id: pushing
  name: Pushing
  colour: "#90b8ff"
  tiers:
    - pieces: 3
      about: A foe that you move is hurt by the fall.
      rules: { on: shove, to: other, power: 1.2 }
    - pieces: 7
      about: Every art rattles its foe, even one too big to move.
      rules: { on: art, to: other, statuses: { status: rattled, seconds: 3 } }
    - pieces: 11
      about: Whatever strikes you is thrown back, and you are braced.
      rules:
        { on: struck, to: other, every: 8, effects: [{ push: 2 }, { status: { status: guard, seconds: 5 }, to: self }] }
    - pieces: 14
      about: Every art lands like a wall.
      rules: { on: art, to: other, power: 3 }

- kind: build
  id: summons
  name: Summons
  colour: "#b0e070"
  tiers:
    - pieces: 3
      about: Dogs of tin come to whoever leads, for as long as the fight lasts.
      rules: { on: hit, when: { is: leader }, every: 25, effects: { summon: { foe: tin-dog, seconds: 20 } } }
    - pieces: 7
      about: Answering a threat calls up two hawks.
      rules: { on: answer, effects: { summon: { foe: hawk, count: 2, seconds: 20 } } }
    - pieces: 11
      about: A member who is badly hurt gets a decoy, and a shield.
      rules:
        on: struck
        when: { health-below: 0.6 }
        every: 12
        effects: [{ summon: { foe: decoy, seconds: 8 } }, { status: { status: shield, seconds: 10, power: 7 } }]
    - pieces: 14
      about: Each member flies a hawk.
      rules: { on: hit, every: 20, effects: { summon: { foe: hawk, seconds: 20 } } }

- kind: build
  id: ambush
  name: Ambush
  colour: "#c8a0f0"
  tiers:
    - pieces: 3
      about: The first four seconds of a fight are an ambush.
      rules: { on: battle, every: 15, statuses: { status: unseen, seconds: 4 } }
    - pieces: 7
      about: Blows on a foe that is after someone else do a quarter more.
      rules: { on: hit, to: other, effects: { damage: { echo: 0.25 }, when: { not: { hunting: me } } } }
    - pieces: 11
      about: A member who is badly hurt slips out of mind, and mends.
      rules: { on: struck, when: { health-below: 0.5 }, every: 12, forgotten: true, heal: 0.4 }
    - pieces: 14
      about: Answering a threat puts the whole party in ambush.
      rules: { on: answer, to: party, statuses: { status: unseen, seconds: 10 } }

- kind: build
  id: relay
  name: Relay
  colour: "#ffe080"
  tiers:
    - pieces: 3
      about: Whoever you switch to is fresh, and hits harder.
      rules: { on: switch-in, every: 6, statuses: { status: fresh, seconds: 6 } }
    - pieces: 7
      about: Whoever you leave is shielded, and has their arts back.
      rules: { on: switch-out, every: 12, readies: true, statuses: { status: shield, seconds: 10, power: 3 } }
    - pieces: 11
      about: Each switch charges every talent, and heals everyone.
      rules: { on: switch-in, to: party, every: 6, heal: 0.12, effects: { charge: 2 } }
    - pieces: 14
      about: Each switch makes the whole party fresh.
      rules: { on: switch-in, to: party, every: 6, statuses: { status: fresh, seconds: 8 } }
