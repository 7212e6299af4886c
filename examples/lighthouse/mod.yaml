# A whole game in three floors. Play it with: septet --mod examples/lighthouse
kind: mod
id: lighthouse
name: The Lighthouse
version: 1.0.0
needs: []
base: none
title: THE LIGHTHOUSE
tagline: The lamp is out, and the ferry is due at midnight.
