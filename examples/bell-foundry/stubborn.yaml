# yaml-language-server: $schema=../../dist/septet.schema.json
# Hedda will go anywhere, but she will not be left standing.
kind: hook
id: hedda-will-not-wait
hook: companion.order
match: { id: hedda, mode: hold }
cancel: true
reason: she-will-not-be-left-behind
