# It splits the party: two keys, too far apart for one pair of arms.
kind: vault
id: captains-safe
name: The Captain's Safe
floors: [2, 4, 5]
weight: 14
routes:
  keys:
    label: Turn both keys
    participants: 2
    cancellable: true
    actions:
      - say: Two locks click as one.
      - open: safe-door
legend:
  K: { route: keys, scenery: deck }
  G: { gate: safe-door }
  L: { loot: gear, scenery: deck }
  q: { scenery: deck }
  Z: { scenery: hull-rib }
  Q: { scenery: running-light }
grid: |
  ZZZZZZZZZZZZZZZ
  ZKqq=ZLqLZ=qqKZ
  Zqqq=ZZGZZ=qqqZ
  QqqqqqqqqqqqqqQ
  ZZZZZQqqqQZZZZZ
