# What foes announce. docs/fights.md explains the keys.

- kind: threat
  id: chant
  name: Chanting
  about: It will strike the whole party at once.
  calls: ["The {name} is building up to something!", "Somebody shut that {name} up!", "That noise is going to hurt!"]
  seconds: 7
  answers: [interrupt, move, shock]
  ignored: { damage: 2.4, to: foes, within: 14 }
  answered: &exposed { status: { status: exposed, seconds: 8 } }

- kind: threat
  id: shield
  name: Shielding
  about: Nothing near it can be hurt much, and then it will charge.
  calls: ["We can't get through that shield!", "Get behind the {name}!", "They're all hiding behind the {name}!"]
  seconds: 10
  after: 0.5
  rest: 6
  conduct: fights
  damageTaken: 0.15
  covers: 3
  answers: [behind, move]
  ignored:
    [
      { damage: 2.4, to: foes, within: 3 },
      { push: 2, to: foes, within: 3 },
      { status: { status: might, seconds: 8 }, to: party },
    ]
  answered: *exposed

- kind: threat
  id: seize
  name: Seizing
  about: It drags a friend away, and will crush them.
  calls: ["It's got {victim}!", "Get it off {victim}!", "{victim}! Hold on!"]
  seconds: 7
  range: 7
  victim: weakest
  holds: seized
  conduct: flees
  answers: [rescue, interrupt, fire]
  pulse: [{ pull: 3, to: other }, { damage: 0.25, to: other }]
  ignored: { damage: 6, to: other }
  answered: *exposed

- kind: threat
  id: alarm
  name: Fetching help
  about: It runs, and will come back with friends.
  calls: ["The {name} is going for help!", "Don't let it get away!", "Stop that {name}, or there'll be more!"]
  seconds: 7
  rest: 14
  conduct: flees
  answers: [root, cold, move]
  ignored: { summon: { foe: hound, count: 3, seconds: 40 } }
  answered: *exposed

- { kind: threat, id: ring-for-staff, extends: alarm, ignored: { summon: { foe: android, count: 2, seconds: 40 } } }
- { kind: threat, id: call-the-brood, extends: alarm, ignored: { summon: { foe: hatchling, count: 4, seconds: 40 } } }

- kind: threat
  id: mending
  name: Mending
  about: It heals its whole pack, and will leave them stronger.
  calls: ["The {name} is undoing all our work!", "They're healing! It's the {name}!"]
  seconds: 8
  after: 3
  rest: 6
  answers: [fire, poison, interrupt]
  pulse: { heal: { share: 0.07 }, to: party }
  ignored:
    [{ status: { status: might, seconds: 12 }, to: party }, { status: { status: haste, seconds: 12 }, to: party }]
  answered: *exposed

- kind: threat
  id: fuse
  name: Fuse lit
  about: It will walk in among you and blow up.
  calls: ["That {name} is going to blow!", "Get it away from us!", "Is it meant to be hissing?"]
  seconds: 7
  conduct: closes
  damageTaken: 0.1
  answers: [move, cold]
  ignored: [{ damage: 3.4, to: foes, within: 4 }, { noise: 12 }, { damage: { share: 1 } }]
  answered: [{ damage: { share: 0.35 }, to: friends, within: 3 }, { damage: { share: 1 } }]

- kind: threat
  id: bark
  name: Barked over
  about: Only fire gets through, and it is working up to a rampage.
  calls: ["Our blows just bounce off! Burn it!", "That bark looks dry to me."]
  seconds: 10
  after: 0.5
  rest: 5
  conduct: fights
  damageTaken: 0.15
  answers: [fire]
  ignored: [{ damage: 2, to: foes, within: 4 }, { push: 2, to: foes, within: 4 }]
  answered: { status: { status: exposed, seconds: 12 } }

- kind: threat
  id: plating
  extends: bark
  name: Plated
  about: Only a shock gets through, and it is working up to a rampage.
  calls: ["That's solid plate! Shock it!", "It's all metal. Find a live wire!"]
  answers: [shock]

- kind: threat
  id: slag
  extends: bark
  name: Molten
  about: Only cold gets through, and it is working up to a rampage.
  calls: ["Blades just sink in! Cool it down!", "Freeze it, and it will crack!"]
  answers: [cold]

- kind: threat
  id: brood
  name: Brooding
  about: More will keep coming out of it until it is destroyed.
  calls: ["They're coming out of the {name}!", "Never mind the little ones. The {name}!"]
  seconds: 6
  rest: 1
  damageTaken: 0.25
  answers: [fire, cold, behind]
  ignored: { summon: { foe: bat, count: 3, seconds: 40 } }
  answered: { damage: { share: 1 } }

- { kind: threat, id: spawning, extends: brood, ignored: { summon: { foe: hatchling, count: 3, seconds: 40 } } }

- kind: threat
  id: dead-aim
  name: Taking aim
  about: Its one shot will fell whoever it is aiming at.
  calls: ["{victim}, get down!", "That {name} has a bead on {victim}!"]
  seconds: 6
  range: 12
  victim: weakest
  answers: [rescue, interrupt, move]
  ignored: { damage: 8, to: other }
  answered: *exposed
