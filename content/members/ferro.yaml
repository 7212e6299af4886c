kind: member
id: ferro
name: Ferro
role: attacker
about: The town smith. The thing on his back was a cutting torch, once.
colour: "#ff8a5c"
body: ferro
portrait:
  - "   .---.  )"
  - "  |[###]| ("
  - "  | o o | A"
  - '  {{\_/}}_H'
  - '  /{{{{{\_/'
greeting: "Ferro, smith. Stand behind the nozzle."
barks:
  opening: ["Iron's hot! {next} it!", "Strike now! {next}!"]
  allyDown: ["{name}! Oh, you'll burn for that.", "They've dropped {name}!"]
  reviving: ["Just a dent, {name}. Up!", "Back in the forge, {name}."]
  hurt: ["Mind the tank! Mind the tank!", "I'm springing leaks!"]
  shutOut: ["Gangway, {name}! Hot stuff coming through!", "Shift, {name}, I can't reach from here!"]
  lost: ["Ho! Smith overboard!", "Short legs back here!"]
  victory: ["Well done. Very well done.", "Who's hungry?"]
  idle: ["Eyebrows grow back, you know.", "Look at that weld. Beautiful.", "That hiss is normal. Mostly."]
