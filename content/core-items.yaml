# Weapons
- kind: item
  id: tuning-fork
  name: Tuning Fork
  about: A yard long, and a perfect B flat.
  type: weapon
  attack: 10
  recharge: 0.75
  roles: [healer, buffer]
  floors: [7, 8, 9]
- kind: item
  id: bell-clapper
  name: Bell Clapper
  about: Everything turns round to see who rang.
  type: weapon
  attack: 11
  aggro: 1.8
  roles: [defender]
  floors: [7, 8, 9]
- kind: item
  id: shed-talon
  name: Shed Talon
  about: It has grown a longer one since.
  type: weapon
  attack: 10
  critical: 0.2
  roles: [attacker]
  floors: [7, 8, 9]
- kind: item
  id: stokers-rake
  name: Stoker's Rake
  about: Still red at the tip. The thing in the vents keeps its distance.
  type: weapon
  attack: 12
  fire: true
  floors: [7, 8]
- kind: item
  id: control-rod
  name: Control Rod
  about: It hits like a falling door, and takes as long to pick up.
  type: weapon
  attack: 20
  recharge: 1.25
  roles: [attacker, defender]
  floors: [8, 9]
  weight: 6

# Armour
- kind: item
  id: furnace-apron
  name: Furnace Apron
  about: Somebody has stitched KISS THE ENGINEER on it.
  type: armour
  defence: 38
  hp: 50
  floors: [7, 8, 9]
- kind: item
  id: resin-cloak
  name: Resin Cloak
  about: It smells of the nest, and foes look past it.
  type: armour
  defence: 30
  hp: 60
  aggro: 0.6
  roles: [attacker, healer, buffer]
  floors: [7, 8, 9]
- kind: item
  id: reactor-shielding
  name: Reactor Shielding
  about: With holes cut for the arms.
  type: armour
  defence: 70
  hp: 110
  roles: [defender]
  floors: [7, 8, 9]
- kind: item
  id: choir-robe
  name: Choir Robe
  about: It stops very little, but there is room to breathe in it.
  type: armour
  defence: 18
  hp: 30
  recharge: 0.8
  roles: [healer, buffer]
  floors: [8, 9]

# Herbs
- kind: item
  id: glasscap
  name: Glasscap
  about: Eat it before the blow, and it breaks instead of you.
  type: herb
  statuses: { status: shield, seconds: 20, power: 5 }
  floors: [7, 8, 9]
  weight: 6
- kind: item
  id: kettle-moss
  name: Kettle Moss
  about: Grows on warm pipes, and goes on working after you swallow it.
  type: herb
  heal: 0.3
  statuses: { status: regenerate, seconds: 10, power: 0.8 }
  floors: [7, 8, 9]
  weight: 14
- kind: item
  id: sparkweed
  name: Sparkweed
  about: Shakes off whatever clings, and your feet will not keep still.
  type: herb
  cures: true
  statuses: { status: haste, seconds: 15 }
  floors: [7, 8, 9]
  weight: 6

# Throwables
- kind: item
  id: blasting-charge
  name: Blasting Charge
  about: Breaks the footing of everything near it, and the whole floor hears.
  type: throwable
  art: blasting-charge
  noise: 24
  floors: [7, 8, 9]
  weight: 6
- kind: art
  id: blasting-charge
  name: Blasting Charge
  shape: circle
  range: 9
  radius: 2
  power: 5
  effects: { damage: { share: 0.2 } }
  blast: true
  statuses: { status: break, seconds: 6 }
- kind: item
  id: coolant-flask
  name: Coolant Flask
  about: A quiet fog that leaves a whole pack slow and weak.
  type: throwable
  art: coolant-flask
  noise: 2
  floors: [7, 8, 9]
  weight: 6
- kind: art
  id: coolant-flask
  name: Coolant Flask
  shape: circle
  range: 9
  radius: 3
  statuses: [{ status: slow, seconds: 8 }, { status: weaken, seconds: 8 }]
  colour: "#80e8e0"
  power: 0.5
  element: cold
