import { Box } from 'ink';
import { type ReactElement, useState } from 'react';
import { reserveOf } from '../../../machines/party.ts';
import { roleOf } from '../../../world/bodies/stats.ts';
import type { Gambit } from '../../../world/content/gambits.ts';
import { fightingTreeOf, gambitsOf } from '../../../world/gambits/lists.ts';
import { characterOf, sheetOf } from '../../../world/party/fielding.ts';
import { useKeys, useSelection, useSession, useShell } from '../../hooks.ts';
import type { Hint } from '../../input/bindings.ts';
import { Clickable, MENU_HINTS } from '../../parts/frames.tsx';
import { Page, pageSizeIn } from '../../parts/page.tsx';
import { Choice, Paragraph, Row } from '../../parts/text.tsx';
import { theme } from '../../theme.ts';
import { column } from '../../wording/fitting.ts';
import { gambitSentence, reportOn } from '../../wording/gambit-words.ts';
import { identify } from '../../wording/names.ts';
import { partyAside } from '../party-aside.tsx';
import { MenuDialog, NameDialog } from './dialogs.tsx';
import type { Editor, MenuPage } from './editor.ts';
import { keepList, openListMenu } from './list-menus.ts';
import { addRow, deleteRow, moveRow, openRowMenu, switchRow } from './row-menus.ts';

const MARK_WIDTH = 8;
const LIST_HINTS: Hint[] = [
  ['Enter', 'change'],
  ['A', 'add'],
  ['[ ]', 'move'],
  ['Space', 'off'],
  ['X', 'delete'],
  ['Z', 'undo'],
  ['Tab', 'next'],
  ['Esc', 'back'],
];

interface Line {
  label: string;
  why: string;
  isGreyed?: boolean;
  choose(): void;
}

function gambitLines(editor: Editor, width: number): Line[] {
  const { world } = editor.session.game;
  return editor.gambits.map((gambit, row) => {
    const { mark, why, isDead } = reportOn(world, editor.who.kind, row);
    const sentence = `${String(row + 1).padStart(2)} ${gambitSentence(world.content, gambit)}`;
    const room = editor.session.preferences.screenReader ? sentence.length + 2 : width - MARK_WIDTH - 2;
    return {
      label: column(sentence, room) + mark.padStart(MARK_WIDTH),
      why: sentence.length < room ? why : `${sentence.slice(3)}. ${why}`,
      isGreyed: isDead,
      choose: () => openRowMenu(editor, row),
    };
  });
}

/** One member's gambits, each as a sentence, with how it has fared. */
export function GambitsScreen(): ReactElement {
  const session = useSession();
  const shell = useShell();
  const { game, party, isVisitor } = session;
  const { world } = game;
  const members = isVisitor ? [session.body.id] : [...party.active, ...reserveOf(party.chart.context)];
  const [member, setMember] = useState(members.find((id) => id === session.chosenMember) ?? (members[0] as string));
  const [menus, setMenus] = useState<MenuPage[]>([]);
  const [isNaming, setNaming] = useState(false);
  const [news, setNews] = useState('');
  const [undoes, setUndoes] = useState<{ member: string; gambits: Gambit[] | null }[]>([]);
  const who = characterOf(world, member);
  const tree = fightingTreeOf(world, who);
  const gambits = tree === undefined ? gambitsOf(world, who) : [];
  const width = pageSizeIn(shell.size).width - 4;

  const editor: Editor = {
    session,
    who,
    gambits,
    open: (page) => setMenus((open) => [...open, page]),
    close: (said = '') => {
      setMenus([]);
      setNaming(false);
      setNews(said);
    },
    change: (list, whose = member) => {
      const before = { member: whose, gambits: sheetOf(world, whose).gambits ?? null };
      if (session.attempt({ type: 'gambits.set', member: whose, gambits: list && [...list] }).ok)
        setUndoes([...undoes, before]);
      editor.close();
    },
    select: (row) => selection.select(row),
    askName: () => setNaming(true),
  };
  const undo = (): void => {
    const last = undoes.at(-1);
    if (last !== undefined) session.attempt({ type: 'gambits.set', ...last });
    setUndoes(undoes.slice(0, -1));
    setNews(
      last === undefined ? 'There is nothing to undo.' : `${identify(game, last.member).name}'s last change is undone.`,
    );
  };
  const next = members[(members.indexOf(member) + 1) % members.length] as string;
  const turnPage = (): void => {
    setMember(next);
    selection.select(0);
  };
  const leave = (): void => shell.go({ type: 'back' });
  const actions: (Line | false)[] = [
    {
      label: '+  Add a gambit…',
      why: 'A new art or item goes to the top. A new way to fight goes under the arts.',
      choose: () => addRow(editor),
    },
    {
      label: '   Reset, copy, keep or take up a list…',
      why: 'A kept list is there in every later run.',
      choose: () => openListMenu(editor),
    },
    undoes.length > 0 && { label: '   Undo', why: 'Takes back the last change.', choose: undo },
    next !== member && { label: `   Next: ${identify(game, next).name}`, why: '', choose: turnPage },
    { label: '   Done', why: '', choose: leave },
  ];
  const lines = [...gambitLines(editor, width), ...actions.filter((line) => line !== false)];
  const selection = useSelection(lines.length);

  useKeys((key) => {
    const row = selection.index < gambits.length ? selection.index : undefined;
    setNews('');
    if (key.isConfirm) lines[selection.index]?.choose();
    else if (key.isBack) leave();
    else if (selection.moveBy(key) || key.phase !== 'down') return;
    else if (key.name === 'a') addRow(editor);
    else if (key.name === 'z') undo();
    else if (key.name === 'tab') turnPage();
    else if (row === undefined) return;
    else if (key.name === '[' || key.name === ']') moveRow(editor, row, key.name === '[' ? -1 : 1);
    else if (key.name === 'space') switchRow(editor, row);
    else if (key.name === 'x' || key.name === 'delete') deleteRow(editor, row);
  });

  const menu = menus.at(-1);
  const isCovered = menu !== undefined || isNaming;
  // A first click shows how a gambit has fared, and a second changes it.
  const click = (index: number): void => {
    selection.select(index);
    if (index === selection.index || index >= gambits.length) lines[index]?.choose();
  };
  return (
    <>
      <Page
        title={`${identify(game, member).name}'s gambits`}
        note={`${roleOf(world.content, who)}, ${who.sheet.gambits === undefined ? 'the default list' : 'your own list'}`}
        hints={isCovered ? MENU_HINTS : LIST_HINTS}
        aside={partyAside(game, member)}
      >
        <Row colour={theme.quiet}>
          {tree === undefined
            ? gambits.length === 0
              ? 'With no gambits I only follow, and strike what comes near.'
              : 'In a fight I do the first of these that I can.'
            : `I fight by the tree "${tree}". A gambit would take its place.`}
        </Row>
        <Box flexDirection="column" flexGrow={1}>
          {[...lines.entries()].map(([index, { label, isGreyed = false }]) => (
            <Box key={index} marginTop={Number(index === 0 || index === gambits.length)} flexShrink={0}>
              <Clickable onClick={isCovered ? undefined : () => click(index)}>
                <Choice
                  isChosen={index === selection.index}
                  isGreyed={isGreyed}
                  width={Math.max(width, shell.preferences.screenReader ? label.length + 2 : 0)}
                >
                  {label}
                </Choice>
              </Clickable>
            </Box>
          ))}
        </Box>
        <Box height={2} flexShrink={0} paddingLeft={2}>
          <Paragraph colour={news === '' ? theme.quiet : theme.good}>{news || lines[selection.index]?.why}</Paragraph>
        </Box>
      </Page>
      {menu !== undefined && !isNaming && (
        <MenuDialog key={menus.length} page={menu} onBack={() => setMenus(menus.slice(0, -1))} />
      )}
      {isNaming && (
        <NameDialog first={member} onName={(name) => keepList(editor, name)} onBack={() => setNaming(false)} />
      )}
    </>
  );
}
