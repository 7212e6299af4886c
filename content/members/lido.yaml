kind: member
id: lido
name: Lido
role: defender
about: The ship's lifeguard. It has not lost a swimmer in three hundred years, or had one.
colour: "#70d8d0"
body: lido
controller: bulwark
portrait:
  - "   _____   "
  - "  |_+_+_|  "
  - "  | 0 0 |  "
  - "  |_=o==|  "
  - " (_(___)_) "
greeting: "I am Lido. You are all swimmers now. Please stay where I can see you."
barks:
  opening: ["It is out of its depth. {next}.", "{next}, please. Now, please."]
  allyDown: ["{name} is in difficulty.", "Swimmer down. {name}."]
  reviving: ["Cough it up, {name}.", "You are in the shallow end, {name}."]
  hurt: ["I am taking on water.", "That is against pool rules."]
  shutOut: ["Clear the lane, {name}.", "Lifeguard coming through, {name}."]
  lost: ["Stay between the flags.", "I cannot see all swimmers."]
  victory: ["Everybody out of the pool.", "No drownings. Still no drownings."]
  idle: ["No running.", "You have eaten within the hour.", "I remember splashing. It was nice."]
