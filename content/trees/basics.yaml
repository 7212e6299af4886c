- kind: tree
  id: basics
  about: First in every tree. It fails when there is nothing to do.
  root:
    linear-selector:
      - subtree: die
      - subtree: under-test
      - subtree: reel
      - throw-back

- kind: tree
  id: under-test
  about: What a developer can do to a mind, with `.puppet` and the debug menu.
  root:
    linear-selector:
      - if: can-be-controlled-by-gamepad
        then: { if: { debug-menu-check: gentle-puppets }, then: move-with-gamepad, else: player-controller }
      - stateless-sequence:
          - debug-menu-link-item: freeze-minds
          - debug-menu-check: freeze-minds
          - force-idle

- kind: tree
  id: reel
  about: A flurry of blows stuns it, which cuts its attack short. A single heavy one staggers it.
  root:
    linear-selector:
      - linear-sequence:
          - is-gauge-amount-above: { gauge: stun, amount: upper }
          - abort-melee-attack
          - awareness-state: { state: stunned, do: { play-animation-tree-and-face-target: stun } }
          - set-gauge-amount: { gauge: stun, amount: trace }
      - { if: requires-primary-damage-control-response, then: primary-damage-control-response }
