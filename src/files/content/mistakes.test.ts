import { describe, expect, test } from 'vitest';
import { describeProblem } from '../problems.ts';
import { compileContent } from './compile.ts';
import { yamlFilesUnder } from './folders.ts';
import { parseSource, readSource } from './source.ts';

const shipped = ['content', 'maps']
  .flatMap((folder) => yamlFilesUnder(folder, []))
  .flatMap((file) => readSource(file, []));

/** What a mod of these lines is told. */
function told(...lines) {
  const problems = [];
  compileContent([shipped, parseSource('mod.yaml', `${lines.join('\n')}\n`, problems)], problems);
  return problems.map(describeProblem);
}

const map = (legend, ...rows) => [
  'kind: map',
  'id: yard',
  `legend: { ${legend} }`,
  'grid: |',
  ...rows.map((row) => `  ${row}`),
];
const tree = (...lines) => ['kind: tree', 'id: plan', 'root:', ...lines.map((line) => `  ${line}`)];
const OGRE = ['kind: foe', 'id: ogre', 'name: Ogre'];
const GUEST = ['kind: member', 'id: guest', 'name: Guest', 'body: kael', 'portrait: x'];

/** Each row is a mistake, the file that makes it, and the line and the words of the one message about it. */
function mistakes(rows) {
  test.each(rows)('%s', (_, lines, line, words) => {
    const messages = told(...lines);
    expect(messages).toEqual([expect.stringContaining(words)]);
    expect(messages[0].split(': ')[0]).toBe(`mod.yaml:${line}`);
  });
}

test('the shipped content has no problems, not even warnings', () => {
  expect(told()).toEqual([]);
});

describe('in any document', () => {
  mistakes([
    ['an unknown key', [...OGRE, 'atack: 3'], 4, 'unknown key "atack"; did you mean "attack"?'],
    ['an unknown key over shipped content', ['kind: foe', 'id: rat', 'HP: 3'], 3, 'did you mean "hp"?'],
    ['two letters the wrong way round', [...OGRE, 'ph: 3'], 4, 'did you mean "hp"?'],
    ['an unknown kind', ['kind: fo', 'id: ogre'], 1, 'unknown kind "fo"; did you mean "foe"?'],
    ['no kind', ['id: ogre'], 1, 'has no "kind"'],
    ['no id', ['kind: foe', 'name: Ogre'], 1, 'the foe has no "id"'],
    ['an id of two words', ['kind: foe', 'id: big ogre', 'name: Ogre'], 2, 'should be one word'],
    ['an id that JavaScript keeps', ['kind: foe', 'id: constructor', 'name: Ogre'], 2, 'reserved word'],
    ['an unknown id', [...OGRE, 'packWith:', '  - rat', '  - tuskr'], 6, 'no foe "tuskr"; did you mean "tusker"?'],
    ['a duplicate id', [...OGRE, '---', ...OGRE], 6, 'the foe "ogre" is already defined at mod.yaml:2'],
    ['text that YAML takes for a tag', [...OGRE, 'about: !Big and slow'], 4, 'put the value in quotes'],
    ['a tag that asks for code', [...OGRE, 'about: !!js/function "x"'], 4, 'put the value in quotes'],
    ['a glyph that YAML takes for a tag', [...OGRE, 'glyph: !'], 4, 'put the value in quotes'],
    ['a word for a number', [...OGRE, 'hp: lots'], 4, '"hp" should be a number, not "lots"'],
    ['a number out of range', [...OGRE, 'sight: 99'], 4, '"sight" should be at most'],
    ['an unknown choice', [...OGRE, 'class: humen'], 4, 'did you mean "human"?'],
    ['a pack the wrong way round', [...OGRE, 'pack: [4, 2]'], 4, 'write [2, 4]'],
    ['an unknown parent', [...OGRE, 'extends: tuskr'], 4, 'no foe "tuskr" to extend; did you mean "tusker"?'],
    ['a word for "remove" that is no answer', ['kind: foe', 'id: rat', 'remove: please'], 3, 'should be true or false'],
    ['removing what is not there', ['kind: foe', 'id: tuskr', 'remove: true'], 2, 'to remove; did you mean "tusker"?'],
    ['an unknown group of settings', ['kind: settings', 'id: parti'], 2, 'did you mean "party"?'],
    ['an unknown setting', ['kind: settings', 'id: party', 'maxActiv: 3'], 3, 'did you mean "maxActive"?'],
    ['an unknown action', [...OGRE, 'onDefeat:', '  - recrut: bryn'], 5, 'did you mean "recruit"?'],
    ['two actions in one', [...OGRE, 'onDefeat:', '  - recruit: bryn', '    xp: 5'], 5, 'exactly one action'],
    ['an unknown condition', [...OGRE, 'onDefeat:', '  - { xp: 5, when: { flg: a } }'], 5, 'did you mean "flag"?'],
    ['an unknown member in a script', [...OGRE, 'onDefeat:', '  - recruit: brin'], 5, 'did you mean "bryn"?'],
    ['two floors at one depth', ['{ kind: floor, id: attic, depth: 1, name: A, region: roots }'], 1, 'depth 1'],
  ]);

  test('a cycle of presets is named at each link', () => {
    expect(told('- { kind: preset, id: a, extends: b }', '- { kind: preset, id: b, extends: a }')).toEqual([
      'mod.yaml:1: "extends" forms a cycle: a > b > a; take one link out',
      'mod.yaml:2: "extends" forms a cycle: b > a > b; take one link out',
    ]);
  });

  test('every problem is told at once', () => {
    const lines = [...OGRE, 'atack: 3', 'hp: lots', 'tree: beest', '---', ...map('', '#@x#'), '---', 'kind: fo'];
    const places = told(...lines).map((message) => Number(message.split(':')[1]));
    expect(places.sort((first, second) => first - second)).toEqual([4, 5, 6, 12, 14]);
  });

  test('a message never carries control codes to the terminal', () => {
    expect(told(...OGRE, '"\\e[2J": 1')).toEqual([
      expect.stringContaining('mod.yaml:4: unknown key "?[2J"; the keys are id,'),
    ]);
  });
});

describe('in the YAML', () => {
  mistakes([
    ['tabs for indenting', ['kind: foe', 'id: rat', 'drops:', '\t- item: heartleaf'], 4, 'a tab is used for indenting'],
    ['two documents with no line between', [...OGRE, ...OGRE], 4, 'put "---" on a line between'],
    ['a key given twice', [...OGRE, 'hp: 1', 'hp: 2'], 5, 'the key "hp" is given twice; keep one of them'],
    ['a pasted no-break space', ['kind: foe', 'id:\u00a0rat', 'hp: 3'], 2, 'no-break space'],
    ['a pasted code fence', ['```yaml', ...OGRE], 1, 'code fence'],
    ['a colour that reads as a comment', ['kind: foe', 'id: rat', 'colour: #ff8800'], 3, 'write "#ff8800" in quotes'],
    ['a colon in a line of text', [...OGRE, 'about: Beware: he bites'], 4, 'put it in quotes'],
    ['a first word read as an anchor', [...OGRE, 'about: &Big rat'], 4, 'a first word that begins with "&"'],
    ['an only word read as an anchor', [...OGRE, 'about: &Big', 'hp: 3'], 4, 'a first word that begins with "&"'],
    ['an anchor in a list', [...GUEST, 'barks: { idle: [&so on] }'], 6, 'a first word that begins with "&"'],
    ['a word read as an alias', [...OGRE, 'about: *sniffs*'], 4, 'YAML reads "*sniffs*" as an alias'],
    ...['*Big* rat', '> big', '? big', '- big', '[Big] rat', '{Big} rat', '"Big" rat'].map((text) => [
      `the text ${text}`,
      [...OGRE, `about: ${text}`],
      4,
      `the ${text[0]} that begins this value; put the whole value in quotes`,
    ]),
    ['text that is no document', ['just some words'], 1, 'a document should have keys'],
    ['too deep a nest', [`a: ${'['.repeat(70)}${']'.repeat(70)}`], 1, 'limit of 64 levels of nesting'],
    ['too many aliases', ['a: &a [1]', `b: [${new Array(101).fill('*a')}]`], 2, 'limit of 100 YAML aliases'],
  ]);

  test('an anchor that an alias takes up is no mistake', () => {
    expect(told('kind: foe', 'id: ogre', 'name: &same Ogre', 'about: *same')).toEqual([]);
  });
});

describe('in a map', () => {
  const indented = ['kind: map', 'id: yard', 'grid: |', '    ###', '  ###@#'];
  mistakes([
    ['a letter that the legend lacks', map('', '####', '#@x#'), 6, 'character "x" at 2 1; add it to the legend'],
    ['a letter in the wrong case', map('r: { foe: rat }', '#@R#'), 5, 'did you mean "r"?'],
    ['an unknown tile', map('', '#@?#'), 5, 'unknown map character "?" at 2 0; tiles are # .'],
    ['a tile in the legend', map('"%": { foe: rat }', '#@.#'), 3, 'one letter or digit'],
    ['an unknown foe', map('r: { foe: ratt }', '#@r#'), 3, 'did you mean "rat"?'],
    ['a legend entry that places nothing', map('r: { level: 2 }', '#@r#'), 3, 'should place something'],
    ['a first row that begins with spaces', indented, 5, 'write "grid: |2"'],
    ['the same, before a row that is no comment', [...indented.slice(0, 4), '  ..@.#'], 5, 'write "grid: |2"'],
    ['a grid with no bar', ['kind: map', 'id: yard', 'grid:', '  #@.#'], 3, '"grid: |"'],
    ['a folded grid', ['kind: map', 'id: yard', 'grid: >', '  ####', '  #@.#'], 3, '"grid: |"'],
    ['no start', map('', '#..#'), 4, 'the map has no start'],
    ['two starts', map('', '#@.#', '#.@#'), 6, 'more than one start'],
    ['a respawn point in a wall', [...map('', '#@.#'), 'respawn: [0, 0]'], 6, '0 0 cannot be stood on'],
    ['an offset into water', map('S: { savePoint: { offset: [1, 0] } }', '#@S~#'), 3, 'leads to 3 0, which cannot'],
    ['stairs behind glass', map('', '#####', '#@=>#'), 6, 'the stairs at 3 1 cannot be reached'],
    ['stairs past a cut corner', map('', '#@##', '##>#'), 6, 'cannot be reached'],
    ['an entrance on no floor', [...map('', '#<.#'), 'entrance: { floor: 77 }'], 6, 'there is no floor 77'],
    ['a start in a vault', ['kind: vault', 'id: nook', 'grid: .@.', 'floors: 1'], 3, 'a vault cannot hold a start'],
    ['too long a side', map('', '@'.padEnd(1025, '.')), 4, 'limit of 1,024 cells a side'],
    ['too many bodies', map('r: { foe: rat }', '@', ...new Array(3).fill('r'.repeat(667))), 4, 'limit of 2,000'],
  ]);

  test('with "grid: |2" the first row may begin with spaces', () => {
    expect(told(...indented.with(2, 'grid: |2'))).toEqual([]);
  });
});

describe('in a legend entry', () => {
  const entry = (keys) => map(`x: { ${keys} }`, '#@x#');
  const LEADER = '{ wanderer: healer, band: crows, leads: true }';
  const FURNISHED = ['kind: floor', 'id: deep-roots', 'furnishings:', '  - place: { loot: herb, level: 2 }'];
  mistakes([
    ['a name on a foe', entry('foe: rat, name: Rex'), 3, 'warning: "name" does nothing without "wanderer"'],
    ['a tree on a wanderer', entry('wanderer: healer, tree: beast'), 3, '"tree" does nothing without "foe" or "npc"'],
    ['a condition on a foe', entry('foe: rat, when: { flag: a }'), 3, '"when" does nothing without "script"'],
    ['a capacity with no route', entry('marker: a, capacity: 2'), 3, '"capacity" does nothing without "route"'],
    ['an offset with no save point', entry('marker: a, offset: [0, 1]'), 3, 'without "savePoint"'],
    ['an item and loot together', entry('item: heartleaf, loot: gear'), 3, '"loot" does nothing beside "item"'],
    ['an unknown role', entry('role: wrok'), 3, '"role" should be one of'],
    ['an unknown kind to follow', entry('foe: rat, follows: tuskr'), 3, 'did you mean "tusker"?'],
    ['an unknown calling', entry('wanderer: heeler'), 3, 'did you mean "healer"?'],
    ['two leaders of one band', map(`a: ${LEADER}, b: ${LEADER}`, '#@ab#'), 3, '"a" already leads the band "crows"'],
    ["an idle key in a floor's furnishings", FURNISHED, 4, '"level" does nothing without'],
  ]);
});

describe('among wanderers and townsfolk', () => {
  const CALLING = ['kind: wanderer', 'id: tinker', 'body: kael', 'portrait: x', 'names: Tam'];
  mistakes([
    ['a wide glyph', ['kind: foe', 'id: rat', 'glyph: 鼠'], 3, 'warning: "鼠" is two columns wide'],
    ['a calling with no names', CALLING.slice(0, 4), 2, 'warning: the wanderer "tinker" has no names'],
    ['a calling with no portrait', CALLING.toSpliced(3, 1), 2, 'warning: the wanderer "tinker" has no portrait'],
    ['a calling on no team', [...CALLING, 'controller: loner', '---', '{ kind: preset, id: loner }'], 6, 'no team'],
    ['an unknown talker', ['kind: conversation', 'id: a', 'between: [rat, tuskr]', 'lines: [Hm]'], 3, '"tusker"?'],
    ['a member as a talker', ['kind: conversation', 'id: a', 'between: [rat, kael]', 'lines: [Hm]'], 3, 'no NPC'],
    ['remarks for nobody', ['kind: remarks', 'id: humen'], 2, 'did you mean "human"?'],
  ]);
});

describe('in a script', () => {
  const script = (action) => [
    ...map('g: { gate: postern }, m: { marker: hollow }, x: { id: ambush, script: { open: postern } }', '#@xgm#'),
    'onArrive:',
    '  - xp: 1',
    `  - ${action}`,
  ];
  mistakes([
    ['an unknown gate', script('open: postren'), 8, 'warning: there is no gate "postren"; did you mean "postern"?'],
    ['an unknown trigger', script('fire: ambsh'), 8, 'did you mean "ambush"?'],
    ['an unknown marker', script('spawn: { foe: rat, at: holow }'), 8, 'did you mean "hollow"?'],
    ['an unknown speaker', script('say: { who: mirra, text: Hello }'), 8, 'did you mean "mira"?'],
    ['a stranger in an active list', script('set-active: [kael, brin]'), 8, 'did you mean "bryn"?'],
    ['an order to move nowhere', script('order: { mode: move }'), 8, 'add "target: [x, y]"'],
    [
      'a malformed request',
      script('companion-request: { op: command, mode: hld }'),
      8,
      '"mode" should be one of follow',
    ],
    ['a respawn point in a wall', script('set-respawn: { at: [0, 0] }'), 8, '0 0 cannot be stood on'],
  ]);
});

describe('in a tree', () => {
  mistakes([
    ['an unknown node', tree('linear-selector:', '  - idle', '  - idel-time'), 6, 'did you mean "idle-time"?'],
    ['an unknown option', tree('idle-time:', '  seconds: 1', '  noize: 1'), 6, 'did you mean "noise"?'],
    ['an unknown value', tree('move-to-target:', '  speed: fsat'), 5, 'slowest, slow, fast'],
    ['an action after "if"', tree('if: idle', 'then: idle'), 4, 'needs a plain condition'],
    ['an unknown subtree', tree('subtree: beest'), 4, 'did you mean "beast"?'],
    [
      'a subtree with no such shutdown',
      tree('subtree: { id: beast, shutdown: critcal }'),
      4,
      'did you mean "critical"?',
    ],
    ['a subtree of itself', tree('subtree: plan'), 4, 'the subtrees form a cycle: plan > plan'],
  ]);
});

describe('in the party', () => {
  const ESCORT = ['kind: escort', 'id: kid', 'npc: kid', 'ownerTag: nanny', '---', '{ kind: npc, id: kid, name: Kid }'];
  const HOOK = ['kind: hook', 'id: stay', 'hook: companion.order'];
  const nannies = ['---', '{ kind: npc, id: nan, name: Nan, tags: nanny }', '---'];
  mistakes([
    ['a member with no body', GUEST.toSpliced(3, 1), 1, 'the member "guest" has no "body"'],
    ['a member with no name', GUEST.toSpliced(2, 1), 1, 'the member "guest" has no "name"'],
    ['a member with no portrait', GUEST.slice(0, 4), 2, 'warning: the member "guest" has no portrait'],
    ['a controller with no team', [...GUEST, 'controller: loner', '---', '{ kind: preset, id: loner }'], 6, 'no team'],
    ['a leader-only ability on a body', ['kind: body', 'id: mira', 'abilities: [switch]'], 3, 'is leader-only'],
    ['an aggro ring like the cursor', ['kind: settings', 'id: hud', 'aggroRingStyle: brackets'], 3, 'look the same'],
    ['an owner tag that nobody carries', ESCORT, 4, 'nobody carries the owner tag "nanny"'],
    [
      'an owner tag that two carry',
      [...ESCORT, ...nannies, ...map('k: { npc: kid }, n: { npc: nan }', '#@knn#')],
      4,
      '2 bodies carry the owner tag',
    ],
    ['a leader slot past the roster', ['kind: settings', 'id: party', 'leaderSlot: 2'], 3, 'the last is 1'],
    ['a hook on an unknown field', [...HOOK, 'match: { mod: hold }'], 4, 'no "mod" to match; did you mean "mode"?'],
    ['a hook on an unknown mode', [...HOOK, 'set: { mode: hld }'], 4, 'no mode "hld"; did you mean "hold"?'],
    ['removing the traveller', ['kind: member', 'id: traveller', 'remove: true'], 2, 'cannot do without'],
  ]);
});

describe('slips of the hand', () => {
  mistakes([
    ['no space after a colon', [...OGRE, 'hp:500', 'xp: 1'], 4, 'put a space after the colon of "hp:"'],
    ['a key indented too far', [...OGRE, '  hp: 500'], 4, 'indented farther than the one above'],
    ['a reserved first character', [...OGRE, 'glyph: @'], 4, 'put it in quotes'],
    ['a number sign in a name', ['kind: foe', 'id: ogre', 'name: Ogre #2'], 3, 'drops all from the "#" on'],
    [
      'a list without brackets, over a parent',
      ['kind: foe', 'id: ogre', 'extends: rat', 'floors: 1, 2'],
      4,
      'such as [1, 2, 3]',
    ],
    ['a mistyped id of a document to change', ['kind: foe', 'id: ratt', 'hp: 5'], 1, 'did you mean "rat"?'],
    ['a mistyped parent', ['kind: foe', 'id: ogre', 'extends: tuskr'], 3, 'did you mean "tusker"?'],
    ['curly quotes', ['kind: foe', 'id: ogre', 'extends: “rat”'], 3, 'curly quotes'],
    ['a floor that there is not', [...OGRE, 'floors: [42]'], 4, 'never turns up'],
    ['a vault with no floors', ['kind: vault', 'id: nook', 'grid: "..."'], 2, 'never turns up'],
    [
      'a broken foe that a map names',
      [...OGRE, 'about: Beware: slow', '---', ...map('o: { foe: ogre }', '#@o#')],
      4,
      'holds a colon',
    ],
  ]);

  test("a mistake in the settings does not hide a tree's", () => {
    const messages = told(...tree('idl'), '---', 'kind: settings', 'id: party', 'maxActive: 9');
    expect(messages).toEqual([expect.stringContaining('"maxActive"'), expect.stringContaining('did you mean "idle"?')]);
  });
});

describe('all at once', () => {
  const GRID = ['#@r?#>#'];
  const inGrid = [expect.stringContaining('unknown map character "?"'), expect.stringContaining('cannot be reached')];

  test.each([
    ['a key of the map', [...map('r: { foe: rat }', ...GRID), 'nmae: Yard'], 'did you mean "name"?'],
    ['a key of its legend', map('r: { foe: rat, levl: 2 }', ...GRID), 'did you mean "level"?'],
    ['a value in its legend', map('r: { foe: rat, level: high }', ...GRID), 'should be a number'],
    ['the word "legend"', map('r: { foe: rat }', ...GRID).with(2, 'legnd: { r: { foe: rat } }'), '"legend"?'],
    ['the word "routes"', [...map('r: { route: lift }', ...GRID), 'rotes: { lift: {} }'], 'did you mean "routes"?'],
  ])("a mistake in %s does not hide the grid's, or add any", (_, lines, words) => {
    expect(told(...lines)).toEqual([expect.stringContaining(words), ...inGrid]);
  });

  test('nor does it hide a route point that is walled off', () => {
    const lines = [...map('r: { route: lift }', '#@.##r#'), 'routes: { lift: { participants: 1 } }', 'nmae: Yard'];
    expect(told(...lines)).toEqual([expect.stringContaining('"name"?'), expect.stringContaining('cannot be reached')]);
  });

  test("a faulty foe does not hide a script's mistake", () => {
    const script = map('s: { script: [{ order: { mode: move } }] }', '#@s#');
    expect(told(...OGRE, 'atack: 3', '---', ...script)).toEqual([
      expect.stringContaining('"attack"?'),
      expect.stringContaining('needs a cell'),
    ]);
  });

  test('an unknown id does not hide a warning', () => {
    expect(told(...OGRE, 'packWith: [tuskr]', 'floors: [42]')).toEqual([
      expect.stringContaining('"tusker"?'),
      expect.stringContaining('never turns up'),
    ]);
  });
});
