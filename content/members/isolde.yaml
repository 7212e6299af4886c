kind: member
id: isolde
name: Isolde
role: healer
about: A gardener of the deep caves, whose cures are slow and thorough.
colour: "#f0c8e0"
body: isolde
controller: mother-hen
portrait:
  - '  .-"""-.  '
  - " (_o__O__) "
  - "  ) u u (  "
  - ' (( \_/ )) '
  - '  )/`*''\(  '
greeting: "Isolde, dears. Mind the seedlings."
barks:
  opening: ["It's ripe, dears. {next} it.", "{next} now, if you would."]
  allyDown: ["Oh, {name} has wilted!", "Somebody see to {name}!"]
  reviving: ["Up you come, {name}, to the light.", "Good roots, {name}. Rise."]
  hurt: ["I'm being pruned!", "Oh, that's gone deep."]
  shutOut: ["Have you taken root, {name}?", "Let me through, {name}, dear."]
  lost: ["I only stopped for a cutting.", "Dears? Where have you got to?"]
  victory: ["Good for the soil, at least.", "There. Weeded."]
  idle: ["This moss is older than the town.", "Everything here grows towards it.", "Don't eat the blue ones."]
