# What the builds run on.

- {
    kind: status,
    id: soaked,
    name: Soaked,
    about: Wet through. It takes more damage.,
    colour: "#80c8ff",
    damageTaken: 1.12,
  }
- {
    kind: status,
    id: marked,
    name: Marked,
    about: Everyone knows where to hit it.,
    colour: "#ffe080",
    damageTaken: 1.15,
  }
- kind: status
  id: rattled
  name: Rattled
  about: It takes more damage, and deals less.
  colour: "#90b8ff"
  damageTaken: 1.2
  damageDealt: 0.9
- kind: status
  id: unseen
  name: Ambush
  about: Deals half as much damage again.
  colour: "#c8a0f0"
  harmful: false
  damageDealt: 1.5
- kind: status
  id: fresh
  name: Fresh
  about: Hits harder, and a little faster.
  colour: "#ffe080"
  harmful: false
  damageDealt: 1.35
  speed: 1.1
- kind: status
  id: fiery
  name: Fiery
  about: Its blows set foes alight.
  colour: "#ff9a4a"
  harmful: false
  rules: { on: hit, to: other, every: 2, statuses: { status: burn, power: 0.35 } }
- kind: status
  id: kindled
  name: Kindled
  about: Whatever strikes it catches fire.
  colour: "#ff9a4a"
  harmful: false
  rules: { on: struck, to: other, every: 1, statuses: { status: burn, power: 0.5 } }
