# Plays when the roster is empty.
kind: member
id: traveller
name: Traveller
about: Nobody knows their name.
body: traveller
portrait: ["?"]
