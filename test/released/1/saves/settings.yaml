# Septet's settings. You may edit this file: your comments are kept.
format: 1
keyPreset: numpad # standard, numpad
mouse: false # true, false
hints: false # true, false
pauseOnSight: true # false, true
reducedMotion: true # false, true
palette: colour-blind # normal, colour-blind
background: light # dark, light, terminal
ascii: true # false, true
screenReader: true # false, true
# The actions whose keys are not the preset's, such as { sneak: [t, f5] }.
keys:
  sneak: [t, f5]
# The hints that you have finished with.
learned: [walk, switch]
pace: turn
difficulty: hard
