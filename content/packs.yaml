# Set pieces: threats that get in each other's way, by things that answer them. Floor 1 has one threat at a time.

- kind: pack
  id: first-peal
  floors: [1]
  foes: [bellcap, rat, rat, rat]
  things: [puff-gourd]

- kind: pack
  id: bean-row
  floors: [1]
  foes: [strangler, hound, hound]
  things: [hanging-lamp]

- kind: pack
  id: windfall
  floors: [1]
  foes: [puffball, rat, rat, spitter]
  things: [puff-gourd]
  ground: puddle

- kind: pack
  id: lookout
  floors: [1]
  foes: [howler, hound]
  things: [frostcap]
  ground: puddle

- kind: pack
  id: closed-door
  floors: [1]
  foes: [doorback, spitter, spitter]
  things: [puff-gourd]

- kind: pack
  id: evensong
  floors: [2]
  foes: [bellcap, doorback, strangler, hound]
  things: [puff-gourd, hanging-lamp]
  ground: puddle

- kind: pack
  id: orchard
  floors: [2]
  foes: [barkhide, nursebloom, puffball, spitter]
  things: [hanging-lamp, puff-gourd]
  ground: oil

- kind: pack
  id: bat-colony
  floors: [2]
  foes: [roost, bellcap, doorback]
  things: [frostcap, puff-gourd]
  ground: puddle

- kind: pack
  id: hue-and-cry
  floors: [2]
  foes: [howler, strangler, puffball, hound]
  things: [frostcap, hanging-lamp]
  ground: oil

- kind: pack
  id: hedge
  floors: [2]
  foes: [barkhide, strangler, bellcap]
  things: [hanging-lamp, puff-gourd]
  ground: oil

- kind: pack
  id: reception
  floors: [4, 5]
  foes: [doorman, announcer, concierge, android]
  things: [fuel-drum, live-cable]
  ground: puddle

- kind: pack
  id: tea-service
  floors: [4, 5]
  foes: [tea-urn, mechanic, doorman, android]
  things: [coolant-pipe, fuel-drum]
  ground: puddle

- kind: pack
  id: bank-vault
  floors: [4, 5]
  foes: [strongbox, announcer, house-detective]
  things: [live-cable, live-cable]
  ground: puddle

- kind: pack
  id: room-service
  floors: [4, 5]
  foes: [bellhop, concierge, tea-urn, android]
  things: [coolant-pipe, live-cable]
  ground: puddle

- kind: pack
  id: lost-property
  floors: [5]
  foes: [strongbox, mechanic, announcer, android-porter]
  things: [live-cable, fuel-drum]
  ground: oil

- kind: pack
  id: inquiry
  floors: [4, 5]
  foes: [house-detective, doorman, tea-urn, android]
  things: [fuel-drum, coolant-pipe]
  ground: oil

- kind: pack
  id: vespers
  floors: [7, 8]
  foes: [cantor, carapace, snatcher, hatchling, hatchling]
  things: [fuel-drum, live-cable]
  ground: puddle

- kind: pack
  id: clinker-pit
  floors: [7]
  foes: [slagheap, gasbag, cantor]
  things: [coolant-pipe, fuel-drum]
  ground: oil

- kind: pack
  id: nursery
  floors: [7, 8]
  foes: [clutch, wet-nurse, cantor, hatchling]
  things: [fuel-drum, coolant-pipe]
  ground: oil

- kind: pack
  id: raiding-party
  floors: [7, 8]
  foes: [snatcher, shrieker, gasbag, hatchling, hatchling]
  things: [coolant-pipe, live-cable]
  ground: puddle

- kind: pack
  id: two-part-harmony
  floors: [8]
  foes: [cantor, cantor, carapace, hatchling]
  things: [live-cable, fuel-drum]
  ground: puddle

- kind: pack
  id: gasworks
  floors: [7, 8]
  foes: [gasbag, carapace, slagheap, wet-nurse]
  things: [coolant-pipe, fuel-drum]
  ground: puddle
