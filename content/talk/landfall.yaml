- kind: routine
  id: call-on-hob
  steps:
    - { go: inn-door, wait: 12 }
    - { go: town-fire, wait: 6 }
- kind: routine
  id: check-the-road
  steps:
    - { go: town-gate, say: "Evening, Pell. Anything on the road? No. Good.", wait: 3 }
- kind: routine
  id: warm-up
  steps:
    - { go: town-fire, say: "Just till I can feel my thumbs.", wait: 8 }

- kind: conversation
  id: warm-water
  between: [ansa, corin]
  lines:
    - The well came up warm this morning.
    - Warm as in nice?
    - Warm as in something's running.
    - I'll go and have a look at the road.
  greeting: Come in closer, it's no secret. I've told everyone.
  welcome: Mind the bucket, love.
  interrupted: Go on, see to them. I'll keep.
  routine: check-the-road

- kind: conversation
  id: the-mule
  between: [corin, ansa]
  lines:
    - Duchess won't face east any more.
    - She's thirty, Corin. She won't face anything.
    - She faces turnips.
  greeting: You know mules? No. Nobody does, really.
  welcome: We're doing the mule again.
  interrupted: And I was just getting to the turnips.

- kind: conversation
  id: four-plates
  between: [ansa, hob]
  lines:
    - You've laid four extra places again.
    - Ferro, Isolde, Juno, Pike. They'll be hungry.
    - It's been a week, Hob.
    - Then they'll be very hungry.
  greeting: There you are. Have you eaten? Don't lie.
  welcome: Budge up, we've company.
  interrupted: Another time. I've a pot on my mind.

- kind: conversation
  id: volume-ten
  between: [ansa, quill]
  lines:
    - What does your manual say about humming?
    - ‘See volume ten.’
    - And where's volume ten?
    - Under the leg of Hob's best table.
  greeting: Ah, a reader? No? A listener will do.
  welcome: Hush, it's scholarship.
  interrupted: I shall put a bookmark in that.
  routine: warm-up

- kind: conversation
  id: leaning-beans
  between: [dunna, ansa]
  lines:
    - My beans have all turned to face the hatch.
    - Is that bad?
    - It's rude. I'm the one who waters them.
  greeting: Take a pod for the road. Not that one, that's Gerald.
  welcome: Stand by me, and touch nothing.
  interrupted: Well, they're only beans.

- kind: conversation
  id: under-the-ground
  between: [dunna, wick]
  lines:
    - What have you got in your pocket?
    - A worm. He's scared of the hum.
    - Then he can stop till supper, and no longer.
  greeting: Say good evening, and with the other hand.
  interrupted: We'll come back to the worm.
