# What the alarm brings, and what each rank adds.

- kind: alarm
  id: plain
  steps:
    - { name: a patrol, says: Something has come to see what the noise is., sends: { as: patrol } }
    - { name: a hunting pack, says: They have your scent., sends: { as: hunter } }
    - { name: two hunting packs, says: They are coming from both sides., sends: [{ as: hunter }, { as: hunter }] }

- { kind: alarm, id: none }

- kind: alarm
  id: roots
  steps:
    - { name: a patrol, says: Something has come to see what the noise is., sends: { as: patrol } }
    - name: a hunting pack
      says: The hounds have your scent. Hide, or turn and meet them.
      sends: { as: hunter, foes: [howler, hound, hound, hound] }
    - name: a whelp, and more
      says: Something young and violet has dropped from the roof, and the beasts run before it.
      sends: [{ as: hunter, foes: [stray-whelp] }, { as: hunter }]

- kind: alarm
  id: decks
  steps:
    - { name: a patrol, says: Boots on the deck. Someone has been sent to look., sends: { as: patrol } }
    - name: lockdown
      says: Every door on the deck slams, and the stewards are let out.
      shutsDoors: true
      sends: { as: hunter, foes: [doorman, crewman, crewman] }
    - { name: the alien, says: The ducts ring from end to end. It is coming., callsAlien: true, sends: { as: hunter } }

- kind: alarm
  id: core
  steps:
    - { name: a patrol, says: The ship has sent someone to look., sends: { as: patrol } }
    - name: the brood
      says: The nest has your scent.
      shutsDoors: true
      sends: { as: hunter, foes: [snatcher, hatchling, hatchling, hatchling, hatchling] }
    - { name: the alien, says: The ducts ring from end to end. It is coming., callsAlien: true, sends: { as: hunter } }

# A boss's floor is slow to rouse, so that there is time to think before the door.
- kind: alarm
  id: lair
  rate: 0.35
  steps:
    {
      name: a stronger foe,
      says: The master of this place has had time to gather itself.,
      script: { effects: { status: { status: might, seconds: 20 }, to: enemies, within: 30 } },
    }

- kind: foe
  id: stray-whelp
  extends: whelp
  about: The Stowaway's young, a long way from the vents. It eats whatever is nearest.
  class: beast
  alliance: alien
  tree: beast
  hunts: []
  hp: 900
  attack: 30

- { kind: rank, id: light-sleepers, rank: 1, about: The alarm rises a quarter faster., stakes: { alarmRate: 1.25 } }
- kind: rank
  id: cornered
  rank: 2
  about: A foe that is badly hurt hits harder.
  foes: { on: struck, when: { health-below: 0.4 }, every: 20, statuses: { status: might, seconds: 10 } }
- { kind: rank, id: small-bag, rank: 3, about: The bag holds two of each usable thing., stakes: { carries: 2 } }
- { kind: rank, id: deep-wounds, rank: 4, about: Each wound takes half as much again., stakes: { woundShare: 0.15 } }
- kind: rank
  id: forewarned
  rank: 5
  about: A foe raises a shield when it is first struck.
  foes: { on: struck, every: 60, statuses: { status: shield, seconds: 10, power: 4 } }
- {
    kind: rank,
    id: lean-times,
    rank: 6,
    about: "There is less to find, and it costs more.",
    stakes: { finds: 0.35, prices: 2.5 },
  }
- kind: rank
  id: vengeful
  rank: 7
  about: When a foe falls, those round it are hasted.
  foes: { on: down, to: party, statuses: { status: haste, seconds: 5 } }
- { kind: rank, id: light-purse, rank: 8, about: An expedition has two wakes., stakes: { wakes: 2 } }
- kind: rank
  id: festering
  rank: 9
  about: A foe's critical hit poisons and weakens.
  foes: { on: critical, to: other, statuses: [{ status: poison, seconds: 6, power: 0.3 }, weaken] }
- kind: rank
  id: blooded
  rank: 10
  about: Foes heal by the harm that they do.
  foes: { on: hit, effects: { heal: { echo: 1 } } }
