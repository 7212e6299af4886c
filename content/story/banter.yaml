# An exchange is said once in a run, and only if all who speak in it are fielded.

- kind: banter
  id: wipe-kael
  on: wipe
  lines:
    - { who: kael, text: "Did we win?" }
    - { who: mira, text: "You're flat on your back, Kael. Take a guess." }
- kind: banter
  id: wipe-bryn
  on: wipe
  lines:
    - { who: bryn, text: "My fault. I let one past." }
    - { who: oswin, text: "In the ballad it will be a tactical nap." }
- kind: banter
  id: wipe-juno
  on: wipe
  lines:
    - { who: juno, text: "That doesn't count. Nobody rang a bell." }
    - { who: tala, text: "Counts." }
- kind: banter
  id: wipe-isolde
  on: wipe
  lines:
    - { who: isolde, text: "Cut back hard, dears. We'll come up bushier." }
    - { who: ferro, text: "I'd settle for eyebrows." }
- kind: banter
  id: wipe-pike
  on: wipe
  lines:
    - { who: pike, text: "Next time, we could try not being seen." }
    - { who: bryn, text: "I'm carrying a door, Pike." }
- kind: banter
  id: wipe-mira
  on: wipe
  lines:
    - { who: mira, text: "Everyone say their own name, please. Slowly." }

- kind: banter
  id: root-mother-isolde
  on: boss
  about: root-mother
  lines:
    - { who: isolde, text: "She only wanted light, poor old thing." }
    - { who: kael, text: "She had a funny way of asking." }
- kind: banter
  id: purser-oswin
  on: boss
  about: purser
  lines:
    - { who: oswin, text: "Three hundred years, and it only wanted our tickets." }
    - { who: bryn, text: "It kept its post. I'll give it that." }
- kind: banter
  id: boss-kael
  on: boss
  lines:
    - { who: kael, text: "Look at the size of those bolts!" }
    - { who: mira, text: "Count your fingers first. Then the bolts." }
- kind: banter
  id: boss-tala
  on: boss
  lines:
    - { who: tala, text: "Big." }
    - { who: oswin, text: "May I quote you? I need a chorus." }
- kind: banter
  id: boss-juno
  on: boss
  lines:
    - { who: juno, text: "Somebody hold my arm up. No, the one that works." }
    - { who: ferro, text: "Champion! Medium rare!" }
- kind: banter
  id: boss-bryn
  on: boss
  lines:
    - { who: bryn, text: "That one's shut. Breathe, all of you." }

- kind: banter
  id: near-thing-mira
  on: near-thing
  lines:
    - { who: mira, text: "I have four stitches' worth of thread left. Four." }
    - { who: kael, text: "I'll try to get hurt in shorter lines." }
- kind: banter
  id: near-thing-bryn
  on: near-thing
  lines:
    - { who: bryn, text: "There's a new dent in the door." }
    - { who: ferro, text: "Leave it in. Gives it character." }
- kind: banter
  id: near-thing-oswin
  on: near-thing
  lines:
    - { who: oswin, text: "I saw my whole life. It dragged in the middle." }
    - { who: tala, text: "Duck more." }
- kind: banter
  id: near-thing-juno
  on: near-thing
  lines:
    - { who: juno, text: "Now that was a bout!" }
    - { who: isolde, text: "Sit down, dear. You're leaking on the moss." }
- kind: banter
  id: near-thing-pike
  on: near-thing
  lines:
    - { who: pike, text: "I'd like it noted that I nearly ran." }
    - { who: mira, text: "Noted. Thank you for nearly." }

- kind: banter
  id: charm-kael
  on: charm
  lines:
    - { who: kael, text: "What do you suppose it's worth?" }
    - { who: mira, text: "Somebody left it there to get home safe. Wear it." }
- kind: banter
  id: charm-oswin
  on: charm
  lines:
    - { who: oswin, text: "It hums. A third above the ship." }
    - { who: bryn, text: "As long as it hums on our side." }
- kind: banter
  id: charm-pike
  on: charm
  lines:
    - { who: pike, text: "I could have had all three, you know." }
    - { who: juno, text: "The lid nearly had your fingers." }
- kind: banter
  id: charm-ferro
  on: charm
  lines:
    - { who: ferro, text: "No seam, no solder. How did they do that?" }
    - { who: isolde, text: "With love, I expect. Or a very small hammer." }
- kind: banter
  id: charm-tala
  on: charm
  lines:
    - { who: tala, text: "Left an arrow in its place. Fair's fair." }

- kind: banter
  id: slipped-past-bryn
  on: slipped-past
  lines:
    - { who: bryn, text: "I have never tiptoed in my life." }
    - { who: kael, text: "We could tell. They couldn't, though." }
- kind: banter
  id: slipped-past-pike
  on: slipped-past
  lines:
    - { who: pike, text: "See? Nobody bleeding. It's a whole way of life." }
    - { who: juno, text: "I hated every second." }
- kind: banter
  id: slipped-past-oswin
  on: slipped-past
  lines:
    - { who: oswin, text: "Forty bars' rest. My finest performance." }
    - { who: tala, text: "Agreed." }
- kind: banter
  id: slipped-past-mira
  on: slipped-past
  lines:
    - { who: mira, text: "That is my favourite kind of fight." }

- kind: banter
  id: alien-kael
  on: alien
  lines:
    - { who: kael, text: "That wasn't built. I know built." }
    - { who: mira, text: "Then don't stand under the vents to admire it." }
- kind: banter
  id: alien-tala
  on: alien
  lines:
    - { who: tala, text: "It's hunting. Like I do." }
    - { who: bryn, text: "Tell me where you'd come from, and I'll stand there." }
- kind: banter
  id: alien-ferro
  on: alien
  lines:
    - { who: ferro, text: "Did you see it look at my pilot light?" }
    - { who: isolde, text: "Keep it lit, dear. Keep it very lit." }
- kind: banter
  id: alien-pike
  on: alien
  lines:
    - { who: pike, text: "That's why I stopped using the ducts." }
    - { who: oswin, text: "It makes no note at all. I don't like it." }

- kind: banter
  id: roots-kael
  on: region
  about: roots
  lines:
    - { who: kael, text: "These roots have wire in them." }
    - { who: mira, text: "And a pulse. Sixty a minute, since you ask." }
- kind: banter
  id: roots-oswin
  on: region
  about: roots
  lines:
    - { who: oswin, text: "Oh, the acoustics!" }
    - { who: bryn, text: "Everything down here now knows that." }
- kind: banter
  id: deep-roots-tala
  on: region
  about: deep-roots
  lines:
    - { who: tala, text: "No wind. Flowers still moving." }
    - { who: oswin, text: "They're keeping time." }
- kind: banter
  id: decks-bryn
  on: region
  about: decks
  lines:
    - { who: bryn, text: "Seven, it says on that door. Same as my shield." }
    - { who: kael, text: "So that's where the draught comes from." }
- kind: banter
  id: decks-ferro
  on: region
  about: decks
  lines:
    - { who: ferro, text: "Would you look at those welds. I could weep." }
    - { who: mira, text: "Somebody's left a cup out. All this time." }
- kind: banter
  id: cargo-kael
  on: region
  about: cargo
  lines:
    - { who: kael, text: "Crates. Hundreds. Nobody's opened them." }
    - { who: tala, text: "Something has." }
- kind: banter
  id: furnace-oswin
  on: region
  about: furnace
  lines:
    - { who: oswin, text: "There it is. The fifth note." }
    - { who: mira, text: "It sounds like someone trying not to cry." }
- kind: banter
  id: furnace-bryn
  on: region
  about: furnace
  lines:
    - { who: bryn, text: "Warm, for a cellar." }
    - { who: juno, text: "Main event, this. I can always tell." }

- kind: banter
  id: meeting-bryn
  on: recruit
  about: bryn
  lines:
    - { who: kael, text: "Is that really an airlock door?" }
    - { who: bryn, text: "It was. Now it's a point of view." }
- kind: banter
  id: meeting-oswin
  on: recruit
  about: oswin
  lines:
    - { who: bryn, text: "Do you play all the time?" }
    - { who: oswin, text: "Only when I'm frightened. So, yes." }
- kind: banter
  id: meeting-tala
  on: recruit
  about: tala
  lines:
    - { who: oswin, text: "And what shall I call you in the ballad?" }
    - { who: tala, text: "Don't." }
- kind: banter
  id: meeting-ferro
  on: recruit
  about: ferro
  lines:
    - { who: mira, text: "Three days under a beam. Any pain?" }
    - { who: ferro, text: "Only when I ran out of verses." }
- kind: banter
  id: meeting-isolde
  on: recruit
  about: isolde
  lines:
    - { who: isolde, text: "You stitch, and I'll steep, dear." }
    - { who: mira, text: "A colleague. I could cry." }
- kind: banter
  id: meeting-juno
  on: recruit
  about: juno
  lines:
    - { who: juno, text: "Nice door. Ever tried just getting hit?" }
    - { who: bryn, text: "Once." }
- kind: banter
  id: meeting-pike
  on: recruit
  about: pike
  lines:
    - { who: kael, text: "Has anyone seen my good spanner?" }
    - { who: pike, text: "It's very well balanced." }
- kind: banter
  id: meeting-kael
  on: recruit
  about: kael
  lines:
    - { who: kael, text: "I only leaned on those scales." }
    - { who: bryn, text: "With a hammer." }
- kind: banter
  id: meeting-mira
  on: recruit
  about: mira
  lines:
    - { who: mira, text: "Who here has had water today? Nobody. Marvellous." }
