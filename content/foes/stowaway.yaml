- kind: foe
  id: stowaway
  resists: { poison: 1 }
  name: The Stowaway
  about: Its nest is behind it, and it has nowhere left to run. Here it can be beaten.
  class: alien
  colour: "#c8a0ff"
  tree: rooted
  boss: true
  sight: 10
  hearing: 12
  memorySeconds: 60
  hp: 29500
  attack: 62
  defence: 30
  speed: 1
  swingSeconds: 1
  arts: [death-knell, shriek, acid-rain, long-lunge, scything-tail, rake, venom-mist]
  xp: 150
  # Its rule: it leaps on whoever strays farthest, and bleeds acid wherever it is broken.
  threats: stalk
  parts:
    - {
        foe: crest,
        at: [0, -1],
        shields: true,
        regrows: 22,
        broken:
          &wound [
            { damage: { share: 0.1 } },
            { status: { status: exposed, seconds: 6 } },
            { ground: { ground: acid, radius: 1 }, within: 1 },
          ],
      }
    - { foe: throat, at: [1, 0], regrows: 24, broken: *wound }
    - { foe: long-arm, at: [1, -1], phase: brooding, regrows: 22, broken: *wound }
    - { foe: egg-sac, at: [1, 1], phase: in-the-ducts, regrows: 24, broken: *wound }
    - { foe: crest, at: [0, 1], shields: true, regrows: 12, broken: *wound }
  phases:
    - id: brooding
      below: 0.8
      script:
        - say: { who: kael, orLeader: true, text: "It's calling the eggs. Break them, or we'll be wading!" }
        - spawn: { foe: egg, count: 2, at: clutch }
    - id: in-the-ducts
      below: 0.55
      script:
        - say: It tears the gas main open on its way to the vents. The three pilot lights begin to hiss.
        - say:
            {
              who: ferro,
              orLeader: true,
              text: "Smell that? Three of us to the burners, and light them when it drops!",
            }
        - set-flag: belfry-has-gas
        - spawn: { foe: hatchling, count: 4, at: clutch }
    - id: enraged
      below: 0.25
      script:
        - say: It drops the last of its cunning, and screams until the bells shake.
        - spawn: { foe: egg, count: 2, at: clutch }
    - { id: fury, below: 0, after: 240, script: { say: "It has had enough of you, and fills the belfry with venom." } }
  onDefeat:
    - afflict: { foe: egg, within: 60, damage: 1 }
    - afflict: { foe: hatchling, within: 60, damage: 1 }
    - say: The Stowaway curls up small, and is still. The resin cracks and slides off the last three bells.
    - say: Four notes ring out, and the ship waits.
    - say: { who: oswin, text: "It never forgot the rest. It couldn't reach them. Come on, I know how it goes." }
    - open: nest
    - set-flag: bells-are-free
- { kind: art, id: rake, name: Rake, shape: cone, range: 3, telegraph: true, windUp: 1.2, power: 1.7, cooldown: 7 }
- kind: art
  id: scything-tail
  name: Scything Tail
  shape: circle
  range: 0
  radius: 2
  telegraph: true
  windUp: 1.4
  power: 1.5
  push: 2
  cooldown: 13
- kind: art
  id: long-lunge
  name: Long Lunge
  shape: line
  range: 11
  telegraph: true
  windUp: 1.1
  power: 1.9
  cooldown: 11
  phase: brooding
- kind: art
  id: acid-rain
  name: Acid Rain
  shape: circle
  range: 11
  radius: 2
  telegraph: true
  windUp: 1.4
  power: 1.2
  cooldown: 10
  phase: in-the-ducts
  statuses: { status: poison, seconds: 6, power: 0.12 }
  colour: "#b4e05a"
  effects: { ground: { ground: acid, radius: 1 } }
- kind: art
  id: shriek
  name: Shriek
  shape: circle
  range: 0
  radius: 5
  telegraph: true
  windUp: 2.4
  power: 2
  cooldown: 17
  phase: enraged
  statuses: { status: weaken, seconds: 5 }
- kind: art
  id: venom-mist
  name: Venom Mist
  shape: circle
  range: 0
  radius: 9
  windUp: 0.6
  power: 0.55
  cooldown: 7
  phase: brooding
  statuses: { status: poison, seconds: 5, power: 0.07 }
  colour: "#b4e05a"

# It ends a fight that has gone on too long.
- {
    kind: art,
    id: death-knell,
    name: Death Knell,
    shape: circle,
    range: 0,
    radius: 10,
    windUp: 0.6,
    cooldown: 3,
    phase: fury,
    effects: { damage: { share: 0.3 } },
  }
