- kind: dialogue
  id: porter
  branches:
    - when:
        flag: mummy-rests
        quest-done: closing-time
        quest-active: school-trip
        has-item: scarab
        companion-exists: ben
        recruited: ben
        party-size: 2
        bolts: 1
        not: { flag: thanked }
      script:
        - say: { who: ben, text: All quiet now., orLeader: true }
        - set-flag: { flag: thanked, value: true }
        - recruit: { member: eda, activate: false, atPartyLevel: false }
        - remove: eda
        - set-active: [ada, ben]
        - order: { who: ben, mode: move, target: { x: 3, y: 2 } }
        - companion-request: { id: ben, op: status }
        - open: store
        - give: { item: ankh, count: 1 }
        - take: scarab
        - bolts: 5
        - xp: 10
        - heal: 0.5
        - afflict: { foe: moth, within: 10, status: dusty, seconds: 2, damage: 0.5 }
        - spawn: { foe: moth, level: 1, count: 2, at: hall, hunting: true }
        - motivate: { motivation: prowl, who: porter, value: false }
        - call-off: lurker
        - set-respawn: { at: { x: 2, y: 2 }, forced: true }
        - release-respawn: true
        - fire: alarm
        - start-routine: { who: pupil, routine: rounds }
        - finish-quest: school-trip
        - { wipe: true, when: { bolts: 100000 } }
        - { win: true, when: { bolts: 200000 } }
    - script: [{ start-quest: school-trip }, { say: We close at five. }]

- kind: quest
  id: closing-time
  name: Closing Time
  about: Put the mummy back.
  defeat: { foe: mummy, count: 1 }
  reward: [{ xp: 20 }, { win: true }]
- kind: quest
  id: school-trip
  name: The School Trip
  bring: { npc: pupil, to: hall }
  gather: { item: smelling-salts, count: 9 }
  slipPast: 3
  until: { flag: thanked }

- kind: banter
  id: ankh
  on: charm
  about: ankh
  lines: [{ who: ada, text: That is on loan. }, { who: ben, text: So am I. }]

- kind: conversation
  id: lecture
  between: [porter, pupil]
  lines: [That one is four thousand years old., It looks it.]
  greeting: Good day.
  welcome: Join us.
  interrupted: Well, really.
  routine: rounds

- kind: routine
  id: rounds
  steps: [{ go: hall, say: This way., wait: 1, script: [{ say: And on. }] }]

- kind: remarks
  id: mummy
  corpse: { initial: [Mm?], close-first: [Mm!], close-other: [Mm.] }
  door: { initial: [Mm?], close-first: [Mm!], close-other: [Mm.] }
  noise: { initial: [Mm?], close-first: [Mm!], close-other: [Mm.] }
  standDown: [Mmm.]

- kind: hook
  id: cleo-will-not-wait
  hook: companion.order
  match: { id: cleo, mode: hold }
  when: { not: { flag: thanked } }
  cancel: true
  reason: she-has-work-to-do
- { kind: hook, id: ben-keeps-close, hook: companion.create, match: { id: ben }, set: { followDistance: 1 } }

- kind: escort
  id: pupil
  npc: pupil
  ownerTag: staff
  mode: follow
  damageable: false
  config: { walkSpeed: 5 }
  when: { quest-active: school-trip }
