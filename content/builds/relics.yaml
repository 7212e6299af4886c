# A boss leaves one of three. Each fielded member has its rules, and each `about` says the whole of them.

- kind: item
  id: furnace-heart
  type: relic
  name: Furnace Heart
  about: A foe that is finished bursts, and sets those beside it alight.
  build: fire
  rules: { on: kill, to: foes-by-other, power: 1.5, statuses: { status: burn, seconds: 5, power: 0.5 } }

- kind: item
  id: everlasting-match
  type: relic
  name: Everlasting Match
  about: Whoever you drive sets foes alight with every blow.
  build: fire
  rules: { on: hit, to: other, when: { is: driven }, every: 1, statuses: { status: burn, seconds: 5, power: 0.6 } }

- kind: item
  id: phoenix-feather
  type: relic
  name: Phoenix Feather
  about: Each member rises from a fall in a ring of flame, once in five minutes. The wound stays.
  build: fire
  rules: { on: down, every: 300, rise: 0.3, effects: { status: { status: burn, power: 1 }, to: foes } }

- kind: item
  id: sprinkler-valve
  type: relic
  name: Sprinkler Valve
  about: Answering a threat soaks every foe in the fight, and cures the party.
  build: storm
  rules:
    {
      on: answer,
      effects: [{ status: { status: soaked, seconds: 12 }, to: foes, within: 12 }, { cure: true, to: party }],
    }

- kind: item
  id: lightning-rod
  type: relic
  name: Lightning Rod
  about: Every few seconds an arc leaps from whoever you drive to each soaked foe.
  build: storm
  rules:
    {
      on: hit,
      when: { is: driven },
      every: 3,
      effects: { damage: 2, to: foes, within: 8, when: { has-status: soaked } },
    }

- kind: item
  id: bottled-cloud
  type: relic
  name: Bottled Cloud
  about: "Healing overflows: whoever is healed is shielded, and the foes by them soaked."
  build: storm
  rules:
    {
      on: heal,
      to: other,
      every: 3,
      effects:
        [
          { status: { status: shield, seconds: 6, power: 1.5 } },
          { status: { status: soaked, seconds: 6 }, to: foes-by-other },
        ],
    }

- kind: item
  id: gravity-plate
  type: relic
  name: Gravity Plate
  about: "A foe that is moved stays down: rooted, and marked for all."
  build: pushing
  rules: { on: shove, to: other, statuses: [{ status: root, seconds: 2 }, { status: marked, seconds: 6 }] }

- kind: item
  id: ships-ram
  type: relic
  name: Ship's Ram
  about: Each step of a combo lands with the weight of the ship behind it.
  build: pushing
  rules: { on: combo, to: other, power: 3 }

- kind: item
  id: airlock-lever
  type: relic
  name: Airlock Lever
  about: When a member falls, every foe round each of the others is blown clear, and they are braced.
  build: pushing
  rules: { on: ally-down, every: 20, effects: [{ push: 3, to: foes }, { status: { status: guard, seconds: 4 } }] }

- kind: item
  id: toy-chest
  type: relic
  name: Toy Chest
  about: Two tin soldiers march into every fight.
  build: summons
  rules:
    { on: battle, when: { is: leader }, every: 15, effects: { summon: { foe: tin-soldier, count: 2, seconds: 30 } } }

- kind: item
  id: queen-bee
  type: relic
  name: Queen Bee
  about: Whoever you drive lets a songbird loose with an art. Once in 6 seconds.
  build: summons
  rules: { on: art, when: { is: driven }, every: 6, effects: { summon: { foe: songbird, seconds: 12 } } }

- kind: item
  id: compost-bin
  type: relic
  name: Compost Bin
  about: A sprout comes up wherever a foe is finished, and the finisher mends.
  build: summons
  rules: { on: kill, every: 5, heal: 0.15, effects: { summon: { foe: sprout, seconds: 15 } } }

- kind: item
  id: blackout-curtain
  type: relic
  name: Blackout Curtain
  about: Each fight begins with the party forgotten and hasted, and each finished foe quiets the alarm.
  build: ambush
  rules:
    [
      { on: battle, every: 15, forgotten: true, statuses: { status: haste, seconds: 6 } },
      { on: kill, effects: { alarm: -2 } },
    ]

- kind: item
  id: passenger-list
  type: relic
  name: Passenger List
  about: Each art from its best side strikes again.
  build: ambush
  rules: { on: flank, to: other, echo: 0.6 }

- kind: item
  id: last-word
  type: relic
  name: Last Word
  about: A critical hit puts its striker in ambush.
  build: ambush
  rules: { on: critical, statuses: { status: unseen, seconds: 3 } }

- kind: item
  id: watch-bill
  type: relic
  name: Watch Bill
  about: Switch to a member in a fight, and their talent is six seconds nearer. Once in 10 seconds each.
  build: relay
  rules: { on: switch-in, every: 10, effects: { charge: 6 } }

- kind: item
  id: captains-hat
  type: relic
  name: Captain's Hat
  about: Whoever you switch to takes half damage for a while, and marks the foes round them.
  build: relay
  rules:
    {
      on: switch-in,
      every: 8,
      effects:
        [{ status: { status: guard, seconds: 5 } }, { status: { status: marked, seconds: 6 }, to: foes, within: 4 }],
    }

- kind: item
  id: dinner-gong
  type: relic
  name: Dinner Gong
  about: Each switch in a fight adds to the gauge. Once in 6 seconds each.
  build: relay
  rules: { on: switch-in, every: 6, gauge: 20 }
