# Weapons
- {
    kind: item,
    id: scrap-blade,
    name: Scrap Blade,
    about: Hull plate with an edge on it.,
    type: weapon,
    attack: 2,
    floors: [0, 1],
  }
- {
    kind: item,
    id: tusk-knife,
    name: Tusk Knife,
    about: It finds the gaps.,
    type: weapon,
    attack: 2,
    critical: 0.1,
    roles: [attacker],
    floors: [1, 2],
  }
- {
    kind: item,
    id: lantern-staff,
    name: Lantern Staff,
    about: Its light steadies the hand.,
    type: weapon,
    attack: 3,
    recharge: 0.92,
    roles: [healer, buffer],
    floors: [1, 2],
  }
- {
    kind: item,
    id: strut-maul,
    name: Strut Maul,
    about: Hard to swing and harder to ignore.,
    type: weapon,
    attack: 3,
    aggro: 1.3,
    roles: [defender],
    floors: [1, 2],
  }
- {
    kind: item,
    id: shipsteel-edge,
    name: Shipsteel Edge,
    about: "Three centuries old, and never sharpened.",
    type: weapon,
    attack: 6,
    floors: [2, 3],
  }

# Armour
- {
    kind: item,
    id: quilted-coat,
    name: Quilted Coat,
    about: "Warm, at least.",
    type: armour,
    defence: 10,
    floors: [0, 1],
  }
- {
    kind: item,
    id: hide-jerkin,
    name: Hide Jerkin,
    about: The tusker had no more use for it.,
    type: armour,
    defence: 12,
    hp: 20,
    floors: [1, 2],
  }
- {
    kind: item,
    id: shell-plate,
    name: Shell Plate,
    about: A shellback's own idea.,
    type: armour,
    defence: 35,
    hp: 30,
    roles: [defender],
    floors: [2, 3],
  }
- {
    kind: item,
    id: crew-suit,
    name: Crew Suit,
    about: The name tape says OKONKWO.,
    type: armour,
    defence: 22,
    hp: 30,
    floors: [2, 3],
  }

# Charms
- {
    kind: item,
    id: lucky-rivet,
    name: Lucky Rivet,
    about: More critical hits to fill the gauge.,
    type: charm,
    critical: 0.15,
    floors: [1, 2],
    weight: 6,
  }
- {
    kind: item,
    id: ticking-seed,
    name: Ticking Seed,
    about: Arts come back sooner.,
    type: charm,
    recharge: 0.8,
    floors: [1, 2],
    weight: 6,
  }
- {
    kind: item,
    id: brass-bell,
    name: Brass Bell,
    about: Foes cannot leave its wearer alone.,
    type: charm,
    aggro: 1.8,
    hp: 25,
    floors: [1, 2],
    weight: 5,
  }
- {
    kind: item,
    id: moth-wing,
    name: Moth Wing,
    about: Foes overlook its wearer.,
    type: charm,
    aggro: 0.5,
    floors: [1, 2],
    weight: 5,
  }

# Herbs
- {
    kind: item,
    id: heartleaf,
    name: Heartleaf,
    about: Chew it and get up.,
    type: herb,
    heal: 0.5,
    floors: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9],
    weight: 24,
  }
- {
    kind: item,
    id: bitterroot,
    name: Bitterroot,
    about: Tastes worse than the poison.,
    type: herb,
    heal: 0.2,
    cures: true,
    floors: [1, 2, 3, 4, 5, 6, 7, 8, 9],
  }
- {
    kind: item,
    id: emberwort,
    name: Emberwort,
    about: Hot on the tongue and in the arm.,
    type: herb,
    statuses: { status: might, seconds: 20 },
    floors: [1, 2, 3, 4, 5, 6, 7, 8, 9],
    weight: 6,
  }
- {
    kind: item,
    id: ironbark,
    name: Ironbark,
    about: Skin like bark for a little while.,
    type: herb,
    statuses: { status: guard, seconds: 10 },
    floors: [2, 3, 4, 5, 6, 7, 8, 9],
    weight: 6,
  }

# Keepsakes
- { kind: item, id: crowbar, name: Crowbar, about: "With it, one can shift what would take three.", type: keepsake }

# The Decks
- {
    kind: item,
    id: plasma-cutter,
    name: Plasma Cutter,
    about: For hull plate. It is not fussy.,
    type: weapon,
    attack: 9,
    roles: [attacker],
    floors: [4, 5, 6],
  }
- {
    kind: item,
    id: bosuns-whistle,
    name: Bosun's Whistle,
    about: People do as it says before they know why.,
    type: weapon,
    attack: 7,
    recharge: 0.85,
    roles: [healer, buffer],
    floors: [4, 5, 6],
  }
- {
    kind: item,
    id: riot-baton,
    name: Riot Baton,
    about: Nobody can look at anything else.,
    type: weapon,
    attack: 7,
    aggro: 1.5,
    roles: [defender],
    floors: [4, 5, 6],
  }
- {
    kind: item,
    id: rivet-gun,
    name: Rivet Gun,
    about: Light and quick and never quite safe.,
    type: weapon,
    attack: 6,
    critical: 0.08,
    floors: [4, 5],
  }
- {
    kind: item,
    id: vacuum-suit,
    name: Vacuum Suit,
    about: Made to stop gravel at a mile a second.,
    type: armour,
    defence: 28,
    hp: 30,
    floors: [4, 5, 6],
  }
- {
    kind: item,
    id: loader-frame,
    name: Loader Frame,
    about: You wear it the way one wears a shed.,
    type: armour,
    defence: 50,
    hp: 70,
    roles: [defender],
    floors: [4, 5, 6],
  }
- {
    kind: item,
    id: alarm-clock,
    name: Alarm Clock,
    about: Heard through doors and three rooms away.,
    type: throwable,
    noise: 20,
    floors: [4, 5, 7, 8],
    weight: 6,
  }
