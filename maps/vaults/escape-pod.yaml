# It never launched. Hounds den in it now.
kind: vault
id: escape-pod
name: The Escape Pod
floors: [1, 2]
legend:
  h: { foe: hound }
  o: { scenery: bones }
  q: { scenery: deck }
  D: { loot: gear }
  Z: { scenery: hull-rib }
  Q: { scenery: running-light }
  C: { scenery: console }
  e: { scenery: bed }
grid: |
  ...ZZZZZZZZ..
  .ZZZeqqqqCZZ.
  .QqqqqhqqqqZZ
  .qqqqqqqqqDq=
  .qqqqqqhqqqq=
  .QqoqhqqqqqZZ
  .ZZZeqqqqCZZ.
  ...ZZZZZZZZ..
