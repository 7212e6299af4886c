# The charms that were made for a build. content/charms.yaml has the shrine, and the rest.

- kind: item
  id: tinder-box
  type: charm
  name: Tinder Box
  about: Your arts set their target alight. Once in 5 seconds.
  build: fire
  rules: { on: art, to: other, every: 5, statuses: { status: burn, seconds: 5, power: 0.4 } }

- kind: item
  id: bellows-brooch
  type: charm
  name: Bellows Brooch
  about: Your blows fan a burning foe, and the fire jumps to those beside it. Once in 3 seconds.
  build: fire
  rules:
    {
      on: hit,
      to: other,
      every: 3,
      effects:
        [
          { damage: 1, when: { has-status: burn } },
          { status: { status: burn, power: 0.3 }, to: foes-by-other, within: 1 },
        ],
    }

- kind: item
  id: salamander-scale
  type: charm
  name: Salamander Scale
  about: Whatever strikes you catches fire, and you never burn for long.
  build: fire
  rules:
    { on: struck, to: other, every: 2, effects: [{ status: { status: burn, power: 0.5 } }, { cure: burn, to: self }] }

- kind: item
  id: warming-pan
  type: charm
  name: Warming Pan
  about: The blows of whoever you heal set foes alight.
  build: fire
  rules: { on: heal, to: other, every: 4, statuses: { status: fiery, seconds: 6 } }

- kind: item
  id: oil-can
  type: charm
  name: Oil Can
  about: An art from its best side leaves its foe standing in oil.
  build: fire
  rules: { on: flank, to: other, every: 6, effects: { ground: { ground: oil, radius: 1 } } }

- kind: item
  id: leaky-canteen
  type: charm
  name: Leaky Canteen
  about: Whatever strikes you is soaked.
  build: storm
  rules: { on: struck, to: other, every: 1, statuses: { status: soaked, seconds: 8 } }

- kind: item
  id: copper-braid
  type: charm
  name: Copper Braid
  about: Your critical hits arc to every foe beside your target.
  build: storm
  rules: { on: critical, to: foes-by-other, power: 2 }

- kind: item
  id: eel-skin
  type: charm
  name: Eel Skin
  about: Your arts hit a soaked foe again, and cut short what it was winding up.
  build: storm
  rules:
    {
      on: art,
      to: other,
      every: 3,
      effects: [{ damage: 1.5, when: { has-status: soaked } }, { interrupt: true, when: { has-status: soaked } }],
    }

- kind: item
  id: rain-stick
  type: charm
  name: Rain Stick
  about: A fight begins with every foe near you soaked.
  build: storm
  rules: { on: hit, every: 25, effects: { status: { status: soaked, seconds: 10 }, to: foes, within: 7 } }

- kind: item
  id: lead-boots
  type: charm
  name: Lead Boots
  about: When you move a foe, you are shielded.
  build: pushing
  rules: { on: shove, every: 4, statuses: { status: shield, seconds: 8, power: 3 } }

- kind: item
  id: spring-heel
  type: charm
  name: Spring Heel
  about: Your critical hits throw their foe three cells.
  build: pushing
  rules: { on: critical, to: other, effects: { push: 3 } }

- kind: item
  id: skittle-pin
  type: charm
  name: Skittle Pin
  about: A foe that you move Breaks, and so do those beside where it lands.
  build: pushing
  rules:
    {
      on: shove,
      to: other,
      every: 3,
      effects:
        [
          { status: { status: break, seconds: 5 } },
          { status: { status: break, seconds: 5 }, to: foes-by-other, within: 1 },
        ],
    }

- kind: item
  id: door-spring
  type: charm
  name: Door Spring
  about: When you are badly hurt, everything round you is thrown clear. Once in 12 seconds.
  build: pushing
  rules:
    { on: struck, when: { health-below: 0.5 }, every: 12, effects: [{ damage: 1.5, to: foes }, { push: 3, to: foes }] }

- kind: item
  id: lodestone
  type: charm
  name: Lodestone
  about: Your arts drag the foes round you together. Once in 8 seconds.
  build: pushing
  rules: { on: art, every: 8, effects: { pull: 3, to: foes, within: 4 } }

- kind: item
  id: dog-whistle
  type: charm
  name: Dog Whistle
  about: Finish a foe and a dog of tin comes running. Once in 8 seconds.
  build: summons
  rules: { on: kill, every: 8, effects: { summon: { foe: tin-dog, seconds: 15 } } }

- kind: item
  id: cheese-rind
  type: charm
  name: Cheese Rind
  about: When you are struck, two rats come out for the crumbs. Once in 15 seconds.
  build: summons
  rules: { on: struck, every: 15, effects: { summon: { foe: tame-rat, count: 2, seconds: 12 } } }

- kind: item
  id: seed-packet
  type: charm
  name: Seed Packet
  about: Your healing raises a sprout. Once in 12 seconds.
  build: summons
  rules: { on: heal, every: 12, effects: { summon: { foe: sprout, seconds: 14 } } }

- kind: item
  id: hawk-bell
  type: charm
  name: Hawk Bell
  about: Your step of a combo brings a hawk down. Once in 8 seconds.
  build: summons
  rules: { on: combo, every: 8, effects: { summon: { foe: hawk, seconds: 12 } } }

- kind: item
  id: paper-doll
  type: charm
  name: Paper Doll
  about: When you fall, a decoy takes the blows and the gauge gains half a bar.
  build: summons
  rules: { on: down, gauge: 50, effects: { summon: { foe: decoy, seconds: 10 } } }

- kind: item
  id: felt-slippers
  type: charm
  name: Felt Slippers
  about: Finish a foe and your next blows are an ambush.
  build: ambush
  rules: { on: kill, statuses: { status: unseen, seconds: 5 } }

- kind: item
  id: black-thread
  type: charm
  name: Black Thread
  about: Your first blow on a foe at full health does three times as much.
  build: ambush
  rules: { on: hit, to: other, every: 3, effects: { damage: { echo: 2 }, when: { health-above: 0.9 } } }

- kind: item
  id: hand-mirror
  type: charm
  name: Hand Mirror
  about: An art from its best side marks its foe, and every foe forgets you.
  build: ambush
  rules:
    {
      on: flank,
      to: other,
      every: 4,
      effects: [{ status: { status: marked, seconds: 8 } }, { shed-aggro: 1, to: self }],
    }

- kind: item
  id: mercy-pin
  type: charm
  name: Mercy Pin
  about: Your blows on a foe that is nearly finished do twice as much.
  build: ambush
  rules: { on: hit, to: other, effects: { damage: { echo: 1 }, when: { health-below: 0.2 } } }

- kind: item
  id: calling-card
  type: charm
  name: Calling Card
  about: Switch to its wearer in a fight and every foe round them is struck. Once in 6 seconds.
  build: relay
  rules: { on: switch-in, every: 6, effects: { damage: 2, to: foes, within: 4 } }

- kind: item
  id: parting-gift
  type: charm
  name: Parting Gift
  about: Switch away from its wearer and whoever takes over is healed and cured. Once in 10 seconds.
  build: relay
  rules: { on: switch-out, to: other, every: 10, heal: 0.25, cures: true }

- kind: item
  id: stopwatch
  type: charm
  name: Stopwatch
  about: Answer a threat and your talent is half charged again.
  build: relay
  rules: { on: answer, effects: { charge: 10 } }
