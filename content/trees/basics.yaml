- kind: tree
  id: basics
  about: First in every tree. It fails when there is nothing to do.
  root: { subtree: die }
