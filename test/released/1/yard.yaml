kind: map
id: yard
legend:
  W: { wanderer: healer, name: Wren, level: 1 }
  H: { wanderer: attacker, name: Hale, level: 1, band: crows, leads: true }
  a: { wanderer: defender, name: Ash, level: 1, band: crows }
grid: |
  ##############################
  #.@.W........................#
  #....Ha......................#
  #...........................>#
  ##############################
