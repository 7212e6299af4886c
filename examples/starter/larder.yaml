# yaml-language-server: $schema=septet.schema.json
# A room for generated floors. Letters are the legend's, "#" is wall and "+" a door.
kind: vault
id: ogres-larder
floors: [1]
weight: 100
legend:
  O: { foe: ogre }
  h: { loot: herb }
grid: |
  #########
  #h..O..h#
  #.......#
  ####+####
