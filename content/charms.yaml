# A shrine offers three of the charms that have rules. Each `about` says the whole rule.

- kind: encounter
  id: shrine
  floors: [1, 2, 3, 4, 5, 6, 7, 8, 9]
  everyFloor: true
  early: true
  things: { place: { shrine: true, scenery: shrine } }
- kind: scenery
  id: shrine
  name: Crew shrine
  about: A locker where the crew left small things for luck. It gives one charm of three.
  glyph: Ω
  ascii: "8"
  colour: "#ffd8ff"
  light: "#c070e0"
  flicker: 0.1

- kind: item
  id: spare-fuse
  type: charm
  name: Spare Fuse
  about: When you fall, you get straight back up. Once in two minutes.
  rules: { on: down, rise: 0.3, every: 120 }
- kind: item
  id: thorn-collar
  type: charm
  build: pushing
  name: Thorn Collar
  about: Whatever strikes you takes half of the blow itself.
  rules: { on: struck, to: other, echo: 0.5 }
- kind: item
  id: leech-tooth
  type: charm
  name: Leech Tooth
  about: A fifth of the damage you deal heals whoever is worst off.
  rules: { on: hit, to: weakest, echo: 0.2 }
- kind: item
  id: relay-baton
  type: charm
  build: relay
  name: Relay Baton
  about: Switch to its wearer in a fight and all their arts are ready. Once in 25 seconds.
  rules: { on: switch-in, readies: true, every: 25 }
- kind: item
  id: smoke-locket
  type: charm
  build: relay
  name: Smoke Locket
  about: Switch away from its wearer in a fight and every foe forgets them. Once in 10 seconds.
  rules: { on: switch-out, forgotten: true, every: 10 }
- kind: item
  id: powder-horn
  type: charm
  build: fire
  name: Powder Horn
  about: A foe that you finish bursts, and sets those beside it alight.
  rules: { on: kill, to: foes-by-other, power: 1, statuses: { status: burn, power: 0.3 } }
- kind: item
  id: tally-stick
  type: charm
  build: ambush
  name: Tally Stick
  about: Finish a foe and all your arts are ready again. Once in 12 seconds.
  rules: { on: kill, readies: true, every: 12 }
- kind: item
  id: glass-chisel
  type: charm
  name: Glass Chisel
  about: Your critical hits Break, so anyone can open a combo.
  rules: { on: critical, to: other, statuses: { status: break, seconds: 5 } }
- kind: item
  id: tripwire-ring
  type: charm
  build: ambush
  name: Tripwire Ring
  about: An art from its best side also Topples a Broken foe, and slows any.
  rules: { on: flank, to: other, statuses: [{ status: topple, seconds: 3 }, slow] }
- kind: item
  id: bell-wire
  type: charm
  name: Bell Wire
  about: Your step of a combo rings on, and Breaks the foes beside your target.
  rules: { on: combo, to: foes-by-other, statuses: { status: break, seconds: 5 } }
- kind: item
  id: wax-seal
  type: charm
  name: Wax Seal
  about: Whoever you heal is cured and shielded too. Once in 6 seconds.
  rules: { on: heal, to: other, cures: true, statuses: { status: shield, seconds: 8, power: 1.5 }, every: 6 }
- kind: item
  id: mess-tin
  type: charm
  name: Mess Tin
  about: When you take a herb there is some for all. Everyone heals a fifth and is cured.
  rules: { on: herb, to: party, heal: 0.2, cures: true }
- kind: item
  id: mourning-band
  type: charm
  name: Mourning Band
  about: When a friend falls, the gauge gains the bar that revives them. Once in 45 seconds.
  rules: { on: ally-down, gauge: 100, every: 45 }
- kind: item
  id: starting-whistle
  type: charm
  build: relay
  name: Starting Whistle
  about: The whole party begins a fight with six seconds of Haste. Once in 15 seconds.
  rules: { on: battle, to: party, statuses: { status: haste, seconds: 6 }, every: 15 }
- kind: item
  id: storm-glass
  type: charm
  build: storm
  name: Storm Glass
  about: When you are struck, the foes round you are weakened. Once in 12 seconds.
  rules: { on: struck, to: foes, statuses: { status: weaken, seconds: 5 }, every: 12 }
