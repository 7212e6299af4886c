- kind: npc
  id: marl
  name: Marl
  glyph: $
  about: She buys what comes up the hatch, and sells it to those going down.
  colour: "#ffd870"
  tree: sentinel
  trades:
    patter: '"Bolts only. Anything you knock over down there will have a few in it."'
    wares: [heartleaf, bitterroot, ironbark]

- kind: npc
  id: tuck
  extends: marl
  name: Tuck
  about: Marl's brother, with a handcart. Nobody has ever seen him take it down the stairs.
  alliance: bystanders
  trades:
    patter: '"Got here first? I never left. Have a look, it all fell off something."'
    wares: [heartleaf, bitterroot, ironbark, emberwort, firebomb, alarm-clock]
    ahead: 2
- kind: encounter
  id: tuck
  floors: [2, 4, 6, 8]
  everyFloor: true
  early: true
  things: { place: { npc: tuck } }
