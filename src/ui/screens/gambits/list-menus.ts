import type { MenuEntry } from '../../parts/frames.tsx';
import type { KeptList } from '../../session/storage.ts';
import { identify, nameAndRole } from '../../wording/names.ts';
import type { Editor } from './editor.ts';
import { openOptions } from './editor.ts';

/** What can be done with a whole list: reset it, copy it, keep it, or take up another. */

function openKeptLists(editor: Editor, lists: KeptList[]): void {
  const { shell } = editor.session;
  const entries = lists.map(({ name, reading }) => ({
    label: reading.ok ? name : `${name} (cannot be read)`,
    isGreyed: !reading.ok,
    choose: () =>
      reading.ok ? editor.change(reading.gambits) : shell.tell('This list has a mistake', reading.message),
  }));
  editor.open({ title: 'Take up which list?', entries });
}

export function openListMenu(editor: Editor): void {
  const { session, who, gambits } = editor;
  const { game, party, isVisitor } = session;
  const { content } = game.world;
  const { storage } = session.shell.options;
  const others = isVisitor ? [] : party.roster.filter((id) => id !== who.kind);
  const presets = Object.values(content.preset).flatMap(({ id, gambits }) =>
    gambits === undefined ? [] : { name: id, reading: { ok: true as const, gambits } },
  );
  const copyTo = (member: string): void => {
    editor.change(gambits, member);
    editor.close(`Copied to ${identify(game, member).name}.`);
  };
  const entries: (MenuEntry | false)[] = [
    { label: 'Reset to the default', choose: () => editor.change(null) },
    others.length > 0 && {
      label: 'Copy to another member…',
      choose: () =>
        openOptions(
          editor,
          'Copy to whom?',
          others.map((value) => ({ label: nameAndRole(game, value), value })),
          copyTo,
        ),
    },
    storage.keepGambits !== undefined && { label: 'Keep for later runs…', choose: editor.askName },
    {
      label: 'Take up another list…',
      choose: () => openKeptLists(editor, [...(storage.keptGambits?.() ?? []), ...presets]),
    },
  ];
  editor.open({ title: 'The whole list', entries: entries.filter((entry) => entry !== false) });
}

/** A list that is already kept under that name is replaced only if the player says so. */
export function keepList(editor: Editor, name: string, mayReplace = false): void {
  const { shell } = editor.session;
  const answer = shell.options.storage.keepGambits?.(name, editor.gambits, mayReplace);
  if (answer === undefined) return;
  editor.close(answer.ok ? `Kept as ${answer.file}` : undefined);
  if (answer.ok) return;
  if (answer.reason !== 'list-taken') shell.tell('Not kept', answer.message);
  else
    shell.ask({
      title: 'Replace it?',
      text: answer.message,
      answers: [{ label: 'Leave it' }, { label: 'Replace it', choose: () => keepList(editor, name, true) }],
    });
}
