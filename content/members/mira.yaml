kind: member
id: mira
name: Mira
role: healer
about: Landfall's doctor, who would rather come along than stitch you up afterwards.
colour: "#7fe0c0"
body: mira
portrait: ["?"]
