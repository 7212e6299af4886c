# One dry way in, with a pylon looking straight down it.
kind: vault
id: slag-causeway
name: The Slag Causeway
floors: [7, 8]
legend:
  n: { foe: pylon, facing: west }
  L: { loot: gear }
  e: { scenery: ember }
grid: |
  .~~~~~~~~#####
  .^^^^^^^~#e.L#
  .............#
  ...........n.#
  .............#
  .^^^^^^^~#e.L#
  .~~~~~~~~#####
