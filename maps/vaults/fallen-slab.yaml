# Three backs, or one crowbar.
kind: vault
id: fallen-slab
name: The Fallen Slab
floors: [1, 2]
weight: 14
routes:
  slab:
    label: Push the slab
    participants: 3
    pattern: { mode: hold, seconds: 3, release: persist }
    cancellable: true
    variants:
      - { id: levered, when: { has-item: crowbar }, label: Lever the slab, participants: 1, pattern: { seconds: 2 } }
    actions: [{ open: slab }, { xp: 25, scope: participant }]
legend:
  P: { route: slab, capacity: 3 }
  G: { gate: slab }
  L: { loot: gear }
  H: { loot: herb }
  o: { scenery: bones }
  g: { scenery: glowcap }
grid: |
  .#######.
  ##g.L.g##
  ##H.o.H##
  ####G####
  .#..P..#.
  .........
