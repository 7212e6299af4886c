import type { Gambit, GambitAction } from '../../../world/content/gambits.ts';
import { isStance, MOST_GAMBITS } from '../../../world/content/gambits.ts';
import { flawOf, suits } from '../../../world/gambits/lists.ts';
import { isEmpty } from '../../../world/plain-data.ts';
import type { MenuEntry } from '../../parts/frames.tsx';
import { gambitSentence } from '../../wording/gambit-words.ts';
import type { Option } from './choices.ts';
import { actionOptions, conditionOptions, targetOptions, withCondition } from './choices.ts';
import type { Editor } from './editor.ts';
import { openOptions } from './editor.ts';

/** Adding a gambit, and changing one. */

/** Asks for the action, the target and a condition. Each answer narrows the next menu. */
function compose(editor: Editor, take: (gambit: Gambit) => void): void {
  const { world } = editor.session.game;
  openOptions(editor, 'Do what?', actionOptions(world, editor.who), (action) => askTarget(editor, action, take));
}

function askTarget(editor: Editor, action: GambitAction, take: (gambit: Gambit) => void): void {
  const { world } = editor.session.game;
  openOptions(
    editor,
    action === 'wait' ? 'Wait because of whom?' : 'About whom?',
    targetOptions(world, editor.who, action),
    (aim) => askCondition(editor, { ...aim, do: action }, take),
  );
}

function askCondition(editor: Editor, gambit: Gambit, take: (gambit: Gambit) => void): void {
  const { world } = editor.session.game;
  const always = { label: 'Whenever it would do some good', value: {} };
  const conditions = conditionOptions(world, editor.who, gambit);
  // With no condition a bag of herbs would go on scratches, so for an item that is not the first choice.
  const options =
    typeof gambit.do === 'object' && 'item' in gambit.do ? [...conditions, always] : [always, ...conditions];
  openOptions(
    editor,
    `${gambitSentence(world.content, gambit)}, when ${gambit.target === 'self' ? 'I am' : 'they are'}…`,
    options,
    (added) => take(isEmpty(added) ? gambit : withCondition(gambit, added)),
  );
}

/** A new gambit goes first among its kind. A lasting one at the very top would keep every art from being tried. */
export function addRow(editor: Editor): void {
  const { gambits } = editor;
  if (gambits.length >= MOST_GAMBITS) editor.close(`A list holds ${MOST_GAMBITS} gambits. Change or delete one.`);
  else
    compose(editor, (gambit) => {
      const firstStance = gambits.findIndex((each) => isStance(each.do));
      const row = !isStance(gambit.do) ? 0 : firstStance < 0 ? gambits.length : firstStance;
      editor.change(gambits.toSpliced(row, 0, gambit));
      if (row > 0)
        editor.close(`Added as row ${row + 1}. The arts above it go first, and at the same foe where they can.`);
      editor.select(row);
    });
}

export function moveRow(editor: Editor, row: number, by: 1 | -1): void {
  const { gambits } = editor;
  const [moved, other] = [gambits[row], gambits[row + by]];
  if (moved === undefined || other === undefined) return;
  editor.change(gambits.with(row, other).with(row + by, moved));
  editor.select(row + by);
}

export function switchRow(editor: Editor, row: number): void {
  const { off, ...gambit } = editor.gambits[row] as Gambit;
  editor.change(editor.gambits.with(row, off ? gambit : { ...gambit, off: true }));
}

export function deleteRow(editor: Editor, row: number): void {
  editor.change(editor.gambits.toSpliced(row, 1));
  editor.close(`Row ${row + 1} is deleted. Z brings it back.`);
}

export function openRowMenu(editor: Editor, row: number): void {
  const { gambits, who } = editor;
  const { world } = editor.session.game;
  const gambit = gambits[row] as Gambit;
  const replace = (changed: Gambit): void => editor.change(gambits.with(row, changed));
  const { when = {}, ...always } = gambit;
  const fitting = (options: Option<GambitAction>[]): Option<GambitAction>[] =>
    options.flatMap((option) => {
      if ('value' in option) return suits(world.content, option.value, gambit.target) ? option : [];
      const inner = fitting(option.options);
      return inner.length === 0 ? [] : { ...option, options: inner };
    });
  const entries: (MenuEntry | false)[] = [
    {
      label: 'Change what is done…',
      choose: () =>
        openOptions(editor, 'Do what?', fitting(actionOptions(world, who)), (action) =>
          replace({ ...gambit, do: action }),
        ),
    },
    flawOf(world.content, who, { ...gambit, off: false }) !== 'missing' && {
      label: 'Change whom it is about…',
      choose: () => askTarget(editor, gambit.do, replace),
    },
    {
      label: isEmpty(when) ? 'Add a condition…' : 'Add or change a condition…',
      choose: () =>
        openOptions(editor, 'When?', conditionOptions(world, who, gambit), (added) =>
          replace(withCondition(gambit, added)),
        ),
    },
    !isEmpty(when) && { label: 'Drop its conditions', choose: () => replace(always) },
    row > 0 && { label: 'Move up', choose: () => moveRow(editor, row, -1) },
    row < gambits.length - 1 && { label: 'Move down', choose: () => moveRow(editor, row, 1) },
    { label: gambit.off ? 'Switch on' : 'Switch off', choose: () => switchRow(editor, row) },
    { label: 'Delete', choose: () => deleteRow(editor, row) },
  ];
  editor.open({ title: gambitSentence(world.content, gambit), entries: entries.filter((entry) => entry !== false) });
}
