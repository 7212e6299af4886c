# Sneak between the eggs for the prize, or wake the lot.
kind: vault
id: hatchery
name: The Hatchery
floors: [7, 8]
legend:
  e: { foe: egg }
  L: { loot: gear }
  f: { item: firebomb }
  r: { scenery: resin }
grid: |
  #####"""#####
  #r.e."""...r#
  #..""""""e..#
  """""rLf"""""
  """""""""""""
  #.e.."""...*#
  #####"""#####
