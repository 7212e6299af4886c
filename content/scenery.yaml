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
