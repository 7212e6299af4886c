# What members may choose from as they gain levels. Each changes one art or talent, and is a piece of a build.

# Kael

- kind: upgrade
  id: hot-edge
  name: Hot Edge
  about: Sets its foe alight.
  art: backslash
  build: fire
  effects: { status: { status: burn, seconds: 5, power: 0.35 } }

- kind: upgrade
  id: spark-shower
  name: Spark Shower
  about: Everything in the sweep catches fire.
  art: wide-sweep
  build: fire
  effects: { status: { status: burn, seconds: 5, power: 0.35 } }

- kind: upgrade
  id: wet-work
  name: Wet Work
  about: Soaks its foe, and the floor round it.
  art: hamstring
  build: storm
  effects: [{ status: { status: soaked, seconds: 8 } }, { ground: { ground: puddle, radius: 1 } }]

- kind: upgrade
  id: earthed
  name: Earthed
  about: A shock follows the blade, which ends a plating too.
  art: run-through
  build: storm
  effects: { damage: { power: 1.5, element: shock } }

- kind: upgrade
  id: follow-through
  name: Follow Through
  about: Throws its foe three cells.
  art: backslash
  build: pushing
  effects: { push: 3 }

- kind: upgrade
  id: scrap-dog
  name: Scrap Dog
  about: Whistles up a dog of tin and springs.
  art: rally
  build: summons
  effects: { summon: { foe: tin-dog, seconds: 20 } }

- kind: upgrade
  id: second-cut
  name: Second Cut
  about: Strikes twice at a foe that is not after him.
  art: backslash
  build: ambush
  effects: { damage: 2.2, when: { not: { hunting: me } } }

- kind: upgrade
  id: out-the-far-side
  name: Out the Far Side
  about: Every foe forgets him, and his next blows are an ambush.
  art: run-through
  build: ambush
  effects: [{ shed-aggro: 1, to: self }, { status: { status: unseen, seconds: 4 }, to: self }]

- kind: upgrade
  id: all-together
  name: All Together
  about: Brings every talent eight seconds nearer.
  art: rally
  build: relay
  effects: { charge: 8 }

- kind: upgrade
  id: your-turn
  name: Your Turn
  about: Marks its foe for the others, and fills the gauge.
  art: hamstring
  build: relay
  effects: [{ status: { status: marked, seconds: 8 } }, { gauge: 10 }]

# Mira

- kind: upgrade
  id: cautery
  name: Cautery
  about: Burns the foes beside her patient.
  art: mend
  build: fire
  effects: { status: { status: burn, seconds: 5, power: 0.35 }, to: foes-by-other }

- kind: upgrade
  id: magnesium
  name: Magnesium
  about: The flash leaps to the foes round its target.
  art: lamp-flare
  build: fire
  effects: [{ damage: 1, to: foes-by-other }, { status: { status: burn, seconds: 5, power: 0.35 }, to: foes-by-other }]

- kind: upgrade
  id: saline
  name: Saline
  about: Soaks its foe and all beside it.
  art: tripwire
  build: storm
  effects: [{ status: { status: soaked, seconds: 8 } }, { status: { status: soaked, seconds: 8 }, to: foes-by-other }]

- kind: upgrade
  id: paddles
  name: Paddles
  about: Stands a fallen friend up, and jolts the foes by her.
  art: lifeline
  build: storm
  effects: [{ revive: 0.3, to: party }, { damage: 1.5, to: foes }]

- kind: upgrade
  id: stand-back
  name: Stand Back
  about: Throws the foes off her patient.
  art: mend
  build: pushing
  effects: { push: 2, to: foes-by-other, within: 1 }

- kind: upgrade
  id: stretcher-party
  name: Stretcher Party
  about: Clears two cells all round her, and heals a little more.
  art: field-dressing
  build: pushing
  effects: [{ push: 3, to: foes }, { heal: 0.8 }]

- kind: upgrade
  id: leeches
  name: Leeches
  about: Lets two leeches out of the jar.
  art: field-dressing
  build: summons
  effects: { summon: { foe: leech, seconds: 12, count: 2 } }

- kind: upgrade
  id: discretion
  name: Discretion
  about: Foes forget her patient, whose next blows are an ambush.
  art: mend
  build: ambush
  effects: [{ shed-aggro: 0.6 }, { status: { status: unseen, seconds: 3 } }]

- kind: upgrade
  id: smelling-salts
  name: Smelling Salts
  about: Brings her patient's talent five seconds nearer.
  art: mend
  build: relay
  effects: { charge: 5 }

- kind: upgrade
  id: next-please
  name: Next, Please
  about: Readies all of her patient's arts.
  art: lifeline
  build: relay
  effects: { ready: true }

# Bryn

- kind: upgrade
  id: fire-door
  name: Fire Door
  about: Whatever strikes her catches fire.
  art: brace
  build: fire
  effects: { status: { status: kindled, seconds: 8 } }

- kind: upgrade
  id: hot-plate
  name: Hot Plate
  about: Its foe burns, and stands in oil.
  art: door-slam
  build: fire
  effects: [{ status: { status: burn, seconds: 5, power: 0.35 } }, { ground: oil }]

- kind: upgrade
  id: bilge-water
  name: Bilge Water
  about: Soaks everything that she calls.
  art: challenge
  build: storm
  effects: { status: { status: soaked, seconds: 8 } }

- kind: upgrade
  id: live-handle
  name: Live Handle
  about: An arc jumps to the foes beside it.
  art: shield-bash
  build: storm
  effects: { damage: 1.2, to: foes-by-other }

- kind: upgrade
  id: revolving-door
  name: Revolving Door
  about: Drags everything that she calls toward her.
  art: challenge
  build: pushing
  effects: { pull: 3 }

- kind: upgrade
  id: off-the-hinges
  name: Off the Hinges
  about: Throws back everything round her when she arrives.
  art: bulldoze
  build: pushing
  effects: [{ damage: 1.5, to: foes }, { push: 3, to: foes }]

- kind: upgrade
  id: gate-dog
  name: Gate Dog
  about: The gate dog comes too.
  art: challenge
  build: summons
  effects: { summon: { foe: tin-dog, seconds: 9 } }

- kind: upgrade
  id: look-at-me
  name: Look at Me
  about: While they stare at her, everyone lies in ambush.
  art: challenge
  build: ambush
  effects: { status: { status: unseen, seconds: 2 }, to: party }

- kind: upgrade
  id: change-of-guard
  name: Change of Guard
  about: Shields whoever is worst off, and charges their talent.
  art: brace
  build: relay
  effects: [{ status: { status: shield, seconds: 8, power: 3 }, to: weakest }, { charge: 8, to: weakest }]

- kind: upgrade
  id: knock-twice
  name: Knock Twice
  about: Slams again, wherever its foe has landed.
  art: door-slam
  build: pushing
  effects: [{ damage: 1.5 }, { push: 2 }]

# Oswin

- kind: upgrade
  id: hot-jazz
  name: Hot Jazz
  about: The party's next blows set foes alight.
  art: quickstep
  build: fire
  effects: { status: { status: fiery, seconds: 6 } }

- kind: upgrade
  id: torch-song
  name: Torch Song
  about: Its foe and those beside it catch fire.
  art: sour-note
  build: fire
  effects:
    [
      { status: { status: burn, seconds: 5, power: 0.35 } },
      { status: { status: burn, seconds: 5, power: 0.35 }, to: foes-by-other },
    ]

- kind: upgrade
  id: rain-song
  name: Rain Song
  about: Soaks the whole group.
  art: dirge
  build: storm
  effects: { status: { status: soaked, seconds: 8 } }

- kind: upgrade
  id: thunderclap
  name: Thunderclap
  about: A shock comes with the cold.
  art: cold-chord
  build: storm
  effects: { damage: { power: 1.5, element: shock } }

- kind: upgrade
  id: fortissimo
  name: Fortissimo
  about: Blows the group two cells back.
  art: dirge
  build: pushing
  effects: { push: 2 }

- kind: upgrade
  id: pied-piper
  name: Pied Piper
  about: Three rats come out to dance, and bite.
  art: quickstep
  build: summons
  effects: { summon: { foe: tame-rat, seconds: 14, count: 3 } }

- kind: upgrade
  id: round-for-two
  name: Round for Two
  about: A songbird joins in.
  art: descant
  build: summons
  effects: { summon: { foe: songbird, seconds: 11 } }

- kind: upgrade
  id: rest-note
  name: Rest Note
  about: Foes forget whom he shields, whose next blows are an ambush.
  art: descant
  build: ambush
  effects: [{ shed-aggro: 1 }, { status: { status: unseen, seconds: 5 } }]

- kind: upgrade
  id: da-capo
  name: Da Capo
  about: Readies the arts of whom he shields.
  art: descant
  build: relay
  effects: { ready: true }

- kind: upgrade
  id: key-change
  name: Key Change
  about: Brings every talent six seconds nearer.
  art: quickstep
  build: relay
  effects: { charge: 6 }

# Tala

- kind: upgrade
  id: pitch-arrow
  name: Pitch Arrow
  about: Sets its foe alight.
  art: heartseeker
  build: fire
  effects: { status: { status: burn, seconds: 6, power: 0.5 } }

- kind: upgrade
  id: fire-rain
  name: Fire Rain
  about: Everything under it burns.
  art: volley
  build: fire
  effects: { status: { status: burn, seconds: 5, power: 0.35 } }

- kind: upgrade
  id: fork
  name: Fork
  about: An arc jumps to the foes beside its target.
  art: skewer
  build: storm
  effects: { damage: 1.2, to: foes-by-other }

- kind: upgrade
  id: cloudburst
  name: Cloudburst
  about: Soaks its foe and all round it.
  art: live-wire
  build: storm
  effects: [{ status: { status: soaked, seconds: 8 } }, { status: { status: soaked, seconds: 8 }, to: foes-by-other }]

- kind: upgrade
  id: blunt-head
  name: Blunt Head
  about: Throws its foe three cells.
  art: heartseeker
  build: pushing
  effects: { push: 3 }

- kind: upgrade
  id: hawk
  name: Hawk
  about: Her hawk stoops on the same foe.
  art: knee-shot
  build: summons
  effects: { summon: { foe: hawk, seconds: 10 } }

- kind: upgrade
  id: straw-hunter
  name: Straw Hunter
  about: Leaves a decoy that draws every foe by it.
  art: fade
  build: summons
  effects: { summon: { foe: decoy, seconds: 8 } }

- kind: upgrade
  id: from-the-grass
  name: From the Grass
  about: Her next blows are an ambush.
  art: fade
  build: ambush
  effects: { status: { status: unseen, seconds: 6 } }

- kind: upgrade
  id: two-on-the-string
  name: Two on the String
  about: Shoots twice.
  art: heartseeker
  build: ambush
  effects: { art: heartseeker }

- kind: upgrade
  id: spotter
  name: Spotter
  about: Marks its foe for the others.
  art: knee-shot
  build: relay
  effects: { status: { status: marked, seconds: 8 } }

# Ferro

- kind: upgrade
  id: long-hose
  name: Long Hose
  about: Reaches two cells farther, and burns longer.
  art: gout
  build: fire
  range: 2
  effects: { status: { status: burn, seconds: 8, power: 0.45 } }

- kind: upgrade
  id: quench
  name: Quench
  about: Soaks its foe, and an arc jumps to those beside it.
  art: updraught
  build: storm
  effects: [{ status: { status: soaked, seconds: 8 } }, { damage: 1.2, to: foes-by-other }]

- kind: upgrade
  id: back-pressure
  name: Back Pressure
  about: Throws everything in the jet two cells.
  art: cutting-flame
  build: pushing
  effects: { push: 2 }

- kind: upgrade
  id: pilot-light
  name: Pilot Light
  about: A living spark is left behind.
  art: blowback
  build: summons
  effects: { summon: { foe: spark, seconds: 14 } }

- kind: upgrade
  id: smokescreen
  name: Smokescreen
  about: Foes forget him, and his next blows are an ambush.
  art: blowback
  build: ambush
  effects: [{ shed-aggro: 1, to: self }, { status: { status: unseen, seconds: 4 }, to: self }]

- kind: upgrade
  id: bellows
  name: Bellows
  about: Readies his arts, and fills the gauge.
  art: firewall
  build: relay
  effects: [{ ready: true, to: self }, { gauge: 25 }]

- kind: upgrade
  id: steam-lance
  name: Steam Lance
  about: Soaks everything in the jet, and leaves it weak.
  art: cutting-flame
  build: storm
  effects: [{ status: { status: soaked, seconds: 8 } }, { status: { status: weaken, seconds: 4 } }]

- kind: upgrade
  id: slag-pup
  name: Slag Pup
  about: A spark drops out of the flame, and fights.
  art: gout
  build: summons
  effects: { summon: { foe: spark, seconds: 6 } }

# Isolde

- kind: upgrade
  id: mustard-plaster
  name: Mustard Plaster
  about: Whatever strikes her patient catches fire.
  art: poultice
  build: fire
  effects: { status: { status: kindled, seconds: 8 } }

- kind: upgrade
  id: watering-can
  name: Watering Can
  about: Soaks its foe and all beside it.
  art: poppy-dust
  build: storm
  effects: [{ status: { status: soaked, seconds: 8 } }, { status: { status: soaked, seconds: 8 }, to: foes-by-other }]

- kind: upgrade
  id: squirting-cucumber
  name: Squirting Cucumber
  about: Bursts, and throws the group apart.
  art: strangleweed
  build: pushing
  effects: [{ damage: 1 }, { push: 2 }]

- kind: upgrade
  id: seedlings
  name: Seedlings
  about: Two seedlings climb out of her pocket.
  art: spore-rain
  build: summons
  effects: { summon: { foe: sprout, seconds: 16, count: 2 } }

- kind: upgrade
  id: dock-leaf
  name: Dock Leaf
  about: Foes forget her patient, whose next blows are an ambush.
  art: poultice
  build: ambush
  effects: [{ shed-aggro: 0.6 }, { status: { status: unseen, seconds: 3 } }]

- kind: upgrade
  id: tonic
  name: Tonic
  about: Brings her patient's talent six seconds nearer.
  art: poultice
  build: relay
  effects: { charge: 6 }

- kind: upgrade
  id: tumbleweed
  name: Tumbleweed
  about: Rolls its foe two cells away, spores and all.
  art: poppy-dust
  build: pushing
  effects: { push: 2 }

- kind: upgrade
  id: cuttings
  name: Cuttings
  about: A seedling takes root beside her patient.
  art: poultice
  build: summons
  effects: { summon: { foe: sprout, seconds: 8 } }

# Juno

- kind: upgrade
  id: warmed-up
  name: Warmed Up
  about: Her blows set foes alight.
  art: roll-with-it
  build: fire
  effects: { status: { status: fiery, seconds: 8 } }

- kind: upgrade
  id: bucket-and-sponge
  name: Bucket and Sponge
  about: Soaks everything round her.
  art: leg-sweep
  build: storm
  effects: { status: { status: soaked, seconds: 8 } }

- kind: upgrade
  id: haymaker
  name: Haymaker
  about: Throws everything in front of her two cells.
  art: flurry
  build: pushing
  effects: { push: 2 }

- kind: upgrade
  id: cornerman
  name: Cornerman
  about: Her second climbs into the ring.
  art: roll-with-it
  build: summons
  effects: { summon: { foe: tin-dog, seconds: 12 } }

- kind: upgrade
  id: sucker-punch
  name: Sucker Punch
  about: Its foe is marked, and her next blows are an ambush.
  art: boathook
  build: ambush
  effects: [{ status: { status: marked, seconds: 8 } }, { status: { status: unseen, seconds: 4 }, to: self }]

- kind: upgrade
  id: tag-team
  name: Tag Team
  about: Brings every talent two seconds nearer.
  art: come-on
  build: relay
  effects: { charge: 2, to: party }

- kind: upgrade
  id: on-the-ropes
  name: On the Ropes
  about: Whatever she has hauled over is rattled.
  art: come-on
  build: pushing
  effects: { status: { status: rattled, seconds: 5 } }

- kind: upgrade
  id: saved-by-the-bell
  name: Saved by the Bell
  about: Readies her arts, and brings her talent nearer.
  art: roll-with-it
  build: relay
  effects: [{ ready: true }, { charge: 4 }]

# Pike

- kind: upgrade
  id: lit-fuse
  name: Lit Fuse
  about: Sets its foe alight as he goes.
  art: slick-exit
  build: fire
  effects: { status: { status: burn, seconds: 6, power: 0.6 } }

- kind: upgrade
  id: cold-drip
  name: Cold Drip
  about: Soaks its foe, and the floor round it.
  art: dirty-knife
  build: storm
  effects: [{ status: { status: soaked, seconds: 8 } }, { ground: { ground: puddle, radius: 1 } }]

- kind: upgrade
  id: boot
  name: Boot
  about: Kicks its foe three cells.
  art: backstab
  build: pushing
  effects: { push: 3 }

- kind: upgrade
  id: pocket-rats
  name: Pocket Rats
  about: Leaves two rats where he was.
  art: vanish
  build: summons
  effects: { summon: { foe: tame-rat, seconds: 14, count: 2 } }

- kind: upgrade
  id: never-there
  name: Never There
  about: His next blows are an ambush.
  art: vanish
  build: ambush
  effects: { status: { status: unseen, seconds: 7 } }

- kind: upgrade
  id: chalk-mark
  name: Chalk Mark
  about: Marks its foe for the others, and fills the gauge.
  art: heel-cut
  build: relay
  effects: [{ status: { status: marked, seconds: 8 } }, { gauge: 10 }]

- kind: upgrade
  id: match-in-the-boot
  name: Match in the Boot
  about: He leaves a lit match behind its heel.
  art: heel-cut
  build: fire
  effects: { status: { status: burn, seconds: 6, power: 0.5 } }

- kind: upgrade
  id: hand-off
  name: Hand-Off
  about: Brings every talent three seconds nearer.
  art: vanish
  build: relay
  effects: { charge: 3, to: party }

# Una

- kind: upgrade
  id: firefly
  name: Firefly
  about: A living spark comes with it.
  art: wind-up
  build: fire
  effects: { summon: { foe: spark, seconds: 12 } }

- kind: upgrade
  id: tesla-key
  name: Tesla Key
  about: An arc jumps to the foes beside it.
  art: ratchet
  build: storm
  effects: [{ status: { status: soaked, seconds: 8 } }, { damage: 1.2, to: foes-by-other }]

- kind: upgrade
  id: mainspring
  name: Mainspring
  about: Reaches a cell wider, and hurts.
  art: jack-in-the-box
  build: pushing
  radius: 1
  effects: { damage: 1.5 }

- kind: upgrade
  id: matched-pair
  name: Matched Pair
  about: Makes two.
  art: wind-up
  build: summons
  effects: { summon: { foe: tin-soldier, seconds: 14 } }

- kind: upgrade
  id: false-bottom
  name: False Bottom
  about: Foes forget whom she winds, whose next blows are an ambush.
  art: overwind
  build: ambush
  effects: [{ shed-aggro: 1 }, { status: { status: unseen, seconds: 5 } }]

- kind: upgrade
  id: escapement
  name: Escapement
  about: Readies the arts of whom she winds.
  art: overwind
  build: relay
  effects: { ready: true }

- kind: upgrade
  id: cherry-bombs
  name: Cherry Bombs
  about: Some of them are not marbles. The group burns.
  art: marbles
  build: fire
  effects: { status: { status: burn, seconds: 5, power: 0.4 } }

- kind: upgrade
  id: water-pistols
  name: Water Pistols
  about: Soaks the group, and the floor under it.
  art: marbles
  build: storm
  effects: [{ status: { status: soaked, seconds: 8 } }, { ground: { ground: puddle } }]

# Lido

- kind: upgrade
  id: hot-tap
  name: Hot Tap
  about: The water scalds, and its foe burns.
  art: ducking
  build: fire
  effects: { status: { status: burn, seconds: 5, power: 0.5 } }

- kind: upgrade
  id: faulty-wiring
  name: Faulty Wiring
  about: Arcs leap to every soaked foe that it calls.
  art: whistle
  build: storm
  effects: { damage: 2, when: { has-status: soaked } }

- kind: upgrade
  id: wave-machine
  name: Wave Machine
  about: Reaches two cells farther, and throws two more.
  art: hose-down
  build: pushing
  range: 2
  effects: { push: 2 }

- kind: upgrade
  id: rubber-duck
  name: Rubber Duck
  about: A decoy bobs up beside them.
  art: life-ring
  build: summons
  effects: { summon: { foe: decoy, seconds: 8 } }

- kind: upgrade
  id: deep-end
  name: Deep End
  about: Its foe is marked, and its own next blows are an ambush.
  art: ducking
  build: ambush
  effects: [{ status: { status: marked, seconds: 8 } }, { status: { status: unseen, seconds: 4 }, to: self }]

- kind: upgrade
  id: change-of-shift
  name: Change of Shift
  about: Brings their talent ten seconds nearer.
  art: life-ring
  build: relay
  effects: { charge: 10 }

- kind: upgrade
  id: no-running
  name: No Running
  about: Foes that it calls are rattled.
  art: whistle
  build: pushing
  effects: { status: { status: rattled, seconds: 4 } }

- kind: upgrade
  id: inflatables
  name: Inflatables
  about: A decoy floats out on the flood.
  art: hose-down
  build: summons
  effects: { summon: { foe: decoy, seconds: 5 } }

# Gannet

- kind: upgrade
  id: dragon-shot
  name: Dragon Shot
  about: Everything in the spread burns.
  art: rock-salt
  build: fire
  effects: { status: { status: burn, seconds: 5, power: 0.35 } }

- kind: upgrade
  id: brine-shot
  name: Brine Shot
  about: Soaks everything in the spread.
  art: rock-salt
  build: storm
  effects: { status: { status: soaked, seconds: 8 } }

- kind: upgrade
  id: both-barrels
  name: Both Barrels
  about: Fires twice.
  art: rock-salt
  build: pushing
  effects: { art: rock-salt }

- kind: upgrade
  id: her-old-dog
  name: Her Old Dog
  about: Her dog stands over the patient.
  art: rough-stitch
  build: summons
  effects: { summon: { foe: tin-dog, seconds: 7 } }

- kind: upgrade
  id: play-dead
  name: Play Dead
  about: Foes forget her patient, whose next blows are an ambush.
  art: rough-stitch
  build: ambush
  effects: [{ shed-aggro: 0.6 }, { status: { status: unseen, seconds: 3 } }]

- kind: upgrade
  id: pass-the-flask
  name: Pass the Flask
  about: Brings every talent six seconds nearer.
  art: hip-flask
  build: relay
  effects: { charge: 6 }

- kind: upgrade
  id: fire-water
  name: Fire Water
  about: Everyone who drinks sets foes alight for a while.
  art: hip-flask
  build: fire
  effects: { status: { status: fiery, seconds: 6 } }

- kind: upgrade
  id: winged
  name: Winged
  about: Its foe is marked, and her next blows are an ambush.
  art: kneecap
  build: ambush
  effects: [{ status: { status: marked, seconds: 8 } }, { status: { status: unseen, seconds: 4 }, to: self }]
