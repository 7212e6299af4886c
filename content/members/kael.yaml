kind: member
id: kael
name: Kael
role: attacker
about: A salvager's son who breaks things for a living, and opens every combo.
colour: "#ffb454"
body: kael
portrait: ["?"]
