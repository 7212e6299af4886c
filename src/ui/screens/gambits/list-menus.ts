import type { Gambit } from '../../../world/content/gambits.ts';
import { gambitsOf } from '../../../world/gambits/lists.ts';
import { characterOf } from '../../../world/party/fielding.ts';
import { listed } from '../../../world/spelling.ts';
import type { MenuEntry } from '../../parts/frames.tsx';
import type { KeptList } from '../../session/storage.ts';
import { reportOn } from '../../wording/gambit-words.ts';
import { identify, nameAndRole } from '../../wording/names.ts';
import type { Editor } from './editor.ts';
import { openOptions } from './editor.ts';

/** What can be done with a whole list: reset it, copy it, keep it, or take up another. */

function deadRowsNote({ session }: Editor, member: string): string {
  const { world } = session.game;
  const rows = gambitsOf(world, characterOf(world, member)).flatMap((_, row) =>
    reportOn(world, member, row).isDead ? String(row + 1) : [],
  );
  return rows.length === 0 ? '' : `${rows.length === 1 ? 'Row' : 'Rows'} ${listed(rows)} cannot fire as things stand.`;
}

function openKeptLists(editor: Editor, lists: KeptList[]): void {
  const { shell } = editor.session;
  const takeUp = (gambits: Gambit[]): void => {
    editor.change(gambits);
    editor.close(`Taken up. ${deadRowsNote(editor, editor.who.kind)}`);
  };
  const entries = lists.map(({ name, reading }) => ({
    label: reading.ok ? name : `${name} (cannot be read)`,
    isGreyed: !reading.ok,
    choose: () => (reading.ok ? takeUp(reading.gambits) : shell.tell('This list has a mistake', reading.message)),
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
    editor.close(`Copied to ${identify(game, member).name}. ${deadRowsNote(editor, member)}`);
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
  if (answer.ok) editor.close(`Kept as ${answer.file}`);
  else if (answer.reason !== 'list-taken') shell.tell('Not kept', answer.message);
  else
    shell.ask({
      title: 'Replace it?',
      text: answer.message,
      answers: [{ label: 'Leave it' }, { label: 'Replace it', choose: () => keepList(editor, name, true) }],
    });
}
