kind: member
id: ferro
name: Ferro
role: attacker
about: The town smith. The thing on his back was a cutting torch, once.
colour: "#ff8a5c"
body: ferro
floors: [1]
portrait: ["?"]
