# Two choristers behind two ushers. The crawlspace comes out at their backs.
kind: vault
id: rehearsal-room
name: The Rehearsal Room
floors: [8]
weight: 20
legend:
  q: { foe: android-chorister, facing: west }
  g: { foe: android-usher, facing: west }
  L: { item: tuning-fork }
  I: { scenery: organ-pipe }
  l: { scenery: strip-light }
grid: |
  ####====######
  #l...%....I.l#
  +....%.g..q..#
  +...........L_
  #....%.g..q..#
  #l...%....I.l#
  ####====######
