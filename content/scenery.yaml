- {
    kind: scenery,
    id: glowcap,
    name: Glowcap,
    about: A mushroom that gives a cool green light.,
    glyph: ♣,
    ascii: ",",
    colour: "#7ff0c8",
    light: "#30b890",
  }
- {
    kind: scenery,
    id: amber-node,
    name: Amber node,
    about: "Old sap, with a live wire still in it.",
    glyph: ♦,
    ascii: ",",
    colour: "#ffc060",
    light: "#c88028",
    flicker: 0.15,
  }
- {
    kind: scenery,
    id: ghost-bloom,
    name: Ghost bloom,
    about: It turns to follow you.,
    glyph: ♣,
    ascii: ",",
    colour: "#d8a8ff",
    light: "#8858d0",
  }
- {
    kind: scenery,
    id: lamp,
    name: Lamp,
    glyph: ☼,
    ascii: "*",
    colour: "#ffe0a0",
    blocks: walking,
    light: "#c89848",
    flicker: 0.1,
  }
- {
    kind: scenery,
    id: fire,
    name: Fire,
    glyph: ▲,
    ascii: "^",
    colour: "#ffb050",
    blocks: walking,
    light: "#f07828",
    flicker: 0.4,
  }
- { kind: scenery, id: tree, name: Tree, glyph: ♠, ascii: "%", colour: "#58a850", ground: "#24401f", blocks: walking }

# Ground
- {
    kind: scenery,
    id: paving,
    name: Paving,
    about: "Heat tiles, laid shiny side down.",
    glyph: ·,
    ascii: ".",
    colour: "#948c7c",
    ground: "#5c564c",
  }
- { kind: scenery, id: path, name: Path, glyph: ·, ascii: ".", colour: "#a08458", ground: "#5e4c32" }
- { kind: scenery, id: boards, name: Floorboards, glyph: ·, ascii: ".", colour: "#94683c", ground: "#543a24" }
- { kind: scenery, id: jetty, name: Jetty, glyph: ≡, ascii: ".", colour: "#94683c", ground: "#543a24" }
- {
    kind: scenery,
    id: deck,
    name: Deck plate,
    about: It hums underfoot.,
    glyph: ·,
    ascii: ".",
    colour: "#7090a8",
    ground: "#34424e",
  }
- {
    kind: scenery,
    id: flowers,
    name: Shipwort,
    about: It only flowers over buried metal.,
    glyph: ✿,
    ascii: ",",
    colour: "#e8a0b8",
  }
- {
    kind: scenery,
    id: beans,
    name: Bean row,
    about: From the ship's own seed bank.,
    glyph: ♣,
    ascii: ",",
    colour: "#88c058",
    ground: "#3c3420",
  }
- { kind: scenery, id: bones, name: Bones, about: Picked clean., glyph: ∴, ascii: ",", colour: "#c8c0a8" }

# The town
- {
    kind: scenery,
    id: well,
    name: Well,
    about: A coolant shaft. The water is always a little warm.,
    glyph: ▣,
    ascii: "%",
    colour: "#90d0ff",
    ground: "#2c4c6c",
    blocks: walking,
    light: "#305878",
  }
- {
    kind: scenery,
    id: town-fire,
    extends: fire,
    name: The Landing Fire,
    about: Lit on the first night and never let out.,
    ground: "#5c4030",
  }
- { kind: scenery, id: hearth, extends: fire, name: Hearth, ground: "#543a24" }
- {
    kind: scenery,
    id: bench,
    name: Bench,
    about: A row of crash seats.,
    glyph: ▬,
    ascii: "%",
    colour: "#c09860",
    ground: "#5c564c",
    blocks: walking,
  }
- {
    kind: scenery,
    id: table,
    name: Table,
    about: A candle burns on it.,
    glyph: ▬,
    ascii: "%",
    colour: "#e0b070",
    ground: "#543a24",
    blocks: walking,
    light: "#785828",
    flicker: 0.2,
  }
- { kind: scenery, id: bed, name: Bunk, glyph: ▭, ascii: "%", colour: "#c8d0e0", ground: "#543a24", blocks: walking }
- {
    kind: scenery,
    id: crate,
    name: Crate,
    about: Stencilled OPEN ON ARRIVAL.,
    glyph: ▣,
    ascii: "%",
    colour: "#b89060",
    ground: "#483420",
    blocks: walking,
  }
- { kind: scenery, id: fence, name: Fence, glyph: ┼, ascii: "%", colour: "#b89868", blocks: walking }
- { kind: scenery, id: boulder, name: Boulder, glyph: ◘, ascii: "%", colour: "#98948c", blocks: walking }

# The ship
- {
    kind: scenery,
    id: hull-rib,
    name: Hull rib,
    about: Three centuries of rain have not marked it.,
    glyph: ▒,
    ascii: "#",
    colour: "#8ca4b8",
    ground: "#566878",
    blocks: sight,
  }
- {
    kind: scenery,
    id: running-light,
    name: Running light,
    about: Dark for three hundred years. It came on last week.,
    glyph: ◊,
    ascii: "*",
    colour: "#a8f0ff",
    ground: "#3c5868",
    blocks: walking,
    light: "#3898c0",
    flicker: 0.05,
  }
- {
    kind: scenery,
    id: console,
    name: Console,
    about: One line blinks on it. GOOD MORNING.,
    glyph: ▤,
    ascii: "%",
    colour: "#80f0c0",
    ground: "#34424e",
    blocks: walking,
    light: "#289878",
    flicker: 0.2,
  }
- {
    kind: scenery,
    id: root-pillar,
    name: Great root,
    about: Wood wound round cable. It has a pulse.,
    glyph: ▓,
    ascii: "#",
    colour: "#a07858",
    ground: "#604430",
    blocks: sight,
  }
- {
    kind: scenery,
    id: seed-pod,
    name: Seed pod,
    about: Something turns over inside it.,
    glyph: ◊,
    ascii: ",",
    colour: "#ff98b8",
    light: "#c04870",
    flicker: 0.3,
  }

# The Decks
- {
    kind: scenery,
    id: strip-light,
    name: Strip light,
    about: Keep out of its light when you sneak.,
    glyph: "▪",
    ascii: "-",
    colour: "#d8f0ff",
    light: "#90c8f0",
    flicker: 0.15,
  }
- {
    kind: scenery,
    id: warning-lamp,
    name: Warning lamp,
    about: It has been warning of something for three hundred years.,
    glyph: "▪",
    ascii: "-",
    colour: "#ffb060",
    light: "#f09040",
    flicker: 0.5,
  }
