kind: member
id: oswin
name: Oswin
role: buffer
about: A piper who claims to have heard the ship sing, and means to learn the tune.
colour: "#d8a8ff"
body: oswin
portrait: ["?"]
