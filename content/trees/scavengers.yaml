- kind: tree
  id: scavenger
  about: Warns, takes cover and fires. It moves when it is flanked, and falls back when it is losing.
  root:
    linear-selector:
      - subtree: basics
      - get-out-of-fire
      - if: has-valid-primary-target
        then:
          linear-selector:
            - subtree: take-offence
            - subtree: fall-back
            - if: { has-any-sense-been-above-threshold-within-a-time: { threshold: activated, seconds: 1.5 } }
              then:
                if: { has-alertness-state: aggressive }
                then: { mood: { mood: aggressive, do: { subtree: firefight } } }
                else: { subtree: stand-off }
            - subtree: report-lost
            - subtree: lost-target
      - subtree: fear-the-vents
      - subtree: investigate
      - subtree: stand-easy
      - subtree: off-duty

- kind: tree
  id: take-offence
  about: There are no warnings once a fight has begun, nor for the alien. It always fails, so that the tree goes on.
  root:
    stateless-sequence:
      - if: { has-alertness-state: aggressive }
        then: { subtree: raise-the-alarm }
        else:
          stateless-sequence:
            - linear-selector:
                - last-time-squad-notified-in-threshold: { state: attacking, seconds: 3 }
                - is-sense-activation-above: { sense: heard-combat, threshold: activated }
                - is-character-class: { class: alien, who: target }
            - make-aggressive
      - fail

- kind: tree
  id: raise-the-alarm
  about: Only one who senses the target says where it is, or a squad would keep its own alarm alive for ever.
  root:
    stateless-sequence:
      - is-any-sense-activation-above-threshold: activated
      - if: { is-character-class: { class: alien, who: target } }
        then: { notify-squad: alien-sighted }
        else: success
      - subtree: call-the-pack

- kind: tree
  id: report-lost
  root:
    stateless-sequence:
      - if: { last-time-squad-notified-in-threshold: { state: lost-sense, seconds: 12 } }
        else:
          if: { has-any-sense-been-above-threshold-within-a-time: { threshold: activated, seconds: 4 } }
          then: { notify-squad: lost-sense }
      - fail

- kind: tree
  id: give-warnings
  about: One of the squad does the talking. It fails for the others.
  root:
    if: squad-doing-escalation
    else:
      if: target-is-within-aggravation-radius
      then: { aggression-escalation: { do: { linear-sequence: [{ notify-squad: warning }, threat-escalation] } } }

- kind: tree
  id: draw-weapon
  root: { if: current-weapon-is-equipped, else: { weapon-equip: true } }

- kind: tree
  id: stand-off
  about: One warns, while the rest get behind something and take aim.
  root:
    linear-selector:
      - subtree: draw-weapon
      - subtree: give-warnings
      - subtree: take-cover
      - { if: { has-weapon: ranged }, then: { ranged-aim: { seconds: 1, raised: false } } }
      - idle-time-facing-target: { seconds: 0.5 }

- kind: tree
  id: stand-easy
  root:
    linear-selector:
      - { if: is-in-cover, then: broken-cover }
      - { if: current-weapon-is-equipped, then: { weapon-equip: false } }

- kind: tree
  id: take-cover
  about: It fails once it is in cover, and where there is none to be had.
  root:
    if: should-use-cover
    then:
      linear-selector:
        - { if: is-requesting-cover, then: { idle-time-facing-target: { seconds: 0.1 } } }
        - if: is-current-cover-valid
          then:
            if: is-in-cover
            else: { linear-sequence: [move-to-cover, { notify-squad: entered-cover }] }
          else:
            if: { timer-expired: seek-cover }
            then:
              linear-sequence:
                - start-timer: { timer: seek-cover, seconds: 3 }
                - request-cover: { radius: 8, invalidate: true }

- kind: tree
  id: answer-a-flank
  about: It takes a moment to notice, which is the flanker's reward.
  root:
    linear-sequence:
      - is-in-cover
      - is-cover-exposed: 60
      - idle-time-facing-target: { seconds: 0.6 }
      - notify-squad: left-cover
      - linear-selector:
          - { linear-sequence: [has-valid-cover-to-change-to, change-cover] }
          - broken-cover

- kind: tree
  id: work-round
  about: A flanker moves up while the target is looking elsewhere.
  root:
    linear-sequence:
      - has-motivation: flank
      - timer-expired: flank
      - should-use-cover
      - { if: { angle-npc-to-targets-aim-less-than: { angle: 25, held: true } }, else: success }
      - start-timer: { timer: flank, seconds: 7 }
      - request-cover: { radius: 12, type: aggressive, invalidate: true }
      - notify-squad: advancing
      - move-to-cover

- kind: tree
  id: refuse-the-bait
  about: Nobody stands in the open for a player who can strike and duck away.
  root:
    linear-sequence:
      - player-is-in-exploitable-area
      - timer-expired: baited
      - should-use-cover
      - start-timer: { timer: baited, seconds: 8 }
      - request-cover: { radius: 10, type: defensive }
      - move-to-cover

- kind: tree
  id: fall-back
  about: Once in a fight, wounds and losses send it to its `cover` objective, or to the farthest cover it can find.
  root:
    linear-sequence:
      - timer-expired: rallied
      - is-gauge-amount-above: { gauge: retreat, amount: activated }
      - start-timer: { timer: rallied, seconds: 40 }
      - notify-squad: retreating
      - broken-cover
      - mood:
          mood: scared
          do:
            linear-selector:
              - linear-sequence:
                  - has-objective: cover
                  - { if: { objective-is-within-distance: { objective: cover, distance: 3 } }, else: success }
                  - move-to-objective: { objective: cover, speed: fast }
              - linear-sequence: [{ request-cover: { radius: 12, type: defensive } }, move-to-cover]
              - move-to-objective: { objective: safe-point, speed: fast }

- kind: tree
  id: keep-head-down
  about: Under fire from someone who is looking its way, it sits a moment out.
  root:
    linear-sequence:
      - is-in-cover
      - timer-expired: ducked
      - last-time-target-shot-at-us-within-time: 1
      - is-in-targets-weapon-range: effective
      - start-timer: { timer: ducked, seconds: 5 }
      - idle-in-cover

- kind: tree
  id: open-fire
  root:
    linear-selector:
      - { if: current-weapon-needs-reloading, then: ranged-shoot }
      - if: allowed-to-attack-target
        then:
          if: has-token
          then:
            if: { has-motivation: snipe }
            then: { linear-sequence: [{ ranged-aim: 1.6 }, { ranged-shoot: { straightAway: true } }] }
            else:
              linear-sequence:
                - ranged-aim: { seconds: 0.6, noise: 0.2 }
                - ranged-shoot: { shots: 3, straightAway: true }
          else:
            linear-sequence:
              - timer-expired: spread-fire
              - has-valid-secondary-target
              - start-timer: { timer: spread-fire, seconds: 2 }
              - switch-to-next-target

- kind: tree
  id: press-on
  about: With no shot for a while, it gives up its cover and goes looking for one.
  root:
    linear-selector:
      - if: { last-time-was-able-to-shoot-target-was-within: 2 }
        then: { linear-selector: [idle-in-cover, { idle-time-facing-target: { seconds: 0.3 } }] }
      - if: allowed-to-pursue-target
        then:
          linear-selector:
            - { if: is-in-cover, then: { linear-sequence: [{ notify-squad: advancing }, broken-cover] } }
            - move-to-most-recent-sensed-position: { speed: fast, aimed: true }
      - idle-time-facing-target: { seconds: 0.5 }

- kind: tree
  id: firefight
  root:
    linear-selector:
      - subtree: draw-weapon
      - if: { has-weapon: melee }
        then:
          linear-selector:
            - { if: allowed-to-attack-target, then: { subtree: brawl } }
            - idle-time-facing-target: { seconds: 0.5 }
      - subtree: answer-a-flank
      - subtree: refuse-the-bait
      - subtree: work-round
      - subtree: take-cover
      - subtree: keep-head-down
      - subtree: open-fire
      - subtree: press-on
