- kind: tree
  id: android
  about: Asks politely, then less so, then walks you to the edge of its area. It never runs and never retreats hurt.
  root:
    linear-selector:
      - subtree: basics
      - get-out-of-fire
      - { if: is-corpse-trap, then: { subtree: lie-in-wait } }
      - if: has-valid-primary-target
        then:
          linear-selector:
            - subtree: take-offence
            - subtree: get-up
            - if: { has-any-sense-been-above-threshold-within-a-time: { threshold: activated, seconds: 1 } }
              then:
                if: { has-alertness-state: aggressive }
                then: { mood: { mood: aggressive, do: { subtree: remove-passenger } } }
                else:
                  linear-selector:
                    - subtree: give-warnings
                    - idle-time-facing-target: { seconds: 0.5 }
            - subtree: report-lost
            - if: { target-is-in-combat-area: { lastSensed: true } }
              then: { subtree: keep-looking }
              else:
                linear-sequence:
                  ignoreFailure: true
                  children: [{ subtree: go-home }, done-systematic-search]
      - subtree: investigate
      - subtree: do-the-rounds
      - subtree: off-duty

- kind: tree
  id: keep-looking
  about: It calls no search off in its own area, but goes round again for as long as you are in it.
  root:
    linear-selector:
      - if: searched-most-recent-sensed-position
        else:
          awareness-state: { state: searching-last-sensed, do: move-to-most-recent-sensed-position }
      - awareness-state:
          state: searching-area
          do:
            squad-search:
              do:
                linear-sequence:
                  ignoreFailure: true
                  children: [{ perform-role: search-hiding-place }, { perform-role: search }, { idle-time: 1 }]

- kind: tree
  id: lie-in-wait
  root:
    linear-selector:
      - stateless-sequence:
          - linear-selector:
              - target-is-within-aggravation-radius
              - last-time-squad-notified-in-threshold: { state: attacking, seconds: 3 }
          - make-aggressive
          - start-timer: { timer: rising, seconds: 0.8 }
      - { if: should-suspend, then: suspend }
      - idle-time: { seconds: 1, shutdown: critical }

- kind: tree
  id: get-up
  root: { if: { timer-expired: rising }, else: { idle-time-facing-target: { seconds: 0.2 } } }

- kind: tree
  id: remove-passenger
  root:
    linear-selector:
      - if: allowed-to-attack-target
        then:
          if: { has-weapon: ranged }
          then: { subtree: shoot }
          else:
            linear-selector:
              - { if: melee-attack-available-or-is-attacking, then: { subtree: bite } }
              - { if: { target-is-within-routing-distance: 1 }, then: { subtree: bite } }
      - subtree: step-out-of-range
      - if: is-in-combat-area
        else: { if: target-is-in-combat-area, else: { move-to-objective: { objective: safe-point, speed: fast } } }
      - if: allowed-to-pursue-target
        then: { move-to-target: { speed: fast, stoppingDistance: 1 } }
      - idle-time-facing-target-outside-combat-area: { seconds: 2, noise: 0.5, threshold: lower }
      - idle-time-facing-target: { seconds: 0.5 }

- kind: tree
  id: step-out-of-range
  about: Shot at from where it cannot answer, it walks off and waits rather than stand there as a target.
  root:
    linear-sequence:
      - linear-selector:
          - player-is-in-exploitable-area
          - { if: target-is-in-combat-area, else: { if: allowed-to-pursue-target, else: success } }
      - last-time-target-shot-at-us-within-time: 2
      - is-in-targets-weapon-range: max
      - notify-squad: retreating
      - move-to-objective: { objective: safe-point, speed: fast }
      - idle-time-facing-target: { seconds: 2 }

- kind: tree
  id: do-the-rounds
  about: Now and then it walks over to its `move` objective, if that is its business, and inspects it.
  root:
    linear-sequence:
      - timer-expired: rounds
      - has-objective: move
      - objective-is-in-combat-area: move
      - start-timer: { timer: rounds, seconds: 40 }
      - move-to-objective: { objective: move, speed: slow }
      - idle-time: { seconds: 3, noise: 1 }
