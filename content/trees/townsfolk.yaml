- kind: tree
  id: townsfolk
  about: Potters about its post, and goes back to it when jostled.
  root:
    linear-selector:
      - subtree: die
      - subtree: go-home
      - { if: should-suspend, then: suspend }
      - idle

- kind: tree
  id: sentinel
  about: Stands exactly at its post.
  root:
    linear-selector:
      - subtree: die
      - if: { objective-is-within-distance: { objective: safe-point, distance: 0 } }
        else: { move-to-objective: { objective: safe-point, speed: slow } }
      - idle-time: { seconds: 1 }
