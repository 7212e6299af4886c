# A selector asks its conditions again on every think. So a plan that must outlast its reason (a flank, a drop, an
# ambush) is a timer: one branch starts it, and another runs until the plan is done or the timer is out.

- kind: tree
  id: alien
  about: Sweeps the vents, drops out near a noise, and hunts until fire or the director sends it away.
  root:
    linear-selector:
      - subtree: basics
      - get-out-of-fire
      - { if: { withdraw-state: not }, else: { subtree: alien-withdraw } }
      - subtree: alien-burnt
      - subtree: alien-called-off
      - { if: { melee-attack-available-or-is-attacking: trap }, then: { melee-attack: trap } }
      - { if: { timer-expired: flanking }, else: { subtree: alien-flank } }
      - { if: is-backstage, then: { subtree: alien-backstage } }
      - { if: { timer-expired: ambushing }, else: { subtree: alien-ambush } }
      - if: has-valid-primary-target
        then:
          if: { has-any-sense-been-above-threshold-within-a-time: { threshold: activated, seconds: 0.5 } }
          then: { mood: { mood: aggressive, do: { subtree: alien-attack } } }
      - subtree: alien-prowl

- kind: tree
  id: alien-withdraw
  about: With no vent to go to it goes home, and fights there only what is on top of it.
  root:
    linear-sequence:
      - set-withdraw-state: withdrawing
      - linear-selector:
          - { if: is-backstage, then: backstage-area-sweep }
          - move-to-backstage-via-vent-closest-to-alien: withdraw
          - if: { objective-is-within-distance: { objective: safe-point, distance: 1 } }
            else: { move-to-objective: { objective: safe-point, speed: fastest } }
          - { if: melee-attack-available-or-is-attacking, then: melee-attack }
          - idle-time-facing-target: { seconds: 0.5 }

- kind: tree
  id: alien-burnt
  root:
    if: { is-sense-activation-above: { sense: flamethrower, threshold: activated } }
    then:
      mood:
        mood: scared
        do: { linear-selector: [affected-by-flamethrower-in-vent, affected-by-flamethrower] }
    else:
      if: { is-gauge-amount-above: { gauge: retreat, amount: activated } }
      then: { set-withdraw-state: needs-to }

- kind: tree
  id: alien-called-off
  about: Face to face it does not just turn away. It strikes once more, and makes off.
  root:
    if: scripted-withdrawal-requested
    then:
      linear-sequence:
        ignoreFailure: true
        children:
          - { if: range-test-for-scripted-withdrawal, else: hit-target-and-run }
          - set-withdraw-state: needs-to

- kind: tree
  id: alien-backstage
  root:
    linear-selector:
      - if: has-valid-primary-target
        then: { subtree: alien-drop }
      - if: { timer-expired: dropping }
        else: { subtree: alien-drop }
      - linear-sequence:
          - timer-expired: sated
          - linear-selector:
              - is-sense-activation-above: { sense: heard-combat, threshold: lower }
              - if: { timer-expired: lying-in-wait }
                then: { is-sense-activation-above: { sense: heard-movement, threshold: lower } }
          - start-timer: { timer: dropping, seconds: 12 }
      - subtree: alien-sweep
      - idle-time: { seconds: 1 }

- kind: tree
  id: alien-drop
  about: It comes out by what it heard, or with nothing heard in its search area.
  root:
    linear-sequence:
      - lock-best-vents: { lockReason: noise, do: { move-to-frontstage-via-vent-closest-to-player: noise } }
      - expire-timer: dropping
      - start-timer: { timer: prowling, seconds: 14 }

- kind: tree
  id: alien-sweep
  root:
    awareness-state:
      state: searching-area
      do:
        percentage-selector:
          - linear-sequence:
              - alien-can-perform-action: killtrap
              - has-killtrap
              - timer: { timer: lying-in-wait, seconds: 20, do: { backstage-area-sweep: { killtraps: true } } }
          - linear-sequence:
              - backstage-area-sweep
              - percentage-selector:
                  - start-timer: { timer: dropping, seconds: 12 }
                  - success

- kind: tree
  id: alien-attack
  root:
    linear-sequence:
      - start-timer: { timer: prowling, seconds: 12 }
      - linear-selector:
          - { if: { melee-attack-available-or-is-attacking: vent }, then: { melee-attack: vent } }
          - subtree: alien-at-bay
          - subtree: alien-plan-flank
          - { if: melee-attack-available-or-is-attacking, then: melee-attack }
          - { if: has-valid-route-to-target, then: { move-to-target: { speed: fast } }, else: { subtree: lurk } }
          - idle-time-facing-target: { seconds: 0.5 }

- kind: tree
  id: alien-at-bay
  about: It keeps off a torch that has fuel, until it sees a way through whoever holds it.
  root:
    linear-selector:
      - if: { timer-expired: charging }
        else:
          linear-sequence:
            ignoreFailure: true
            children: [break-out, { expire-timer: charging }]
      - linear-sequence:
          - alien-can-perform-action: threat-aware
          - targets-weapon-has-property: fire
          - timer-expired: emboldened
          - targets-weapon-has-ammo
          - threat-aware
          - start-timer: { timer: emboldened, seconds: 6 }
          - can-break-out
          - start-timer: { timer: charging, seconds: 2 }

- kind: tree
  id: alien-plan-flank
  about: It takes to the vents when another has its target, when that is far off, and now and then to get behind it.
  root:
    linear-sequence:
      - timer-expired: flanked
      - start-timer-random: { timer: flanked, min: 4, max: 8 }
      - linear-selector:
          - if: { target-is-within-distance: 7 }
            else: { alien-can-perform-action: close-via-backstage }
          - if: { alien-can-perform-action: flank }
            then:
              linear-selector:
                - another-alien-is-attacking-this-target
                - is-in-vent: target
                - percentage: { chance: 30, do: { target-is-within-distance: 2 } }
      - has-vent-close-to-alien: flank
      - has-vent-close-to-player: flank
      - start-timer: { timer: flanking, seconds: 10 }
      - start-timer: { timer: flanked, seconds: 20 }

- kind: tree
  id: alien-flank
  root:
    linear-sequence:
      ignoreFailure: true
      children:
        - lock-best-vents:
            lockReason: flank
            do:
              linear-sequence:
                - move-to-backstage-via-vent-closest-to-alien: flank
                - move-to-frontstage-via-vent-closest-to-player: flank
        - expire-timer: flanking

- kind: tree
  id: alien-ambush
  root:
    linear-sequence:
      ignoreFailure: true
      children: [perform-ambush, { expire-timer: ambushing }]

- kind: tree
  id: alien-prowl
  about: With nobody in its senses it looks about for a while, and then goes back up.
  root:
    linear-selector:
      - if: { timer-expired: prowling }
        else: { awareness-state: { state: searching-last-sensed, do: { subtree: alien-search } } }
      - linear-sequence:
          - move-to-backstage-via-vent-closest-to-alien
          - start-timer-random: { timer: sated, min: 8, max: 16 }
      - subtree: graze

- kind: tree
  id: alien-search
  root:
    linear-sequence:
      ignoreFailure: true
      children:
        - move-to-most-recent-sensed-position: { speed: slow }
        - idle-time: { seconds: 1.5, noise: 0.5 }
        - percentage-selector:
            - linear-sequence:
                - alien-can-perform-action: ambush
                - has-ambush-point
                - start-timer: { timer: ambushing, seconds: 14 }
            - if: { alien-can-perform-action: search-hiding-places }
              then: { squad-search: { do: { perform-role: search-hiding-place } } }
            - perform-role: search

- kind: tree
  id: fear-the-vents
  about: For people. It fails unless something has just moved overhead.
  root:
    linear-selector:
      - if: { timer-expired: cowering }
        else: { mood: { mood: scared, do: backstage-alien-response } }
      - linear-sequence:
          - last-time-squad-notified-in-threshold: { state: heard-backstage, seconds: 1 }
          - timer-expired: unnerved
          - start-timer: { timer: unnerved, seconds: 25 }
          - start-timer: { timer: cowering, seconds: 3 }
