kind: member
id: mira
name: Mira
role: healer
about: Landfall's doctor, who would rather come along than stitch you up afterwards.
colour: "#7fe0c0"
body: mira
portrait:
  - "   .-(@)-. "
  - '  /_.---._\'
  - "  |(o)-(o)|"
  - "  (   -   )"
  - '  /`-[+]-''\'
greeting: "Mira. I'm coming, to save time on stitches."
barks:
  opening: ["{next} it, quickly!", "There's your opening. {next}!"]
  allyDown: ["{name}'s down! Someone get them up!", "{name}! Don't you dare."]
  reviving: ["Breathe, {name}. That's an order.", "Hold still, {name}."]
  hurt: ["The doctor needs a doctor.", "That will want stitches."]
  shutOut: ["You're in my way, {name}.", "Let me through, {name}."]
  lost: ["I can't mend you from here!", "Wait for your doctor, please."]
  victory: ["Count your fingers, everyone.", "Who's bleeding? Be honest."]
  idle: ["Has anyone had any water today?", "Whoever that is, don't lick it.", "I left the kettle on. I know I did."]
