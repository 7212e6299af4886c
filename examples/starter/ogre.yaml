# yaml-language-server: $schema=septet.schema.json
# A new foe. It starts from the tusker, so only what differs is written.
kind: foe
id: ogre
extends: tusker
name: Ogre
about: Slow to wake, and slower to fall.
glyph: O
colour: "#90c070"
hp: 500
# Where it turns up, and how often against the other foes there.
floors: [1, 2]
weight: 20
