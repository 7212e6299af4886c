# The combo: break, then topple, then daze or launch.
- { kind: status, id: break, name: Break, about: Off balance. It can be toppled., colour: "#ff8ad0", combo: 1 }
- kind: status
  id: topple
  name: Topple
  about: On the ground. It cannot act, takes more damage, and can be dazed or launched.
  colour: "#7fe08a"
  combo: 2
  after: break
  disables: true
  blocksSwitch: true
  damageTaken: 1.3
- kind: status
  id: daze
  name: Daze
  about: Seeing stars. It cannot act and takes more damage.
  colour: "#ffe066"
  combo: 3
  after: topple
  disables: true
  blocksSwitch: true
  damageTaken: 1.4
- kind: status
  id: launch
  name: Launch
  about: In the air. It cannot act and takes far more damage.
  colour: "#7fd4ff"
  combo: 3
  after: topple
  disables: true
  damageTaken: 1.8

- kind: status
  id: burn
  name: Burn
  about: Takes damage every second.
  colour: "#ff9a4a"
  pulse: damage
  element: fire
- kind: status
  id: poison
  name: Poison
  about: Takes damage every second.
  colour: "#b4e05a"
  pulse: damage
  element: poison
- { kind: status, id: slow, name: Slow, about: Walks and swings slowly., colour: "#9aa8d8", speed: 0.6 }
- { kind: status, id: weaken, name: Weak, about: Deals less damage., colour: "#c0a0d8", damageDealt: 0.7 }

- {
    kind: status,
    id: shield,
    name: Shield,
    about: Soaks up damage until spent.,
    colour: "#8fd0ff",
    harmful: false,
    absorbs: true,
  }
- {
    kind: status,
    id: guard,
    name: Guard,
    about: Takes half damage.,
    colour: "#c8d4e8",
    harmful: false,
    damageTaken: 0.5,
  }
- {
    kind: status,
    id: haste,
    name: Haste,
    about: Walks and swings faster.,
    colour: "#ffe9a0",
    harmful: false,
    speed: 1.35,
  }
- {
    kind: status,
    id: might,
    name: Might,
    about: Deals more damage.,
    colour: "#ffb070",
    harmful: false,
    damageDealt: 1.3,
  }
- {
    kind: status,
    id: regenerate,
    name: Regen,
    about: Heals every second.,
    colour: "#8fe8b0",
    harmful: false,
    pulse: heal,
  }

- { kind: status, id: root, name: Root, about: It cannot walk., colour: "#a0c870", roots: true }
- kind: status
  id: riposte
  name: Riposte
  about: Answers every blow with one of its own.
  colour: "#ffd070"
  harmful: false
  rules: { on: struck, to: other, every: 0.5, effects: { damage: 0.8 } }

- {
    kind: status,
    id: seized,
    name: Seized,
    about: Held fast by a foe.,
    colour: "#ff80a0",
    harmful: false,
    disables: true,
  }
- {
    kind: status,
    id: exposed,
    name: Exposed,
    about: "Its threat was answered, and it is wide open.",
    colour: "#ffe080",
    damageTaken: 1.6,
  }
