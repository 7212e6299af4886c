kind: member
id: pike
name: Pike
role: attacker
about: A tunnel rat of a scout, always behind you and usually behind the foe.
colour: "#f0e070"
body: pike
controller: flanker
portrait:
  - "   _,,,_   "
  - ' o/_____\o '
  - " (| o - |) "
  - "  |#####| /"
  - '  /`###''\+ '
greeting: "Pike. I was coming anyway."
barks:
  opening: ["Psst. {next} it.", "It's wobbling! {next}!"]
  allyDown: ["They got {name}!", "{name}'s down. Wasn't me."]
  reviving: ["Up, {name}, or I get your boots.", "You owe me one, {name}."]
  hurt: ["I'm not built for being seen!", "Ow. Ow. Leaving."]
  shutOut: ["Psst, {name}. You're the cork.", "Let me squeeze past, {name}."]
  lost: ["Not lost. Scouting.", "That was a shortcut yesterday."]
  victory: ["Never saw me.", "Dibs on its pockets."]
  idle: ["Behind you. Only practising.", "Whose spoon is this? Mine now.", "There's a draught. There's a way."]
