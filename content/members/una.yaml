kind: member
id: una
name: Una
role: buffer
about: A toymaker, who never goes anywhere with fewer than a dozen friends in her apron.
colour: "#e8c890"
body: una
portrait:
  - "  o-,,,-o  "
  - '  /_____\  '
  - " |(O) o |  "
  - '  \  v  /8-'
  - ' /`[===]''\ '
greeting: "Una. And Gerald, and the other Gerald. We'll try not to get underfoot."
barks:
  opening: ["Tick, tock, {next}!", "It's run down! {next} it!"]
  allyDown: ["{name}'s spring has gone!", "Oh, they've broken {name}!"]
  reviving: ["Three turns of the key, {name}.", "There, {name}. Good as new."]
  hurt: ["I am not a toy!", "Careful, I don't come apart!"]
  shutOut: ["Excuse us, {name}. All of us.", "Small things first, {name}!"]
  lost: ["We've been left on the shelf!", "Wait, they have very short legs!"]
  victory: ["Back in the box, everyone.", "Who's lost an arm? Tin, I mean."]
  idle: ["This one's called Gerald.", "The ship is only a big one of these.", "No, they don't mind. I asked."]
