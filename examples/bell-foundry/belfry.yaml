# yaml-language-server: $schema=../../dist/septet.schema.json
kind: vault
id: belfry
name: The Belfry
floors: [1]
weight: 1000
routes:
  ring:
    label: Haul the bell ropes
    participants: 2
    pattern: { mode: hold, seconds: 2, release: decay }
    cancellable: true
    actions:
      - open: belfry-gate
      - say: The bell sounds, and the gate shakes loose.
      - { xp: 20, scope: participant }
legend:
  R: { route: ring }
  G: { gate: belfry-gate }
  C: { foe: clapper }
  L: { loot: gear }
grid: |
  #########
  #L..C..L#
  #.......#
  ####G####
  .R.....R.
  .........
