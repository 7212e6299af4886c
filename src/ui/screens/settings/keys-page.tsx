import { type ReactElement, type ReactNode, useState } from 'react';
import { type MenuKey, useKeys, useSelection, useShell, useShellView } from '../../hooks.ts';
import { Bindings, type Hint, labelOfKey } from '../../input/bindings.ts';
import { ACTIONS, type Action } from '../../input/presets.ts';
import { isBindable, type Rebinding, rebound, restored } from '../../input/rebinding.ts';
import { Page, useSpread } from '../../parts/page.tsx';
import { Paragraph } from '../../parts/text.tsx';
import { theme } from '../../theme.ts';
import { ACTION_WORDS } from '../../wording/setting-words.ts';
import { KEYS_WIDTH, KeyList, keysInWords } from './key-list.tsx';
import { Preview } from './preview.tsx';

const ROWS = 16;

type Step = { at: 'list' } | { at: 'listening'; adds: boolean } | { at: 'conflict'; wish: Rebinding; holder: Action };

const HINTS: Record<Step['at'], Hint[]> = {
  list: [
    ['↑↓', 'move'],
    ['Enter', 'change'],
    ['Tab', 'add a key'],
    ['Backspace', 'default'],
    ['Esc', 'back'],
  ],
  listening: [['Esc', 'cancel']],
  conflict: [
    ['Enter', 'take it'],
    ['Esc', 'cancel'],
  ],
};

/** Every action with its keys. It is worked by keys that no binding can take away. A large terminal keeps `settings` in view. */
export function KeysPage({ settings, onBack }: { settings: ReactNode; onBack(): void }): ReactElement {
  const isSpread = useSpread();
  const shell = useShell();
  const { keyPreset, keys: own } = useShellView(({ preferences }) => preferences);
  const [step, setStep] = useState<Step>({ at: 'list' });
  const selection = useSelection(ACTIONS.length);
  const action = ACTIONS[selection.index] ?? 'north';
  const grant = (wish: Rebinding): void => {
    shell.prefer({ keys: rebound(keyPreset, own, wish) });
    setStep({ at: 'list' });
  };
  const hear = (wish: Rebinding): void => {
    const holder = shell.keys.actionOf(wish.key);
    if (holder === undefined || holder === action) grant(wish);
    else setStep({ at: 'conflict', wish, holder });
  };
  const browse = (key: MenuKey): void => {
    if (key.name === 'tab') setStep({ at: 'listening', adds: true });
    else if (key.name === 'backspace') shell.prefer({ keys: restored(keyPreset, own, action) });
    else if (key.isConfirm) setStep({ at: 'listening', adds: false });
    else if (key.isBack) onBack();
    else selection.moveBy(key);
  };
  useKeys((key) => {
    if (step.at === 'list') browse(key);
    else if (key.phase === 'repeat' && key.releases) return;
    else if (key.name === 'escape') setStep({ at: 'list' });
    else if (step.at === 'listening' && isBindable(key.name)) hear({ action, key: key.name, adds: step.adds });
    else if (step.at === 'conflict' && key.name === 'enter') grant(step.wish);
  });

  const explanation = (): string => {
    if (step.at === 'listening') return `Press the key for "${ACTION_WORDS[action]}".`;
    if (step.at === 'conflict') {
      const after = keysInWords(new Bindings(keyPreset, rebound(keyPreset, own, step.wish)), step.holder);
      return `${labelOfKey(step.wish.key)} is the key for "${ACTION_WORDS[step.holder]}". Take it, and that is left with ${after}.`;
    }
    const bare = ACTIONS.find((each) => shell.keys.keysOf(each).length === 0);
    return bare === undefined
      ? 'Hints name the first key. Arrows, Enter and Esc always work in menus.'
      : `"${ACTION_WORDS[bare]}" has no key.`;
  };
  const note = `${keyPreset} preset · ${selection.index + 1} of ${ACTIONS.length}`;
  const body = (
    <>
      <KeyList rows={isSpread ? undefined : ROWS} chosen={selection.index} isListening={step.at === 'listening'} />
      <Paragraph colour={step.at === 'list' ? theme.quiet : theme.warning}>{explanation()}</Paragraph>
    </>
  );
  return isSpread ? (
    <Page
      title="Settings"
      hints={HINTS[step.at]}
      aside={{ title: 'Keys', note, width: KEYS_WIDTH, body }}
      Picture={Preview}
    >
      {settings}
    </Page>
  ) : (
    <Page title="Keys" note={note} hints={HINTS[step.at]}>
      {body}
    </Page>
  );
}
