- kind: tree
  id: townsfolk
  about: Works, talks, runs errands and keeps out of the way.
  root:
    linear-selector:
      - subtree: basics
      - subtree: off-duty

- kind: tree
  id: sentinel
  about: Stands exactly at its post.
  root:
    linear-selector:
      - subtree: die
      - if: { objective-is-within-distance: { objective: safe-point, distance: 0 } }
        else: { move-to-objective: { objective: safe-point, speed: slow } }
      - idle-time: { seconds: 1 }
