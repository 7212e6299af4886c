kind: member
id: bryn
name: Bryn
role: defender
about: The gate warden. Her shield used to be an airlock door.
colour: "#8fb8ff"
body: bryn
controller: bulwark
portrait: ["?"]
