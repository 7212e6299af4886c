kind: member
id: tala
name: Tala
role: attacker
about: A hunter of the outer fields, who counts her arrows and her words.
colour: "#b8e06a"
body: tala
controller: sharpshooter
portrait: ["?"]
