- kind: tree
  id: bursting
  about: Walks up to its target, and is gone with its one heavy attack.
  root:
    linear-selector:
      - subtree: basics
      - if: { melee-attack-available-or-is-attacking: heavy }
        then: { linear-sequence: [{ melee-attack: heavy }, despawn] }
      - subtree: out-of-fight
      - move-to-target: { speed: fast }
      - idle-time-facing-target: { seconds: 0.5 }

- kind: tree
  id: hatching
  about: Never moves. While it senses an enemy it runs its callback `hatch` every few seconds.
  root:
    linear-selector:
      - subtree: basics
      - linear-sequence:
          - has-valid-primary-target
          - has-any-sense-been-above-threshold-within-a-time: { threshold: activated, seconds: 2 }
          - timer-expired: hatched
          - start-timer: { timer: hatched, seconds: 10 }
          - subtree: call-the-pack
          - play-animation-tree-and-face-target: { animation: quiver, callback: hatch }
      - { if: should-suspend, then: suspend }
      - idle-time: { seconds: 0.5 }

- kind: tree
  id: cornered
  about: A boss that never withdraws. From its phase `in-the-ducts` it dives into a vent and drops out behind you.
  root:
    linear-selector:
      - subtree: basics
      - { if: { timer-expired: flanking }, else: { subtree: alien-flank } }
      - { if: is-backstage, then: move-to-frontstage-via-vent-closest-to-player }
      - stateless-sequence:
          - logic-character-flags: in-the-ducts
          - has-valid-primary-target
          - timer-expired: flanked
          - has-vent-close-to-alien: flank
          - has-vent-close-to-player: flank
          - start-timer: { timer: flanking, seconds: 10 }
          - start-timer: { timer: flanked, seconds: 30 }
      - if: has-valid-primary-target
        then: { mood: { mood: aggressive, do: { subtree: bear-down } } }
      - subtree: go-home
      - idle-time: { seconds: 0.5 }
