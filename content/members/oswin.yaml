kind: member
id: oswin
name: Oswin
role: buffer
about: A piper who claims to have heard the ship sing, and means to learn the tune.
colour: "#d8a8ff"
body: oswin
portrait:
  - "   __/~~>  "
  - ' _/____\_  '
  - "  (^  ^) d "
  - "  ( o===::="
  - '  /\~~/\   '
greeting: "Oswin. I have to hear how it ends."
barks:
  opening: ["And on the beat: {next}!", "Your cue! {next} it!"]
  allyDown: ["We've lost {name} from the chorus!", "{name}! No, no, wrong ending!"]
  reviving: ["From the top, {name}.", "Encore, {name}, encore!"]
  hurt: ["Not the fingers!", "I'm going rather flat!"]
  shutOut: ["You're upstaging me, {name}!", "Let me by, {name}!"]
  lost: ["I seem to be playing solo.", "Hum, so I can find you!"]
  victory: ["That's going in the ballad.", "No applause? Hard room."]
  idle: ["B flat. The whole ship is in B flat.", "What rhymes with tusker?", "There, it changed key again."]
