# Small named subtrees first, then the trees that foes and townsfolk run.

- kind: tree
  id: die
  root: { if: is-dead, then: { awareness-state: { state: dead, do: dead } } }

- kind: tree
  id: call-the-pack
  root:
    if: { last-time-squad-notified-in-threshold: { state: attacking, seconds: 2 } }
    then: success
    else: { notify-squad: attacking }

- kind: tree
  id: brawl
  root:
    linear-selector:
      - { if: melee-attack-available-or-is-attacking, then: melee-attack }
      - move-to-target: { speed: fast, stoppingDistance: 1 }

- kind: tree
  id: search
  about: It goes to where it last sensed the party, not to where the party is.
  root:
    awareness-state:
      state: searching-last-sensed
      do:
        linear-sequence:
          ignoreFailure: true
          children:
            - move-to-most-recent-sensed-position: { speed: fast }
            - idle-time: { seconds: 1.5, noise: 0.5 }

- kind: tree
  id: go-home
  root:
    if: { objective-is-within-distance: { objective: safe-point, distance: 1 } }
    else: { move-to-objective: { objective: safe-point, speed: slow } }

- kind: tree
  id: graze
  about: What a beast does with nobody to fight.
  root:
    linear-selector:
      - if: { has-any-sense-been-above-threshold-within-a-time: { threshold: trace, seconds: 3 } }
        then:
          awareness-state: { state: suspicious, do: { mood: { mood: suspicious, do: suspect-target-response } } }
      - subtree: go-home
      - { if: should-suspend, then: suspend }
      - idle

- kind: tree
  id: out-of-fight
  about: Everything but the fight itself. It fails only while the target is in its senses.
  root:
    linear-selector:
      - subtree: die
      - if: has-valid-primary-target
        then:
          if: { has-any-sense-been-above-threshold-within-a-time: { threshold: activated, seconds: 1.5 } }
          then: { linear-sequence: [{ subtree: call-the-pack }, fail] }
          else: { subtree: search }
        else: { subtree: graze }

- kind: tree
  id: beast
  about: Runs in and bites.
  root:
    linear-selector:
      - subtree: out-of-fight
      - mood: { mood: aggressive, do: { subtree: brawl } }
      - idle-time-facing-target: { seconds: 0.5 }

- kind: tree
  id: vermin
  about: Bites until it is badly hurt, bolts for home, and then comes back.
  root:
    linear-selector:
      - subtree: out-of-fight
      - linear-sequence:
          - is-gauge-amount-above: { gauge: retreat, amount: activated }
          - { if: { logic-character-flags: bolted }, else: success }
          - set-logic-character-flags: bolted
          - start-timer: { timer: panic, seconds: 1.2 }
          - fail
      - if: { timer-expired: panic }
        else: { mood: { mood: scared, do: { move-to-objective: { objective: safe-point, speed: fast } } } }
      - subtree: beast

- kind: tree
  id: skirmisher
  about: Darts in, strikes once and is gone.
  root:
    linear-selector:
      - subtree: out-of-fight
      - linear-sequence:
          - hit-target-and-run
          - idle-time-facing-target: { seconds: 0.9, noise: 0.3 }
      - subtree: brawl

- kind: tree
  id: spitter
  about: Keeps to its range and shoots.
  root:
    linear-selector:
      - subtree: out-of-fight
      - mood: { mood: aggressive, do: { ranged-shoot: { shots: 2 } } }
      - move-to-target: { speed: fast, stoppingDistance: 1 }

- kind: tree
  id: rooted
  about: Never moves. It strikes whatever it can reach.
  root:
    linear-selector:
      - subtree: die
      - { if: melee-attack-available-or-is-attacking, then: melee-attack }
      - { if: should-suspend, then: suspend }
      - idle-time-facing-target: { seconds: 0.3 }

- kind: tree
  id: tyrant
  about: A boss. It leads with its heavy attacks, and is faster once enraged.
  root:
    linear-selector:
      - subtree: out-of-fight
      - { if: { melee-attack-available-or-is-attacking: heavy }, then: { melee-attack: heavy } }
      - { if: melee-attack-available, then: melee-attack }
      - if: { logic-character-flags: enraged }
        then: { move-to-target: { speed: fastest } }
        else: { move-to-target: { speed: fast } }

- kind: tree
  id: inert
  root:
    linear-selector:
      - subtree: die
      - idle-time: { seconds: 60 }
