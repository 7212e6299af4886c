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
  id: bite
  about: Only a few strike one target at once. The rest turn on somebody else, or wait for an opening.
  root:
    if: has-token
    then:
      linear-selector:
        - { if: melee-attack-available-or-is-attacking, then: melee-attack }
        - idle-time-facing-target: { seconds: 0.5 }
    else: { subtree: wait-for-a-token }

- kind: tree
  id: wait-for-a-token
  root:
    linear-selector:
      - linear-sequence:
          - timer-expired: turned
          - has-valid-secondary-target
          - start-timer: { timer: turned, seconds: 3 }
          - switch-to-next-target
      - idle-time-facing-target: { seconds: 0.5 }

- kind: tree
  id: shoot
  about: The same, from afar. It fails without a clear shot.
  root:
    if: has-token
    then: { ranged-shoot: { shots: 2 } }
    else: { if: { last-time-was-able-to-shoot-target-was-within: 0 }, then: { subtree: wait-for-a-token } }

- kind: tree
  id: lurk
  about: It gets as near as it can to a target out of reach, and sniffs at a crawlspace or roars across anything else.
  root:
    if: { has-valid-route-to-nearby-target: 4 }
    then:
      linear-sequence:
        - move-to-nearest-standing-point-to-target: { speed: fast }
        - if: { target-is-only-accessible-by-crouching: 12 }
          then: { play-animation-tree-and-face-target: sniff }
          else: { play-animation-tree-and-face-target: roar }

- kind: tree
  id: brawl
  root:
    if: allowed-to-attack-target
    then:
      linear-selector:
        - { if: melee-attack-available-or-is-attacking, then: { subtree: bite } }
        - { if: { target-is-within-routing-distance: 1 }, then: { subtree: bite } }
        - if: has-valid-route-to-target
          then: { move-to-attack-target: { speed: fast } }
          else: { subtree: lurk }

- kind: tree
  id: bolt
  about: Once in its life, when badly hurt, it runs for home. The last of a pack runs faster.
  root:
    linear-selector:
      - linear-sequence:
          - is-gauge-amount-above: { gauge: retreat, amount: activated }
          - { if: { logic-character-flags: bolted }, else: success }
          - set-logic-character-flags: bolted
          - set-withdraw-state: withdrawing
          - start-timer: { timer: panic, seconds: 1.2 }
          - fail
      - if: { withdraw-state: withdrawing }
        then:
          linear-sequence:
            - if: { timer-expired: panic }
              then: success
              else:
                if: is-part-of-npc-group
                then: { mood: { mood: scared, do: { move-to-objective: { objective: safe-point, speed: fast } } } }
                else: { mood: { mood: panicked, do: { move-to-objective: { objective: safe-point, speed: fastest } } } }
            - expire-timer: panic
            - set-withdraw-state: not
            - fail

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
            - idle-time-facing-targets-most-recent-sensed-position: { seconds: 0.4 }
            - play-animation-tree-and-face-target: sniff

- kind: tree
  id: go-home
  root:
    if: { objective-is-within-distance: { objective: safe-point, distance: 1 } }
    else: { move-to-objective: { objective: safe-point, speed: slow } }

- kind: tree
  id: prick-up-ears
  about: It looks toward a faint stimulus, sniffs the air when that fades, and goes to see about a plainer one.
  root:
    if: { has-any-sense-been-above-threshold-within-a-time: { threshold: trace, seconds: 2.5 } }
    then:
      awareness-state:
        state: suspicious
        do:
          mood:
            mood: suspicious
            do:
              if: { has-any-sense-been-above-threshold: lower }
              then: { subtree: peer }
              else:
                if: { is-any-sense-activation-above-threshold: trace }
                then: { idle-time-facing-targets-most-recent-sensed-position: { seconds: 1, threshold: trace } }
                else: { play-animation-tree-and-face-target: sniff }

- kind: tree
  id: pasture
  about: It stands about, feeds, and if it is the kind that dozes, sleeps with only its ears open.
  root:
    linear-sequence:
      - start-timer-random: { timer: restless, min: 6, max: 14 }
      - { if: { timer-expired: restless }, then: success, else: idle }
      - percentage-selector:
          - percentage: { chance: 60, do: { play-animation-tree-and-face-target: graze } }
          - percentage:
              chance: 40
              do: { if: { has-motivation: dozes }, then: { play-animation-tree-and-face-target: sleep } }

- kind: tree
  id: graze
  about: What a beast does with nobody to fight.
  root:
    linear-selector:
      - subtree: prick-up-ears
      - subtree: go-home
      # One that a script called up has no home, and slinks away once the party has gone.
      - { if: should-suspend, then: { if: { has-objective: safe-point }, then: suspend, else: despawn } }
      - subtree: pasture

- kind: tree
  id: out-of-fight
  about: Everything but the fight itself. It fails only while the target is in its senses.
  root:
    linear-selector:
      - subtree: basics
      - get-out-of-fire
      - if: has-valid-primary-target
        then:
          if: { is-any-sense-activation-above-threshold: activated }
          then: { linear-sequence: [{ subtree: call-the-pack }, fail] }
          else: { subtree: search }
        else: { subtree: graze }

- kind: tree
  id: maul
  root:
    linear-selector:
      - mood: { mood: aggressive, do: { subtree: brawl } }
      - idle-time-facing-target: { seconds: 0.5 }

- kind: tree
  id: beast
  about: Runs in and bites.
  root: { linear-selector: [{ subtree: out-of-fight }, { subtree: maul }] }

- kind: tree
  id: vermin
  about: Bites until it is badly hurt, bolts for home, and then comes back.
  root: { linear-selector: [{ subtree: out-of-fight }, { subtree: bolt }, { subtree: maul }] }

- kind: tree
  id: run-down
  about: Over open ground it sprints at a target that has fallen or turned its back.
  root:
    linear-selector:
      - stateless-sequence:
          - linear-selector:
              - target-logic-character-flags: topple
              - { if: { angle-from-target-against-targets-camera-dirn-less-than: 100 }, else: success }
          - set-frame-flag: opening
          - fail
      - if: { target-is-within-distance-threshold: melee }
        else:
          if: { is-frame-flag-set: opening }
          then:
            stateless-sequence:
              - allowed-to-attack-target
              - target-is-within-distance-unobscured: 6
              - move-to-attack-target: { speed: fastest }

- kind: tree
  id: pack-hunter
  about: Howls for the pack, comes at its prey from behind, and bolts when badly hurt.
  root:
    linear-selector:
      - subtree: out-of-fight
      - subtree: bolt
      - linear-sequence:
          - timer-expired: howled
          - start-timer: { timer: howled, seconds: 40 }
          - last-time-sensed-within-threshold: { sense: visual, threshold: activated, seconds: 0.5 }
          - trigger-sound: howl
          - fail
      - mood: { mood: aggressive, do: { subtree: run-down } }
      - subtree: maul

- kind: tree
  id: barge
  about: Now and then it shoulders through whoever stands up to it, which leaves it among the others.
  root:
    branch:
      branch: barging
      do:
        linear-sequence:
          - timer-expired: barged
          - target-is-targeting-me
          - allowed-to-attack-target
          - is-gauge-amount-above: { gauge: retreat, amount: lower }
          - target-is-within-distance-threshold: melee
          - angle-to-target-less-than: 50
          - start-timer: { timer: barged, seconds: 10 }
          - mood: { mood: aggressive, do: { move-through-target: fastest } }

- kind: tree
  id: boar
  about: A beast that will not be held at the front once it is hurt.
  root:
    linear-selector:
      - subtree: out-of-fight
      - if: { is-branch-active: barging }
        else: { if: melee-attack-available-or-is-attacking, then: { subtree: maul } }
      - subtree: barge
      - subtree: maul

- kind: tree
  id: skirmisher
  about: Darts in, strikes once and is gone. It flits from one companion to the next, and stays on a player.
  root:
    linear-selector:
      - subtree: out-of-fight
      - if: has-token
        then:
          linear-sequence:
            - allowed-to-attack-target
            - hit-target-and-run
            - linear-selector:
                - target-is-player
                - percentage: { chance: 40, do: switch-to-next-target }
                - success
            - idle-time-facing-target: { seconds: 0.9, noise: 0.3 }
      - subtree: brawl

- kind: tree
  id: spitter
  about: Keeps to its range and shoots.
  root:
    linear-selector:
      - subtree: out-of-fight
      - mood: { mood: aggressive, do: { subtree: shoot } }
      - move-to-target: { speed: fast, stoppingDistance: 1 }

- kind: tree
  id: rooted
  about: Never moves. It strikes whatever it can reach.
  root:
    linear-selector:
      - subtree: basics
      - { if: melee-attack-available-or-is-attacking, then: { subtree: bite } }
      - { if: should-suspend, then: suspend }
      - idle-time-facing-target: { seconds: 0.3 }

- kind: tree
  id: tyrant
  about: A boss.
  root: { linear-selector: [{ subtree: out-of-fight }, { subtree: bear-down }] }

- kind: tree
  id: bear-down
  about: It leads with its heavy attacks, and is faster once enraged.
  root:
    linear-selector:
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
