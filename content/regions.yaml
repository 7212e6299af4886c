- {
    kind: region,
    id: landfall,
    ambient: "#b8b0b8",
    wall: "#9a8468",
    floor: "#4a4436",
    grass: "#6f9a48",
    water: "#3f78b0",
    hazard: "#ff7a3a",
    hazardName: Hot slag,
  }
- {
    kind: region,
    id: roots,
    ambient: "#565e6c",
    wall: "#94785a",
    floor: "#463c30",
    grass: "#5f9a58",
    water: "#3a7ab0",
    hazard: "#e86a8a",
    hazardName: Thorns,
  }
- {
    kind: region,
    id: deep-roots,
    ambient: "#50546c",
    wall: "#7c7498",
    floor: "#383648",
    grass: "#4f9a88",
    water: "#3a62b8",
    hazard: "#e86a8a",
    hazardName: Thorns,
  }
