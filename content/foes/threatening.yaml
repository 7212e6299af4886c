# Foes with a threat. They turn up only in the packs of content/packs.yaml.

# The Roots

- kind: foe
  id: bellcap
  name: Bellcap
  about: A toadstool as tall as a door, which tolls.
  glyph: m
  colour: "#e8b0f0"
  tree: spitter
  hp: 520
  attack: 17
  speed: 3
  reach: 6
  swingSeconds: 2
  threats: chant
  xp: 70

- kind: foe
  id: doorback
  name: Doorback
  about: A beetle that has grown into a cabin door, number and all.
  glyph: d
  colour: "#a0c0e8"
  hp: 640
  attack: 19
  defence: 15
  speed: 4
  swingSeconds: 1.5
  threats: shield
  xp: 75

- kind: foe
  id: strangler
  name: Strangler
  about: A runner bean with opinions.
  glyph: v
  colour: "#90e080"
  hp: 540
  attack: 17
  speed: 4
  reach: 3
  swingSeconds: 1.5
  resists: { fire: -0.5 }
  threats: seize
  xp: 70

- {
    kind: foe,
    id: howler,
    extends: hound,
    name: Howler,
    about: The hound that tells the others.,
    glyph: w,
    colour: "#f0e0a0",
    hp: 420,
    arts: [],
    floors: [],
    threats: alarm,
    xp: 60,
  }

- kind: foe
  id: nursebloom
  name: Nursebloom
  about: It was bred to look after seedlings, and is not particular.
  glyph: n
  colour: "#ffb0c8"
  tree: spitter
  hp: 460
  attack: 14
  speed: 3
  reach: 6
  swingSeconds: 2
  threats: mending
  xp: 65

- kind: foe
  id: puffball
  name: Puffball
  about: Ripe, and rolling this way.
  glyph: u
  colour: "#ffd080"
  hp: 380
  attack: 17
  speed: 4
  swingSeconds: 2
  threats: fuse
  xp: 55

- kind: foe
  id: barkhide
  name: Barkhide
  about: A tusker that slept too long against a tree.
  glyph: k
  colour: "#d0a070"
  hp: 560
  attack: 20
  speed: 4.5
  swingSeconds: 1.5
  resists: { fire: -0.5 }
  threats: bark
  xp: 80

- kind: foe
  id: roost
  name: Roost
  about: A hollow stump that rustles.
  glyph: e
  colour: "#c0a0a0"
  tree: rooted
  fixed: true
  hp: 520
  attack: 5
  speed: 1
  threats: brood
  xp: 70

# The Decks

- {
    kind: foe,
    id: crewman,
    extends: android,
    floors: [],
    arts: [],
    alertness: aggressive,
    territory: 14,
    hp: 760,
    attack: 24,
    defence: 15,
    xp: 70,
  }
- {
    kind: foe,
    id: announcer,
    extends: crewman,
    name: Announcer,
    about: It has an important message for all passengers.,
    glyph: m,
    colour: "#e8b0f0",
    reach: 6,
    threats: chant,
  }
- {
    kind: foe,
    id: doorman,
    extends: crewman,
    name: Doorman,
    about: You are not on the list.,
    glyph: d,
    colour: "#a0c0e8",
    hp: 950,
    threats: shield,
  }
- {
    kind: foe,
    id: concierge,
    extends: crewman,
    name: Concierge,
    about: It will see you to your cabin.,
    glyph: v,
    colour: "#90e080",
    reach: 3,
    threats: seize,
  }
- {
    kind: foe,
    id: bellhop,
    extends: crewman,
    name: Bellhop,
    about: It will just fetch the manager.,
    glyph: w,
    colour: "#f0e0a0",
    hp: 620,
    speed: 7,
    threats: ring-for-staff,
  }
- {
    kind: foe,
    id: mechanic,
    extends: crewman,
    name: Mechanic,
    about: Everything is under warranty.,
    glyph: n,
    colour: "#ffb0c8",
    hp: 660,
    reach: 5,
    threats: mending,
  }
- {
    kind: foe,
    id: tea-urn,
    extends: crewman,
    name: Tea Urn,
    about: It has been on the boil for three hundred years.,
    glyph: u,
    colour: "#ffd080",
    hp: 560,
    speed: 4,
    threats: fuse,
  }
- {
    kind: foe,
    id: strongbox,
    extends: crewman,
    name: Strongbox,
    about: A safe with legs.,
    glyph: k,
    colour: "#d0a070",
    hp: 820,
    attack: 28,
    threats: plating,
  }
- {
    kind: foe,
    id: house-detective,
    extends: crewman,
    name: Detective,
    about: The ship's own. It asks no questions.,
    glyph: j,
    colour: "#ff9090",
    hp: 620,
    reach: 8,
    swingSeconds: 2,
    threats: dead-aim,
  }

# The Core

- {
    kind: foe,
    id: cantor,
    extends: bellcap,
    name: Cantor,
    about: It sings the four notes through a length of pipe.,
    alliance: alien,
    hp: 1080,
    attack: 31,
    xp: 60,
  }
- {
    kind: foe,
    id: snatcher,
    extends: strangler,
    name: Snatcher,
    about: It takes things back to the nest.,
    alliance: alien,
    hp: 1080,
    attack: 31,
    speed: 5,
    xp: 60,
  }
- {
    kind: foe,
    id: shrieker,
    extends: howler,
    name: Shrieker,
    about: The nest's doorbell.,
    alliance: alien,
    hp: 910,
    attack: 28,
    threats: call-the-brood,
    xp: 50,
  }
- {
    kind: foe,
    id: wet-nurse,
    extends: nursebloom,
    name: Wet Nurse,
    about: It patches the others with resin.,
    alliance: alien,
    hp: 960,
    attack: 23,
    xp: 55,
  }
- {
    kind: foe,
    id: gasbag,
    extends: puffball,
    name: Gasbag,
    about: It lives on what leaks from the main.,
    alliance: alien,
    hp: 790,
    attack: 31,
    xp: 45,
  }
- {
    kind: foe,
    id: carapace,
    extends: doorback,
    name: Carapace,
    about: Mostly lid.,
    alliance: alien,
    hp: 1320,
    attack: 33,
    xp: 60,
  }
- {
    kind: foe,
    id: slagheap,
    extends: barkhide,
    name: Slagheap,
    about: What the Furnace could not burn.,
    alliance: alien,
    hp: 1140,
    attack: 34,
    resists: { fire: 1, cold: -0.5 },
    immune: [burn],
    threats: slag,
    xp: 65,
  }
- {
    kind: foe,
    id: clutch,
    extends: roost,
    name: Clutch,
    about: Eggs on eggs.,
    alliance: alien,
    hp: 1080,
    threats: spawning,
    xp: 55,
  }

# It is met only in a trial, where it teaches the Purser's rule.
- {
    kind: foe,
    id: ticket-inspector,
    extends: crewman,
    name: Inspector,
    about: It has never found a valid ticket.,
    glyph: i,
    colour: "#ff9090",
    hp: 1100,
    attack: 14,
    threats: audit,
  }

# These last long enough for a party to go round its talents, and are met only in trials.
- { kind: foe, id: great-bellcap, extends: bellcap, name: Great Bellcap, tree: rooted, hp: 7000, attack: 11 }
- {
    kind: foe,
    id: old-barkhide,
    extends: barkhide,
    name: Old Barkhide,
    tree: rooted,
    fixed: true,
    hp: 3500,
    attack: 11,
  }
- { kind: foe, id: mother-vine, extends: strangler, name: Mother Vine, hp: 7000, attack: 10 }
- {
    kind: foe,
    id: duty-officer,
    extends: crewman,
    name: Duty Officer,
    tree: rooted,
    fixed: true,
    reach: 6,
    hp: 9000,
    attack: 10,
    threats: [chant, plating, mending, dead-aim],
  }
