# Two tuskers, with room to dodge their charges.
kind: vault
id: wallow
name: The Wallow
floors: [1]
legend:
  t: { foe: tusker }
  G: { loot: gear }
  H: { loot: herb }
  g: { scenery: glowcap }
  o: { scenery: bones }
grid: |
  ..####...####..
  .##"""...""g##.
  ##""...t...""##
  #g"...~~~...."#
  #"...~~~~~..G"#
  #"....~~~.t..o#
  ##"H........"##
  .##g""...""o##.
  ..####...####..
