kind: member
id: pike
name: Pike
role: attacker
about: A tunnel rat of a scout, always behind you and usually behind the foe.
colour: "#f0e070"
body: pike
controller: flanker
floors: [2]
portrait: ["?"]
