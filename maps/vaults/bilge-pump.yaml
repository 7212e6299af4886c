# Two handles on either side of the water, each with a meter of its own that leaks.
kind: vault
id: bilge-pump
name: The Bilge Pump
floors: [1, 2, 4]
weight: 14
routes:
  pump:
    label: Work the pump
    participants: 2
    pattern: { mode: multi-tap, taps: 8, release: decay, decay: 2 }
    cancellable: true
    actions:
      - say: The pump coughs up mud, a boot, and something worth having.
      - give: crowbar
      - { give: heartleaf, scope: participant }
legend:
  P: { route: pump, scenery: deck }
  q: { scenery: deck }
  Z: { scenery: hull-rib }
  Q: { scenery: running-light }
grid: |
  .ZZQZZZZZQZZ.
  .qqq~~~~~qqq.
  .qPq~~~~~qPq.
  .qqq~~~~~qqq.
  .qqqqqqqqqqq.
