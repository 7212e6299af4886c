# What can lie on a cell or hang over it. docs/effects.md explains the keys.

- kind: ground
  id: tall-grass
  name: Tall grass
  tile: grass
  meets:
    fire: { becomes: fire, says: The grass catches. }

- kind: ground
  id: deep-water
  name: Deep water
  tile: water
  meets:
    shock:
      stays: true
      travels: true
      effects:
        &shocked [
          { damage: { share: 0.14, element: shock } },
          { interrupt: true },
          { status: { status: slow, seconds: 3 } },
        ]
      says: The water flashes white.
    cold: { becomes: ice, says: The water freezes over. }

- kind: ground
  id: fire
  name: Fire
  about: It spreads through grass and oil, and burns friend and foe.
  glyphs: ["▲", "^", "▲", "♦"]
  ascii: "^"
  colour: "#ffd060"
  tint: "#d8400c"
  light: "#ff8830"
  seconds: 4
  leaves: ash
  element: fire
  spreads: 0.3
  gives: smoke
  effects:
    - damage: { share: 0.05, element: fire }
    - status: { status: burn, seconds: 2, power: 0.3 }
  meets:
    cold: {}
    puddle: { becomes: steam, says: The fire hisses out. }

- { kind: ground, id: ash, name: Ash, glyphs: [",", "."], colour: "#8a8078", tint: "#221e1c", seconds: 40 }

- kind: ground
  id: oil
  name: Oil
  about: A push goes farther on it, and it burns fast.
  glyphs: ["∙"]
  ascii: ";"
  colour: "#c8a0e0"
  tint: "#2c1838"
  slippery: true
  meets:
    fire: { becomes: fire, travels: true, says: The oil goes up with a roar. }

- kind: ground
  id: puddle
  name: Puddle
  about: It carries a shock to everyone in or beside it, and puts out a burn.
  glyphs: ["~"]
  colour: "#a0d0f8"
  tint: "#28588c"
  effects: { cure: burn }
  meets:
    shock: { stays: true, travels: true, effects: *shocked, says: The puddle flashes white. }
    fire: steam
    cold: { becomes: ice, travels: true, says: The puddle freezes. }

- kind: ground
  id: ice
  name: Ice
  about: A push goes farther on it. Over deep water it bears for a while.
  glyphs: ["-"]
  colour: "#ffffff"
  tint: "#88c0d8"
  seconds: 20
  leaves: puddle
  slippery: true
  bridges: true
  meets:
    fire: puddle

- kind: ground
  id: smoke
  name: Smoke
  about: Nobody sees through it. It drifts through open doors.
  layer: gas
  glyphs: ["▒", "░"]
  ascii: "&"
  colour: "#b0a8a4"
  tint: "#4c4848"
  seconds: 5
  drifts: 3
  blocksSight: true

- kind: ground
  id: steam
  name: Steam
  about: Nobody sees through it, and it puts out a burn.
  layer: gas
  glyphs: ["░"]
  ascii: "&"
  colour: "#f0f8ff"
  tint: "#8898a8"
  seconds: 3
  drifts: 1
  blocksSight: true
  effects: { cure: burn }

- kind: ground
  id: spores
  name: Spores
  about: They poison whoever breathes them, and explode at a spark.
  layer: gas
  glyphs: ["∴", ":"]
  ascii: ":"
  colour: "#e0ff80"
  tint: "#587020"
  seconds: 7
  drifts: 1
  effects:
    - damage: { share: 0.03, element: poison }
    - status: { status: weaken, seconds: 2 }
  meets:
    fire:
      travels: true
      effects: [{ damage: { share: 0.2, element: fire } }, { blast: true }, { noise: 14 }]
      says: The spores explode!

- kind: ground
  id: acid
  name: Acid
  about: It eats at whoever stands in it. Water washes it away.
  glyphs: ["%", "~"]
  ascii: "%"
  colour: "#d8ff60"
  tint: "#4c7010"
  seconds: 6
  effects: { damage: { share: 0.05, element: poison } }
  meets:
    puddle: puddle

- kind: ground
  id: brambles
  name: Brambles
  about: They scratch whoever is in them, and they burn.
  glyphs: ["ψ"]
  ascii: ";"
  colour: "#f090a8"
  tint: "#4c2830"
  seconds: 8
  effects: { damage: { share: 0.03 } }
  meets:
    fire: fire

- kind: ground
  id: door-bar
  name: Barred door
  about: Nobody gets through until it gives, or burns.
  glyphs: ["╫"]
  ascii: "H"
  colour: "#ffe8c0"
  tint: "#80401c"
  seconds: 12
  solid: true
  barsDoors: true
  meets:
    fire: {}
