# Things to throw, read and swallow, each for a moment that the others do not suit.

- kind: item
  id: gourd-bomb
  type: throwable
  name: Gourd Bomb
  about: It ends any threat that a shove or a shout would.
  effects: [{ interrupt: true, within: 2 }, { damage: { share: 0.2 }, within: 2 }, { push: 3, within: 2 }]
  noise: 12
  floors: [1, 2, 4, 5]
  weight: 7

- kind: item
  id: glue-pot
  type: throwable
  name: Glue Pot
  about: Nothing that it lands on is going for help.
  effects:
    [{ status: { status: root, seconds: 10 }, within: 2 }, { status: { status: weaken, seconds: 15 }, within: 2 }]
  noise: 2
  floors: [1, 2, 4, 5]
  weight: 7

- kind: item
  id: snowball
  type: throwable
  name: Snowball
  about: Somebody has kept it for three hundred years.
  effects: [{ damage: { share: 0.3, element: cold }, within: 1 }, { ground: { ground: ice, radius: 2 } }]
  noise: 2
  floors: [1, 2, 7, 8]
  weight: 7

- kind: item
  id: spare-battery
  type: throwable
  name: Spare Battery
  about: Do not dispose of in water.
  effects: { damage: { share: 0.4, element: shock }, within: 1 }
  floors: [2, 4, 5, 7, 8]
  weight: 7

- kind: item
  id: spore-bag
  type: throwable
  name: Spore Bag
  about: A cloud to choke on, or to light.
  effects:
    [{ status: { status: poison, seconds: 12, power: 1.5 }, within: 2 }, { ground: { ground: spores, radius: 1 } }]
  noise: 2
  floors: [1, 2, 7, 8]
  weight: 7

- kind: item
  id: paint-tin
  type: throwable
  name: Paint Tin
  about: Everyone can see where to hit them.
  effects:
    [{ status: { status: marked, seconds: 25 }, within: 2 }, { status: { status: break, seconds: 6 }, within: 2 }]
  noise: 4
  floors: [4, 5, 7, 8]
  weight: 7

- kind: item
  id: scarecrow
  type: throwable
  name: Scarecrow
  about: It unfolds where it lands, and foes cannot leave it alone.
  effects: { summon: { foe: decoy, seconds: 15 } }
  noise: 4
  floors: [1, 2, 4, 5]
  weight: 7

- kind: item
  id: box-of-soldiers
  type: throwable
  name: Box of Soldiers
  about: Three, and one has lost its hat.
  effects: { summon: { foe: tin-soldier, count: 3, seconds: 40 } }
  noise: 4
  floors: [4, 5, 7, 8]
  weight: 7

- kind: item
  id: all-clear
  type: scroll
  name: All Clear
  about: A form that tells the floor to stand down.
  effects: { alarm: -70 }
  floors: [1, 2, 4, 5, 7, 8]
  weight: 7

- kind: item
  id: duty-roster
  type: scroll
  name: Duty Roster
  about: Everyone finds that it is their turn.
  effects: [{ charge: 60, to: party }, { ready: true, to: party }]
  floors: [1, 2, 4, 5, 7, 8]
  weight: 7

- kind: item
  id: battle-hymn
  type: scroll
  name: Battle Hymn
  about: Loud enough to raise the alarm, and worth it.
  effects: [{ status: { status: might, seconds: 30 }, to: party }, { gauge: 300 }, { alarm: 20 }]
  floors: [1, 2, 4, 5, 7, 8]
  weight: 7

- kind: item
  id: safety-card
  type: scroll
  name: Safety Card
  about: In the unlikely event, everyone gets up and braces.
  effects: [{ revive: 0.6, to: party }, { status: { status: guard, seconds: 12 }, to: party }]
  floors: [1, 2, 4, 5, 7, 8]
  weight: 12

- kind: item
  id: luncheon-voucher
  type: scroll
  name: Luncheon Voucher
  about: Lunch is served, whatever else is going on.
  effects: [{ heal: { share: 0.6 }, to: party }, { cure: true, to: party }]
  floors: [1, 2, 4, 5, 7, 8]
  weight: 12

- kind: item
  id: do-not-disturb
  type: scroll
  name: Do Not Disturb
  about: Every foe forgets the party, for as long as it takes to strike first.
  effects: [{ shed-aggro: 1, to: party }, { status: { status: unseen, seconds: 8 }, to: party }]
  floors: [4, 5, 7, 8]
  weight: 7

- kind: item
  id: knitbone
  type: herb
  name: Knitbone
  about: It mends what only a rest would.
  effects: [{ wounds: -2 }, { heal: { share: 0.2 } }]
  floors: [1, 2, 4, 5, 7, 8]
  weight: 5

- kind: item
  id: devils-bit
  type: herb
  name: Devil's Bit
  about: A great deal of strength now, and a wound to pay for it.
  effects: [{ status: { status: unseen, seconds: 30 } }, { status: { status: haste, seconds: 30 } }, { wounds: 1 }]
  floors: [2, 4, 5, 7, 8]
  weight: 5

- kind: item
  id: nettle-tea
  type: herb
  name: Nettle Tea
  about: Whatever strikes you is sorry.
  effects: [{ status: { status: riposte, seconds: 20 } }, { status: { status: kindled, seconds: 20 } }]
  floors: [1, 2, 4, 5]
  weight: 5
