kind: map
id: landfall
onArrive:
  # A line is left unsaid if its speaker is away, so any pair can open the story.
  - { say: "For three nights the ground under Landfall has hummed.", when: { not: { recruited: kael } } }
  - say: { who: kael, text: "Third night running the ground has hummed. Something down there is awake." }
  - say: { who: mira, text: "And you mean to go and poke it. Then I'm coming, to save time on stitches." }
  - say: { who: bryn, text: "Eleven years I've watched that gate, and the trouble was under it. I'll go in front." }
  - say: { who: oswin, text: "Four notes, and then it stops. I have to hear the fifth." }
  - say: { who: tala, text: "Rats are leaving. Want to know why." }
  - say: { who: ferro, text: "That's an engine, that is. And it wants oiling!" }
  - say: { who: isolde, text: "My beans have started growing downward, dears. I'd like a word with someone." }
  - say: { who: juno, text: "Anything that loud is asking for a fight." }
  - say: { who: pike, text: "I know a way in. Never mind how." }
  - say: { who: kael, text: "The hatch is east, past the field. That's Bryn on the road. Let's ask her." }
    when: { not: { recruited: bryn } }
  - {
      say: "The hatch is east, past the field. Others on the road may come too.",
      when: { not: { recruited: kael, not: { recruited: bryn } } },
    }
  - start-routine: { who: corin, routine: call-on-hob }
routes:
  lift:
    label: Lift the hatch gate
    participants: 2
    pattern: { mode: hold, seconds: 2 }
    cancellable: true
    # It is the only way down, so one who is alone can do it too.
    variants: [{ id: alone, when: { not: { party-size: 2 } }, participants: 1, pattern: { seconds: 4 } }]
    actions:
      - open: hatch-gate
      - { xp: 10, scope: participant }
      - say: { who: mira, text: "Built for two pairs of hands. I expect there's more of that below." }
legend:
  # Recruits
  B:
    recruit: bryn
    scenery: paving
    script:
      - say: { who: bryn, text: "Down the hatch, just you two? No. I go in front, and things hit me instead." }
  O: { npc: oswin-piper, facing: south }
  T: { npc: tala-hunter, facing: west }
  I: { npc: kael-in-debt, facing: north }
  M: { npc: mira-on-call, facing: south }
  # Townsfolk
  P: { npc: marl, facing: north }
  A: { npc: ansa, scenery: paving }
  H: { npc: hob, scenery: boards }
  V: { npc: sergeant-voss, facing: south }
  N: { npc: nib, scenery: jetty, facing: south }
  E: { npc: pell, facing: south }
  i: { npc: quill, scenery: boards }
  C: { npc: corin }
  J: { npc: dunna }
  K: { npc: wick, follows: dunna }
  # Where they work, and where errands take them
  "1": { role: work, for: ansa, doing: drawing water, facing: east, scenery: paving }
  "2": { role: work, for: hob, doing: wiping tables, facing: west, scenery: boards }
  "3": { role: work, for: hob, doing: stirring the pot, facing: west, scenery: boards }
  "4": { role: work, for: quill, doing: sorting volume nine, facing: north, scenery: boards }
  "5": { role: work, for: dunna, doing: hoeing the beans }
  "6": { role: work, for: corin, doing: greasing an axle, scenery: paving }
  "7": { role: work, for: dunna, doing: selling beans, facing: south, scenery: paving }
  "8": { marker: town-gate, scenery: paving }
  "9": { marker: town-fire, scenery: paving }
  "0": { marker: inn-door, scenery: paving }
  # Foes
  d: { foe: dummy }
  r: { foe: rat, level: 1, squad: road }
  R: { foe: rat, level: 2, squad: north }
  v: { foe: rat, level: 2, squad: south }
  t: { foe: tusker, level: 2, facing: west }
  # Things to find
  S: { savePoint: { name: Landfall Square } }
  s: { savePoint: { name: The Hatch } }
  X: { marker: hatch, scenery: deck }
  a: { loot: gear }
  y: { loot: herb }
  g: { item: scrap-blade }
  h: { item: heartleaf }
  W: { route: lift, capacity: 2, scenery: path }
  D: { gate: hatch-gate }
  # Ground
  o: { scenery: paving }
  p: { scenery: path }
  b: { scenery: boards }
  j: { scenery: jetty }
  q: { scenery: deck }
  w: { scenery: flowers }
  c: { scenery: beans }
  # What stands on it
  L: { scenery: lamp }
  F: { scenery: town-fire }
  z: { scenery: fire }
  f: { scenery: hearth }
  U: { scenery: well }
  n: { scenery: bench }
  m: { scenery: table }
  e: { scenery: bed }
  k: { scenery: crate }
  x: { scenery: fence }
  Y: { scenery: tree }
  u: { scenery: boulder }
  Z: { scenery: hull-rib }
  Q: { scenery: running-light }
  G: { scenery: console }
grid: |
  ################################################################################
  ####YYYYYYYYYYYYYYYYYYYYYYYYYYYYYYYYYYYYYYYZZYYYYYYYYYYYYYYYYYYYYYYYYYYYYYYY####
  ###YY..Y.YY...YY.Y..YY...Y.Y...Y.Y...YYY.Y.ZZ....Y..Y.ZYY...Y.Y.Z.Y.Y...YY.YY###
  ##YY........................................ZZ........Z.........Z...........YY##
  #YY.....###==#####==###....Y................ZZ........Z.....y...Z.....Y...y..YY#
  #Y......#bbbbbb#kkbbbe#.....................ZZ.....Y..Z...."""..Z....."""""..YY#
  #YY...Y.#bmmbbbbbbbbbb#..Y.....xxxxxxxxxxx..ZZ.........Z.".R""""Z..."""""".a..Y#
  #YY.....#bbbbbbbbmm2bb#.w...Y..xL.......Lx...ZZ...""...Z.""""R"".Z..""."t"."..Y#
  #Y..Y...#bbbbbHbbbbbmb#........x..d...d..x...ZZ..""""".Z""""R""""Z."""""""""""Y#
  #Y......#f3bbbbbbbbbbe#........x.........x...ZZ..""."...Z""".""".Z....""""""".Y#
  #Y......#bbmmbbbbbbbbe####=###.x....d....x...ZZ.."."."..Z"""""."..Z."..""."""YY#
  #Y...Y..##==##++##==####kbbbe#.x.........x...ZZ.."".""..Q...""....Z..."""""Y.YY#
  #YY..w...www.L0oL.ww...#bbbbb#.x.........x....ZZ."""""............Q...........Y#
  #YY....Y......oo.....Y.#bmbhb#.xk..pp.V..x.Y..ZZ.."""....w...Y......Y.........Y#
  #Y........L..ooo7o..L..#bbbbb#.xxxxppxxxxx....ZZ..Y"......u.....".......ZZZZZZZ#
  #######....oooo.oooo...#=#+#=#.....pp.........ZZ.............".""".....ZZqqGqZZ#
  ##kbbe#w..ooo1UooSoooC.ww.p.w......pp.........ZZ..z.w..u......".""""w..QqqqqqqZ#
  ##b4bb=..ooAoooooooo6o..L.p..O..L..ppM.L..E.L.QQ.T..........w""".""".W.DqqqqqqZ#
  ##bbbb#..ooooooooooooooooooooooooooooo.oo8oooooppppp.........r.."..u...DqqqqqqZ#
  ##bibb+ooooooo@oooooooBooooooooooooooooooooooooppppppppppp..r.........pDqsqq>qZ#
  ##bbbb+ooooooooooo.oooooooooooo.oooooooooooooooppppppppppppp.r...y..pppDqqXqqqZ#
  ##bbbb#..oo.oooo9ooooo..L..pp...LP.I.w..p.w.L.QQ.........ppppp.....ppppDqqqq>qZ#
  ##ebbb=...ooooonoFono......pp..w.....#=#+#=#..ZZ...........pppppppppp..QqqqqqqZ#
  #######w.L.o.ooooooo.L.....pp.w....Y.#bbbbk#..ZZ.w...Y..w....ppppppp...ZZqqGqZZ#
  #Y...........ooooo........Lpp........#ebbbb#..ZZ..".....................ZZZZZZZ#
  #YY.....K..w..oo..w...Y....jj........###=###..ZZ."""......Y....u.....Y........Y#
  #YY......J#==#++#==#.......jj..".~~~..........ZZ"""""..Q..........w...........Y#
  #Y.ccccc..#bbbbbbbk#.......jj~~~~~~~~........ZZ.""""...Z."""""......""".....u.Y#
  #Y....5...#fbbbbbbk#...."~~jN~~~~~~~~~"......ZZ."".""..Z"""."""..Q."""""......Y#
  #Y.ccccc..#bbmbbgbb#...."~~~~~~~~~~~~..".....ZZ..""...Z."..".""..Z"""""""....YY#
  #Y...5....#kbbbbbbb#.Y."~~~~~~~~~~~~~..".Y...ZZ.....u.Z.."""v""".Z.."""".~~~.YY#
  #YYccccc..####==####...""~~~~~~~~~~~.."......ZZ.......Z.""v"""".Z...""".~~~~~.Y#
  #YY......................~~~~~~~~~~~."".....ZZ...Y...Z..".".v"".Z......~~~~~~~Y#
  #YY.....Y...........Y....""~~~~~~~..".....Y.ZZ.......Z...""""..Z....Y...~~~~~YY#
  ##YY......................."..""""."...Y....ZZ.......Z.....a...Z.........~~~YY##
  ###YY..YY..Y.YY...YY.Y..Y....Y."Y.YYY...Y.Y.ZZY.Y...YZ..Y.YY...ZY.Y..Y....YYY###
  ####YYYYYYYYYYYYYYYYYYYYYYYYYYYYYYYYYYYYYYYZZYYYYYYYYYYYYYYYYYYYYYYYYYYYYYYY####
  ################################################################################
