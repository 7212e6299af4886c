- kind: settings
  id: party
  startingRoster: [kael, mira]
  maxActive: 7
  leaderSlot: 0
  leaderOnly: [interact, switch]
  defaultController: companion
  reserveXpRate: 0
  spawnInnerRadius: 1
  spawnOuterRadius: 3
  spawnArcDegrees: 150

- kind: settings
  id: switch
  text: Leader
  colour: white
  bold: true
  refusedText: Can't switch
  refusedColour: orange
  refusedBold: true
  bell: false
  cursorBell: false
  refusedBell: false
  holdSeconds: 0.25
  cameraSeconds: 0.35
  ringHoldSeconds: 0.35
  ringFadeSeconds: 0.6
  slideSeconds: 0.22
  revealSeconds: 1.2
  ringColour: white
  ringStyle: brackets
  cursorPauses: true

- kind: settings
  id: wipe
  delaySeconds: 2.5
  fadeOutSeconds: 1
  holdSeconds: 0.5
  fadeInSeconds: 1
  colour: black
  text: Defeated
  textColour: red
  greyness: 1
  timeScale: 0.3
  bell: false
  whenLeaderFalls: false

- kind: settings
  id: hud
  column: always
  order: turning
  pauseOnSight: false
  aggroRingColour: red
  aggroRingStyle: parentheses

- kind: settings
  id: keys
  order-hold: []
  order-follow: []

- kind: settings
  id: battle
  radius: 15
  companionsRevive: others
  sheatheSeconds: 3
  restSeconds: 10
  growth: 0.12
  criticalChance: 0.08
  criticalDamage: 1.5
  hazardDamage: 0.08
  aggroPerDamage: 0.5
  aggroPerHealing: 1.25
  aggroShedPerDamage: 0.25
  aggroMargin: 1.15
  attackTokens: 3
  gaugeForSide: 8
  gaugeForCritical: 2
  gaugeForCombo: 10
  gaugeDrain: 1
  reviveHealth: 0.3
  comboCourtesySeconds: 1.5
  chainGrowth: 1.5
  herbSeconds: 6
  xpForLevel: 120
  levelBand: 9
  refillSeconds: 60

- kind: settings
  id: companion
  followDistance: 1
  perSlotSpacing: 1
  followOffset: { aside: 0, behind: 0 }
  followStartDistance: 2
  followSlack: 1
  followDelay: 0.15
  walkSpeed: 7
  catchUpSpeed: 10
  catchUpDistance: 3
  recoveryDistance: 20
  recovery: teleport
  leashDistance: 12

- kind: settings
  id: difficulty
  easy: { hp: 0.75, attack: 0.7 }
  normal: { hp: 1, attack: 1.25 }
  hard: { hp: 1.15, attack: 1.5 }

- kind: settings
  id: wanderers
  reach: 20
  herbs: 3
  staySeconds: 360
  keepsLeadChance: 0.25
  composition: [healer, defender]

- kind: settings
  id: stakes
  wakes: 3
  woundShare: 0.1
  mostWounds: 4
  reserveXpRate: 0.6
  carries: 3
  finds: 0.6
  prices: 1.5
  alarm: plain
  alarmRate: 1

- kind: settings
  id: run
  roster: 8
  upgradeLevels: [3, 10, 18]
  upgradeSpread: 4
