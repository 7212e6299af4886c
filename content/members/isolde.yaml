kind: member
id: isolde
name: Isolde
role: healer
about: A gardener of the deep caves, whose cures are slow and thorough.
colour: "#f0c8e0"
body: isolde
controller: mother-hen
floors: [1, 2]
portrait: ["?"]
