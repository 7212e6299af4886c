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
    alarm: none,
    places: [meadow, verge, field],
  }
- kind: region
  id: roots
  alarm: roots
  ambient: "#565e6c"
  wall: "#ac8860"
  floor: "#463c30"
  grass: "#5f9a58"
  water: "#3a7ab0"
  hazard: "#e86a8a"
  hazardName: Thorns
  places: [gallery, hollow, burrows, grotto]
  grounds: [puddle]
  things: [spore-pod, hanging-lamp]
- kind: region
  id: deep-roots
  alarm: roots
  ambient: "#50546c"
  wall: "#9084b4"
  floor: "#383648"
  grass: "#4f9a88"
  water: "#3a62b8"
  places: [gallery, sump, tangle, grotto]
  hazard: "#e86a8a"
  hazardName: Thorns
  grounds: [puddle, oil]
  things: [spore-pod]
- kind: region
  id: decks
  alarm: decks
  ambient: "#587498"
  dark: 0.3
  wall: "#98b8d0"
  floor: "#34445c"
  grass: "#5f9a78"
  water: "#3a7ab0"
  hazard: "#70e0ff"
  hazardName: Live cables
  places: [hold, cabins, gangway, stores]
  grounds: [puddle]
  things: [live-cable, coolant-pipe]
- kind: region
  id: cargo
  extends: decks
  ambient: "#706878"
  wall: "#c8a068"
  floor: "#403c44"
  grounds: [oil, puddle]
  things: [fuel-drum, hanging-lamp, live-cable]
