# How each role fights until the player says otherwise. With two bars of the gauge they revive only a healer or the
# leader, and save the rest for a chain attack.

- kind: preset
  id: default-attacker
  extends: companion
  gambits:
    - { target: foe, when: { is: open-to-combo }, do: best-art }
    - { target: ally, do: best-art }
    - { target: foe, do: best-art }
    - { target: ally, when: { any: [{ role: healer }, { is: leader }] }, do: revive }
    - { target: ally, when: { gauge-below: 200 }, do: revive }
    - { target: leaders-target, do: attack }
    - { target: foe, do: attack }

- kind: preset
  id: default-defender
  extends: companion
  gambits:
    - { target: foe, when: { hunting: healer }, do: best-art }
    - { target: foe, do: best-art }
    - { target: ally, do: best-art }
    - { target: ally, when: { any: [{ role: healer }, { is: leader }] }, do: revive }
    - { target: ally, when: { gauge-below: 200 }, do: revive }
    - { target: leaders-target, do: attack }
    - { target: foe, do: attack }

- kind: preset
  id: default-healer
  extends: companion
  gambits:
    - { target: ally, when: { health-below: 0.4 }, do: best-art }
    - { target: foe, when: { is: open-to-combo }, do: best-art }
    - { target: ally, do: best-art }
    - { target: foe, do: best-art }
    - { target: ally, when: { any: [{ role: healer }, { is: leader }] }, do: revive }
    - { target: ally, when: { gauge-below: 200 }, do: revive }
    - { target: leaders-target, do: attack }
    - { target: foe, do: attack }

- kind: preset
  id: default-buffer
  extends: companion
  gambits:
    - { target: foe, when: { is: open-to-combo }, do: best-art }
    - { target: ally, do: best-art }
    - { target: foe, do: best-art }
    - { target: ally, when: { any: [{ role: healer }, { is: leader }] }, do: revive }
    - { target: ally, when: { gauge-below: 200 }, do: revive }
    - { target: leaders-target, do: attack }
    - { target: foe, do: attack }
