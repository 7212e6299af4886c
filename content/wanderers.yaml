# The callings of wanderers. Each is a member's document, with a pool of names in place of one.

- kind: wanderer
  id: healer
  role: healer
  about: A hedge doctor who goes where the patients are.
  colour: "#a8d8c0"
  body: wandering-healer
  controller: mother-hen
  floors: [0, 1, 2, 4, 5, 7, 8]
  names: [Wren, Sage, Linnet, Yarrow, Hazel, Anwen, Comfrey, Nessa, Rue, Senna, Clover, Aldith]
  portrait: ["   .-+-.   ", '  /_____\  ', "  | o o |  ", '  \  -  /  ', " /`-----'\\ "]
  barks:
    opening: ["Now! {next} it!"]
    allyDown: ["{name} needs me!"]
    reviving: ["Breathe, {name}. There."]
    hurt: ["Who heals the healer?"]
    shutOut: ["Let the healer through, {name}!"]
    lost: ["Wait for the one with the bandages!"]
    victory: ["Anything bleeding? Hands up."]
    idle: ["Heartleaf likes the damp.", "I charge by the stitch.", "Sit. You look dreadful."]

- kind: wanderer
  id: defender
  role: defender
  about: A shield for hire, paid by the dent.
  colour: "#a8bcd8"
  body: wandering-defender
  controller: bulwark
  floors: [0, 1, 2, 4, 5, 7, 8]
  names: [Hale, Garrick, Dunstan, Ursa, Colm, Egil, Gudrun, Warin, Stennet, Aldous, Runa, Cuthbert]
  portrait: ["   _____   ", '  /__|__\  ', "  |-o-o-|  ", "  |  =  |  ", " [#######] "]
  barks:
    opening: ["It's rocking! {next}!"]
    allyDown: ["{name}'s down. To me!"]
    reviving: ["Up you get, {name}."]
    hurt: ["That one went through."]
    shutOut: ["I stand in front, {name}. Swap!"]
    lost: ["Not so fast. This is heavy."]
    victory: ["Three new dents. Good day."]
    idle: ["I stand in front. It's a living.", "This was a cellar door once."]

- kind: wanderer
  id: attacker
  role: attacker
  about: Came for the salvage and found a taste for the fighting.
  colour: "#d8b8a0"
  body: wandering-attacker
  floors: [0, 1, 2, 4, 5, 7, 8]
  names: [Rook, Sable, Dace, Vesna, Garnet, Lark, Cade, Nyle, Elgar, Zora, Harl, Quince]
  portrait: ["   ,,,,,  /", "  /     \\/ ", "  | o o |  ", "  \\ \\_/ /  ", " /`-----'\\ "]
  barks:
    opening: ["Open! {next} it!"]
    allyDown: ["They got {name}!"]
    reviving: ["No napping, {name}."]
    hurt: ["Ow. Ow! Healer!"]
    shutOut: ["Budge up, {name}!"]
    lost: ["Hey! I'm back here!"]
    victory: ["Mine. That one was mine."]
    idle: ["They say there's a whole sky painted on floor six.", "One good haul and I'm buying a goat."]

- kind: wanderer
  id: archer
  extends: attacker
  about: Counts every arrow out, and every arrow back.
  colour: "#c0d0a0"
  body: wandering-archer
  controller: sharpshooter
  weight: 7
  names: [Ash, Yew, Swift, Eira, Gale, Ness, Denholm, Sedge, Vale, Ulric]

- kind: wanderer
  id: buffer
  role: buffer
  about: Sings for supper, and louder for a fight.
  colour: "#c8b0d8"
  body: wandering-buffer
  floors: [0, 1, 2, 4, 5, 7, 8]
  weight: 7
  names: [Lyre, Carol, Dulcie, Alto, Reed, Viol, Emlyn, Solfa, Gavot, Nonny]
  portrait: ["   __/~    ", '  /____\   ', "  | ^ ^ |  ", '  \  o  / d', " /`-----'\\ "]
  barks:
    opening: ["And... {next}!"]
    allyDown: ["{name}! That's not how it goes!"]
    reviving: ["From the top, {name}."]
    hurt: ["Not the hands!"]
    shutOut: ["Room for one more, {name}?"]
    lost: ["You've lost your rhythm section!"]
    victory: ["That'll want a verse."]
    idle: ["The floor hums a flat B.", "What rhymes with shellback?"]

# A little weaker than the cast, and with fewer tricks.
- {
    kind: body,
    id: wandering-healer,
    talent: haul,
    hp: 100,
    attack: 8,
    defence: 5,
    reach: 4,
    arts: [mend, field-dressing, lamp-flare, antidote],
  }
- {
    kind: body,
    id: wandering-defender,
    talent: barge-in,
    hp: 170,
    attack: 8,
    defence: 35,
    arts: [challenge, shield-bash, brace, shove],
  }
- {
    kind: body,
    id: wandering-attacker,
    talent: vault-over,
    hp: 120,
    attack: 11,
    defence: 8,
    arts: [hamstring, backslash, wide-sweep, second-wind],
  }
- {
    kind: body,
    id: wandering-archer,
    talent: pinning-shot,
    hp: 95,
    attack: 10,
    reach: 6,
    swingSeconds: 1,
    arts: [knee-shot, skewer, volley, fade],
  }
- {
    kind: body,
    id: wandering-buffer,
    talent: chill,
    hp: 105,
    attack: 8,
    defence: 5,
    reach: 4,
    arts: [quickstep, sour-note, war-song, descant],
  }
