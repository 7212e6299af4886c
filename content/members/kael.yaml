kind: member
id: kael
name: Kael
role: attacker
about: A salvager's son who breaks things for a living, and opens every combo.
colour: "#ffb454"
body: kael
portrait:
  - '  \\|||//  '
  - " [(o)=(o)] "
  - "  | ' > |  "
  - '  | \_/ |  '
  - ' /|`---''|\ '
greeting: "Kael. Show me something that needs breaking."
barks:
  opening: ["Now! {next} it!", "It's cracked! {next}!"]
  allyDown: ["{name}'s down! Cover me!", "Get off {name}, you heap!"]
  reviving: ["Up, {name}. We're not scrap yet.", "Got you, {name}."]
  hurt: ["Something's come loose in me.", "Anyone got a bandage? Or tape?"]
  shutOut: ["Swap with me, {name}. I can't reach!", "Let me past, {name}!"]
  lost: ["Where did everyone go?", "Hold up, I took a wrong turn!"]
  victory: ["Anything worth salvaging?", "Came apart nicely."]
  idle: ["Dad would have loved this place.", "I could get four bolts for that.", "Hear it? Still humming."]
