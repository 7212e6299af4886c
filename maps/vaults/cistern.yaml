# Under attack: the noise of the winch brings the rats, and every hand on it is one fewer in the fight.
kind: vault
id: cistern
name: The Cistern
floors: [1, 2]
weight: 14
routes:
  winch:
    label: Wind the winch
    participants: 2
    pattern: hold
    resolution: shared
    shared: { threshold: 22, release: decay }
    cancellable: true
    onQuorum:
      - { say: "The chain shrieks. Something in the drains shrieks back.", when: { not: { flag: woke-the-cistern } } }
      - { spawn: { foe: rat, count: 8, at: drain, hunting: true }, when: { not: { flag: woke-the-cistern } } }
      - set-flag: woke-the-cistern
    actions: [{ open: cistern-grate }]
legend:
  W: { route: winch, capacity: 4 }
  G: { gate: cistern-grate }
  D: { marker: drain, scenery: bones }
  L: { loot: gear }
  H: { loot: herb }
  n: { scenery: amber-node }
grid: |
  ###############
  #~~~#L.H.L#~~~#
  #~~~###G###~~~#
  #~n.........n~#
  #D.....W.....D#
  #.............#
  #~...........~#
  ######...######
