# One for each member. Only a person uses them, and each cooldown runs only while its member is at work in a fight.

- kind: art
  id: run-through
  name: Run Through
  about: Kael goes through a line of foes, knocks the wind out of them, and comes out behind.
  shape: line
  range: 9
  cooldown: 20
  windUp: 0.1
  effects: [{ damage: 2.5 }, { interrupt: true }, { blink: 10 }]
  colour: "#ffd070"

- kind: art
  id: lifeline
  name: Lifeline
  about: Mira hauls a friend out of trouble, and leaves their foes sitting in a puddle.
  shape: ally
  range: 13
  cooldown: 18
  windUp: 0.1
  effects:
    - { ground: { ground: puddle, radius: 1 } }
    - { push: 2, to: foes-by-other, within: 1 }
    - { pull: 12 }
    - { cure: true }
    - { heal: { share: 0.35 } }
  colour: "#90f0b0"

- kind: art
  id: bulldoze
  name: Bulldoze
  about: Bryn charges behind her door, and whatever she hits goes a long way.
  shape: foe
  range: 9
  cooldown: 18
  windUp: 0.1
  effects: [{ dash: 9 }, { damage: 2 }, { taunt: 8 }, { push: 5 }]
  colour: "#90b8ff"

- kind: art
  id: cold-chord
  name: Cold Chord
  about: One low note, and the floor freezes round their feet. It bridges water.
  shape: circle
  range: 11
  radius: 2
  cooldown: 20
  windUp: 0.1
  effects: [{ damage: { power: 1.5, element: cold } }, { status: { status: root, seconds: 4 } }, { ground: ice }]
  colour: "#b0e8ff"

- kind: art
  id: live-wire
  name: Live Wire
  about: Tala pins anything in sight with a charged bolt. In water, it finds everyone.
  shape: foe
  range: 14
  cooldown: 20
  windUp: 0.1
  effects: [{ damage: { power: 2.5, element: shock } }, { push: 1 }, { status: { status: root, seconds: 5 } }]
  colour: "#f0f080"

- kind: art
  id: firewall
  name: Firewall
  about: Ferro lobs burning fuel. It takes oil, grass and spores with it.
  shape: circle
  range: 10
  radius: 1
  cooldown: 20
  windUp: 0.1
  effects: [{ damage: { power: 2, element: fire } }, { flame: 0.5 }, { ground: fire }]
  colour: "#ff9040"

- kind: art
  id: strangleweed
  name: Strangleweed
  about: Isolde's seedlings hold them fast in a cloud of spores, which fire would explode.
  shape: circle
  range: 10
  radius: 1
  cooldown: 20
  windUp: 0.1
  effects: [{ damage: { power: 1, element: poison } }, { status: { status: root, seconds: 5 } }, { ground: spores }]
  colour: "#b0e070"

- kind: art
  id: boathook
  name: Boathook
  about: Juno drags a foe to her, across whatever lies between.
  shape: foe
  range: 10
  cooldown: 18
  windUp: 0.1
  effects: [{ interrupt: true }, { pull: 10 }, { damage: 1.5 }, { taunt: 8 }]
  colour: "#ffa0a0"

- kind: art
  id: slick-exit
  name: Slick Exit
  about: Pike is suddenly behind them, and they are standing in oil.
  shape: foe
  range: 10
  cooldown: 18
  windUp: 0.1
  effects: [{ blink: 12 }, { damage: 3 }, { ground: { ground: oil, radius: 1 } }, { shed-aggro: 1, to: self }]
  colour: "#c8a0f0"

- kind: art
  id: jack-in-the-box
  name: Spring Jack
  about: It springs up among them, knocks them flying, and keeps their eyes.
  shape: circle
  range: 11
  radius: 1
  cooldown: 20
  windUp: 0.1
  effects: [{ damage: 1.5 }, { interrupt: true }, { push: 2 }, { summon: { foe: decoy, seconds: 6 } }]
  colour: "#f0e080"

- kind: art
  id: riptide
  name: Riptide
  about: Lido reels a foe in along a live, wet rope.
  shape: foe
  range: 11
  cooldown: 18
  windUp: 0.1
  effects:
    [{ damage: { power: 2, element: shock } }, { pull: 10 }, { taunt: 8 }, { status: { status: soaked, seconds: 8 } }]
  colour: "#80c8ff"

- kind: art
  id: flare-gun
  name: Flare Gun
  about: Gannet lights up anything in sight. It reels back, and stops what it was doing.
  shape: foe
  range: 14
  cooldown: 20
  windUp: 0.1
  effects:
    [
      { damage: { power: 2, element: fire } },
      { interrupt: true },
      { status: { status: marked, seconds: 8 } },
      { push: 1 },
    ]
  colour: "#ff9040"

# A wanderer has a plain one for its role.

- {
    kind: art,
    id: haul,
    name: Haul,
    about: Drags a friend out of trouble.,
    shape: ally,
    range: 10,
    cooldown: 26,
    windUp: 0.1,
    effects: [{ pull: 9 }, { heal: { share: 0.2 } }],
  }
- {
    kind: art,
    id: barge-in,
    name: Barge In,
    about: Runs at a foe and sends it flying.,
    shape: foe,
    range: 7,
    cooldown: 26,
    windUp: 0.1,
    effects: [{ dash: 7 }, { damage: 1 }, { push: 3 }],
  }
- {
    kind: art,
    id: vault-over,
    name: Vault Over,
    about: Leaps behind a foe and knocks it off its stroke.,
    shape: foe,
    range: 7,
    cooldown: 26,
    windUp: 0.1,
    effects: [{ blink: 8 }, { damage: 1.5 }, { interrupt: true }],
  }
- {
    kind: art,
    id: pinning-shot,
    name: Pinning Shot,
    about: Knocks a foe back and nails it there.,
    shape: foe,
    range: 10,
    cooldown: 26,
    windUp: 0.1,
    effects: [{ damage: 1 }, { push: 1 }, { status: { status: root, seconds: 4 } }],
  }
- {
    kind: art,
    id: chill,
    name: Chill,
    about: Ices the floor under a foe.,
    shape: circle,
    range: 9,
    cooldown: 26,
    windUp: 0.1,
    effects: [{ damage: { power: 1, element: cold } }, { ground: ice }],
  }
