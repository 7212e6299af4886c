- kind: foe
  id: scavenger
  name: Scavenger
  about: Came down for copper and stayed for the company. Warns you off, and then shoots from cover. Get round the side.
  class: human
  glyph: s
  colour: "#e0b878"
  tree: scavenger
  alertness: alert
  sight: 9
  hearing: 5
  seesLight: 6
  memorySeconds: 12
  aggravation: 14 # all that it can see, so that nobody strolls past
  usesCover: true
  gun: { magazine: 6, reloadSeconds: 2 }
  warnings: ["That's far enough! This deck's ours.", "Last chance. Turn round and walk."]
  shouts:
    attacking: ["Light them up!", "Have it your way!", "Drop them!"]
    entered-cover: ["I'm set!", "Dug in here!"]
    left-cover: ["They're round the side! Moving!", "I'm flanked!"]
    advancing: ["Going round, keep them busy!", "Pushing up!"]
    retreating: ["It's not worth it! Fall back!", "Back, back, back!"]
    lost-sense: ["Lost them. Eyes open.", "Where'd they go?"]
    suspicious-warning: ["Hey. Come and look at this.", "Something's off. On me."]
    heard-backstage: ["Hear that? In the ducts.", "Keep away from the vents.", "It's in the ceiling!"]
    alien-sighted: ["It's here! It's out!", "Oh no. No, no, no."]
  hp: 540
  attack: 16
  speed: 6
  reach: 8
  swingSeconds: 0.7
  xp: 14
  floors: [4, 5]
  weight: 14
  pack: [3, 4]
  packWith: [scavenger-runner]

- kind: foe
  id: scavenger-runner
  extends: scavenger
  name: Runner
  about: Carries a scattergun, and works round your side while the others keep you busy.
  glyph: r
  colour: "#f09060"
  motivations: [flank]
  gun: { magazine: 3, reloadSeconds: 1.6, burstSeconds: 0.3 }
  hp: 480
  attack: 21
  speed: 7
  reach: 5
  weight: 5
  pack: [2, 2]
  packWith: [scavenger-breaker, scavenger]

- kind: foe
  id: scavenger-spotter
  extends: scavenger
  name: Spotter
  about: Takes a long aim and fires one heavy round. Break the red line, or put low cover across it.
  glyph: l
  colour: "#d8e080"
  motivations: [snipe]
  sight: 11
  aggravation: 10
  gun: { magazine: 2, reloadSeconds: 2.5 }
  hp: 400
  attack: 72
  reach: 10
  xp: 15
  weight: 6
  pack: [1, 1]
  packWith: [scavenger, scavenger, scavenger-breaker]

- kind: foe
  id: scavenger-breaker
  extends: scavenger
  name: Breaker
  about: Has a sledge and no use for cover. Walks at you so that the guns need not.
  glyph: b
  colour: "#e08878"
  usesCover: false
  gun: null
  hp: 1020
  attack: 29
  defence: 20
  speed: 5.5
  reach: 1
  swingSeconds: 1.3
  arts: [sledge]
  xp: 20
  weight: 5
  pack: [1, 2]
  packWith: [scavenger-stitcher, scavenger]
- kind: art
  id: sledge
  name: Sledge
  shape: cone
  range: 2
  telegraph: true
  windUp: 1.2
  power: 2.6
  cooldown: 9
  push: 2

- kind: foe
  id: scavenger-stitcher
  extends: scavenger
  name: Stitcher
  about: Patches the squad up from behind cover, and lobs a flask at anyone who stands still.
  glyph: t
  colour: "#a0e0a0"
  hp: 450
  attack: 14
  reach: 7
  arts: [patch-up, solvent-flask]
  xp: 15
  weight: 5
  pack: [1, 1]
  packWith: [scavenger, scavenger, scavenger-runner]
  drops: { item: heartleaf, chance: 0.4 }
- { kind: art, id: patch-up, name: Patch Up, shape: party, range: 8, heal: 7, windUp: 0.9, cooldown: 9 }
- kind: art
  id: solvent-flask
  name: Solvent Flask
  shape: circle
  range: 7
  radius: 1
  telegraph: true
  windUp: 1.4
  power: 3.5
  cooldown: 10
  statuses: { status: poison, seconds: 4, power: 0.5 }
  effects: { ground: oil }

- kind: foe
  id: scavenger-veteran
  extends: scavenger
  name: Veteran
  about: Has lasted this deep by warning once, reloading fast and never staying put.
  glyph: v
  colour: "#f0d0a0"
  motivations: [flank]
  warnings: ["Walk away. I only say it once."]
  gun: { magazine: 9, reloadSeconds: 1.4, burstSeconds: 0.15 }
  hp: 620
  attack: 17
  defence: 20
  xp: 13
  floors: [7, 8]
  pack: [2, 3]
  packWith: [scavenger-spotter, scavenger-stitcher, scavenger-breaker]
