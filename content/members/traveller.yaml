# Plays when the roster is empty.
kind: member
id: traveller
name: Traveller
about: Nobody knows their name.
body: traveller
portrait:
  - "    ___    "
  - ' __/___\__ '
  - "   |. .|   "
  - '  /~~~~~\_ '
  - ' /  | |  \ '
barks:
  opening: ["Now. {next} it.", "{next}, friend!"]
  allyDown: ["{name} has fallen!", "Hold on, {name}!"]
  reviving: ["The road's not done, {name}.", "Take my hand, {name}."]
  hurt: ["I've had better days.", "That one will scar."]
  shutOut: ["Let me past, {name}.", "Swap with me, {name}."]
  lost: ["Lost again. It's a habit.", "I'll find my way to you."]
  victory: ["Onward, then.", "One more for the road."]
  idle: ["I was only passing through.", "These boots have seen worse."]
