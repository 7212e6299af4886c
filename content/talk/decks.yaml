# What is overheard on the Decks. A party that listens learns about the thing in the vents.

- kind: conversation
  id: the-drip
  between: [human, human]
  lines:
    - If a vent drips, you go round it.
    - It's only condensation.
    - That's what Marl said. We found his hat.
  welcome: You listen to this too.
  interrupted: Oi! We've got company!

- kind: conversation
  id: the-flare
  between: [human, human]
  lines:
    - Shot it six times. It looked embarrassed for me.
    - So how are you here?
    - Dropped my flare. It can't abide fire.
    - Works less each time, mind. It learns.
  welcome: Tell it from the start? No.

- kind: conversation
  id: the-locker
  between: [human, human]
  lines:
    - Four hours I was in that locker.
    - And it never looked?
    - It never saw me go in. That's the whole art.
    - Explains the smell of your coat.
  welcome: Yes, the locker story. Again.

- kind: conversation
  id: keep-it-down
  between: [human, human]
  lines:
    - Don't shoot unless you must. It comes to the noise.
    - What if I must?
    - Then shoot, and be somewhere else.

- kind: conversation
  id: hobs-stew
  between: [human, human]
  lines:
    - First thing I'm having up top is Hob's stew.
    - You owe Hob eleven suppers.
    - He'll want me alive, then.
  welcome: Don't mention dumplings, he'll cry.

- kind: conversation
  id: the-stewards
  between: [human, human]
  lines:
    - That steward chased me clear across the hall.
    - And then?
    - Stopped dead at the edge of its patch. Wished me a pleasant voyage.

- kind: conversation
  id: arrival-time
  between: [android, android]
  lines:
    - Have we an arrival time for the passengers?
    - We are three hundred years early, or late.
    - I shall say "shortly".
  welcome: You are in time for the announcement.

- kind: conversation
  id: the-stowaway
  between: [android, android]
  lines:
    - The guest in the ducts has no ticket.
    - Did you raise it with the guest?
    - Unit Twelve did. I have swept up Unit Twelve.

- kind: conversation
  id: cabin-nine
  between: [android, android]
  lines:
    - I turned down the bed in cabin nine.
    - Was it slept in?
    - No. But the mint was gone. I was so pleased.
