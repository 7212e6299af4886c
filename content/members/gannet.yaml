kind: member
id: gannet
name: Gannet
role: healer
about: A scavenger's stitcher who walked out on her squad, and took the good needle.
colour: "#d0d8a0"
body: gannet
controller: sharpshooter
portrait:
  - "  ,-----.  "
  - ' /_[o_o]_\ '
  - "  | - + |  "
  - '  \ --- /__'
  - " /`-----'=="
greeting: "Gannet. I sew, I shoot, and I leave when it gets stupid. So far you're borderline."
barks:
  opening: ["It's open. {next} it, then.", "{next}. What are you waiting for?"]
  allyDown: ["{name}'s hit. Typical.", "There goes {name}."]
  reviving: ["Bite on this, {name}.", "It'll scar, {name}. Up."]
  hurt: ["Shot at by both sides now.", "I'm billing someone for this."]
  shutOut: ["Shift, {name}.", "You make a fine wall, {name}."]
  lost: ["Leave the medic. Clever.", "I've deserted better than you."]
  victory: ["Anyone dead? No? Pity. Boots.", "That's coming out of your share."]
  idle: ["I've stitched half of that lot.", "It's for wounds. Mostly.", "Never volunteer."]
