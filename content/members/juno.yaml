kind: member
id: juno
name: Juno
role: defender
about: A pit fighter who holds a foe's eye by being impossible to ignore.
colour: "#6fd0e8"
body: juno
controller: bulwark
floors: [1, 2]
portrait: ["?"]
