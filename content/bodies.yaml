# The members' numbers at level 1, and the arts that they learn. The first four are carried until changed.

- kind: body
  id: kael
  talent: run-through
  hp: 130
  attack: 12
  defence: 10
  reach: 1
  swingSeconds: 0.9
  arts:
    - hamstring
    - backslash
    - wide-sweep
    - rally
    - { art: rising-edge, level: 5 }
    - { art: second-wind, level: 8 }

- kind: body
  id: mira
  talent: lifeline
  hp: 105
  attack: 9
  defence: 5
  reach: 5
  swingSeconds: 1.0
  arts:
    - mend
    - tripwire
    - field-dressing
    - lamp-flare
    - { art: antidote, level: 4 }
    - { art: steady-hands, level: 7 }

- kind: body
  id: bryn
  talent: bulldoze
  hp: 190
  attack: 9
  defence: 40
  reach: 1
  swingSeconds: 0.95
  arts:
    - challenge
    - shield-bash
    - brace
    - door-slam
    - { art: shove, level: 5 }
    - { art: shield-wall, level: 8 }

- kind: body
  id: oswin
  talent: cold-chord
  hp: 110
  attack: 9
  defence: 5
  reach: 4
  swingSeconds: 1.0
  arts:
    - quickstep
    - sour-note
    - dirge
    - descant
    - { art: war-song, level: 5 }
    - { art: lullaby, level: 8 }

- kind: body
  id: tala
  talent: live-wire
  hp: 100
  attack: 11
  defence: 0
  reach: 7
  swingSeconds: 1.0
  arts:
    - knee-shot
    - skewer
    - heartseeker
    - fade
    - { art: volley, level: 4 }
    - { art: nettle-tip, level: 7 }

- kind: body
  id: ferro
  talent: firewall
  fire: true
  hp: 135
  attack: 11
  defence: 15
  reach: 2
  swingSeconds: 0.95
  arts:
    - gout
    - updraught
    - cutting-flame
    - blowback
    - { art: fuel-can, level: 6 }
    - { art: stoke, level: 9 }

- kind: body
  id: isolde
  talent: strangleweed
  hp: 110
  attack: 9
  defence: 5
  reach: 4
  swingSeconds: 1.0
  arts:
    - poultice
    - spore-rain
    - clean-air
    - poppy-dust
    - { art: bindweed, level: 6 }
    - { art: full-bloom, level: 9 }

- kind: body
  id: juno
  talent: boathook
  hp: 165
  attack: 11
  defence: 30
  reach: 1
  swingSeconds: 0.75
  arts:
    - come-on
    - leg-sweep
    - flurry
    - roll-with-it
    - { art: uppercut, level: 6 }
    - { art: spit-blood, level: 9 }

- kind: body
  id: pike
  talent: slick-exit
  hp: 100
  attack: 10
  defence: 5
  reach: 1
  swingSeconds: 0.6
  arts:
    - backstab
    - heel-cut
    - dirty-knife
    - vanish
    - { art: cosh, level: 5 }
    - { art: caltrops, level: 8 }

- kind: body
  id: una
  talent: jack-in-the-box
  hp: 105
  attack: 9
  defence: 5
  reach: 4
  swingSeconds: 1.0
  arts: [wind-up, ratchet, overwind, marbles, { art: tin-parade, level: 6 }, { art: music-box, level: 9 }]

- kind: body
  id: lido
  talent: riptide
  hp: 180
  attack: 9
  defence: 35
  reach: 1
  swingSeconds: 0.95
  resists: { shock: 0.5, poison: 0.5 }
  arts: [whistle, ducking, hose-down, life-ring, { art: tread-water, level: 5 }, { art: kiss-of-life, level: 9 }]

- kind: body
  id: gannet
  talent: flare-gun
  hp: 110
  attack: 10
  defence: 10
  reach: 5
  swingSeconds: 1.0
  arts: [rough-stitch, rock-salt, hip-flask, kneecap, { art: tourniquet, level: 5 }, { art: ether, level: 8 }]

- kind: body
  id: traveller
  talent: vault-over
  hp: 140
  attack: 12
  defence: 10
  arts: [backslash, wide-sweep, mend, brace]
