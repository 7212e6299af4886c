kind: member
id: bryn
name: Bryn
role: defender
about: The gate warden. Her shield used to be an airlock door.
colour: "#8fb8ff"
body: bryn
controller: bulwark
portrait:
  - "   __A__   "
  - '  /__|__\  '
  - " | -o o- |_"
  - '  \  =  /07'
  - " [#`---'|__"
greeting: "Bryn. I go in front."
barks:
  opening: ["It's reeling. {next} it!", "{next}, while I hold it!"]
  allyDown: ["{name} is down. Close ranks!", "Not on my watch. {name}!"]
  reviving: ["On your feet, {name}.", "Behind the door, {name}. Up."]
  hurt: ["The door's holding. I'm not.", "Could use a patch here."]
  shutOut: ["Let me in front, {name}.", "{name}, swap. I'm the door here."]
  lost: ["I can't guard what I can't see.", "Slow down. This thing is heavy."]
  victory: ["Gate's shut.", "All present? Good."]
  idle: ["It still says PULL on the back.", "Quiet. I don't care for it.", "Eleven years on that gate."]
