# A member's controller: its team, its travel settings and how it thinks in a fight.
- kind: preset
  id: companion
  team: party
  battle:
    range: 4
    sideWeight: 14
    spreadWeight: 1.5
    dangerWeight: 10
    damageWeight: 1
    healWeight: 1
    supportWeight: 1
    healBelow: 0.65
    reactionSeconds: 0.4

- kind: preset
  id: sharpshooter
  extends: companion
  battle: { range: 6, dangerWeight: 16 }

- kind: preset
  id: flanker
  extends: companion
  config: { catchUpSpeed: 11 }
  battle: { sideWeight: 22, reactionSeconds: 0.25 }

- kind: preset
  id: bulwark
  extends: companion
  battle: { supportWeight: 1.2, reactionSeconds: 0.55 }

- kind: preset
  id: mother-hen
  extends: companion
  battle: { healBelow: 0.75, damageWeight: 0.7 }
