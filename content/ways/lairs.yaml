# The other boss of each region.

- kind: floor
  id: royal-cistern
  insteadOf: heartwood
  extends: heartwood
  name: The Royal Cistern
  strength: { hp: 1.5, attack: 1.2 }
  about: "The Sump King, who mends while it sits in water."
  region: sump
  map: royal-cistern

- kind: floor
  id: galley
  insteadOf: bridge
  extends: bridge
  name: The Galley
  strength: { hp: 3.05, attack: 1.85 }
  about: "The Cook, who oils the floor and then lights it."
  region: cargo
  map: galley

- kind: floor
  id: organ-loft
  insteadOf: belfry
  extends: belfry
  name: The Organ Loft
  strength: { hp: 3.15, attack: 1.7 }
  about: "The Conductor, who calls for solos."
  map: organ-loft
