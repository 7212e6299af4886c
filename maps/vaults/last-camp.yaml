# The deepest that any scavenger got. Their stores are there for whoever will make the noise.
kind: vault
id: last-camp
name: The Last Camp
floors: [7, 8]
routes:
  stores:
    label: Hammer the stores open
    participants: 3
    resolution: shared
    pattern: { mode: multi-tap, taps: 8, release: persist }
    cancellable: true
    actions:
      - say: The door gives. Chalked inside it is IT HATES FIRE AND IT HATES THE SONG. The vents begin to patter.
      - open: camp-stores
      - spawn: { foe: hatchling, count: 5, at: camp-vent, hunting: true }
legend:
  H: { route: stores, capacity: 3 }
  G: { gate: camp-stores }
  v: { marker: camp-vent, scenery: resin }
  f: { item: firebomb }
  c: { item: blasting-charge }
  L: { loot: gear }
  o: { scenery: bones }
  k: { locker: true }
grid: |
  ...#######...
  .v.#fcLcf#.v.
  ...###G###...
  .k.........k.
  ..%%..H..%%..
  ..o.......o..
