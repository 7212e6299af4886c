# A route that is best done before the fight: it leaves the guards all but dead.
kind: vault
id: quench-tank
name: The Quench Tank
floors: [7]
weight: 20
routes:
  quench:
    label: Tip the quench tank
    participants: 2
    pattern: { mode: hold, seconds: 2 }
    cancellable: true
    actions:
      - say: Ten tons of cold water cross the floor. Something in the steam cracks like a plate.
      - afflict: { foe: clinker, within: 16, status: slow, seconds: 12, damage: 0.7 }
      - give: coolant-flask
legend:
  V: { route: quench }
  k: { foe: clinker, facing: east }
  L: { loot: gear }
  b: { scenery: boiler }
grid: |
  .V.#########..###
  ...=~~~=b.......#
  ...=~~~=...k..k.#
  ...=~~~=b....k.L#
  .V.#########..###
