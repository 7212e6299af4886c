# yaml-language-server: $schema=septet.schema.json
# A shipped kind and id changes that document, key by key.
- kind: settings
  id: party
  startingRoster: [kael, mira, bryn]
