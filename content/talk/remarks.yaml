# The first cry at a corpse is the foe's own `suspicious-warning` shout.

- kind: remarks
  id: human
  corpse:
    close-first: ["Still warm. Spread out.", "That was no accident. Split up and look."]
    close-other: ["Oh, no.", "Who did this?", "Not again."]
  door:
    initial: ["That was shut.", "Who left that open?"]
    close-first: ["Born in a barn, this crew.", "Draught, I suppose."]
  noise:
    initial: ["What was that?", "Hear that?", "Hello? Dob, is that you?"]
    close-first: ["It came from about here.", "Things don't drop themselves."]
    close-other: ["See anything?"]
  standDown: ["Nothing. Back to it, and eyes open.", "Whoever it was, they've gone."]

- kind: remarks
  id: android
  corpse:
    close-first: ["This was not an authorised death."]
    close-other: ["How untidy."]
  door:
    initial: ["Doors are to be kept shut."]
    close-first: ["This has been noted."]
  noise:
    initial: ["Did somebody ring?", "Coming."]
    close-first: ["Please do not drop litter."]
  standDown: ["Nobody requires assistance. Resuming."]
