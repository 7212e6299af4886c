kind: member
id: tala
name: Tala
role: attacker
about: A hunter of the outer fields, who counts her arrows and her words.
colour: "#b8e06a"
body: tala
controller: sharpshooter
portrait:
  - '    /^\ ///'
  - '   /   \ ||'
  - '  / -.- \||'
  - '  \ ''-'' /| '
  - '  /`-.-''\  '
greeting: "Tala. You'll do."
barks:
  opening: ["{next}. Now.", "Open. {next} it."]
  allyDown: ["{name}'s down.", "{name}. Help them."]
  reviving: ["Up, {name}.", "Not today, {name}."]
  hurt: ["Hit.", "Too close."]
  shutOut: ["Move, {name}.", "Let me by."]
  lost: ["Lost your trail.", "Wait."]
  victory: ["Clean.", "Want my arrows back."]
  idle: ["Nineteen arrows.", "Tracks. Old ones.", "Hm."]
