import { Box } from 'ink';
import { type ReactElement, useState } from 'react';
import { useKeys, useSelection, useShell, useShellView } from '../../hooks.ts';
import { Page, useSpread } from '../../parts/page.tsx';
import { Choice, Paragraph, Row } from '../../parts/text.tsx';
import { DEFAULT_PREFERENCES, PREFERENCE_CHOICES, type PreferenceName } from '../../session/preferences.ts';
import { theme } from '../../theme.ts';
import { fit } from '../../wording/fitting.ts';
import { PREFERENCE_WORDS } from '../../wording/setting-words.ts';
import { KEYS_WIDTH, KeyList } from './key-list.tsx';
import { KeysPage } from './keys-page.tsx';
import { Preview } from './preview.tsx';

interface Entry {
  label: string;
  value: string;
  about: string;
  /** Left and right change only an entry that has a ring of values. */
  turn?(by: number): void;
  choose(): void;
}

const wordFor = (value: string | boolean): string => (typeof value === 'string' ? value : value ? 'on' : 'off');

export function SettingsScreen(): ReactElement {
  const shell = useShell();
  const preferences = useShellView((each) => each.preferences);
  const isSpread = useSpread();
  const [isOnKeys, setOnKeys] = useState(false);
  const [isAsking, setAsking] = useState(false);
  const ringOf = (name: PreferenceName): Entry => {
    const values: readonly (string | boolean)[] = PREFERENCE_CHOICES[name];
    const turn = (by: number): void =>
      shell.prefer({ [name]: values.at((values.indexOf(preferences[name]) + by) % values.length) });
    const [label, about] = PREFERENCE_WORDS[name];
    return { label, about, value: `‹ ${wordFor(preferences[name])} ›`, turn, choose: () => turn(1) };
  };
  const changed = Object.keys(preferences.keys).length;
  const entries: Entry[] = [
    {
      label: 'Change keys',
      value: changed === 0 ? '' : `${changed} changed`,
      about: 'See every key, and change any of them.',
      choose: () => setOnKeys(true),
    },
    ...(Object.keys(PREFERENCE_CHOICES) as PreferenceName[]).map(ringOf),
    {
      label: 'Start hints afresh',
      value: `${preferences.learned.length} done`,
      about: 'Brings back the hints that you have finished with.',
      choose: () => shell.prefer({ hints: true, learned: [] }),
    },
    {
      label: 'Restore defaults',
      value: isAsking ? 'Enter again to confirm' : '',
      about: 'Puts back every key, and every setting but the screen reader.',
      choose: () => {
        const { learned, screenReader } = preferences;
        // Whoever needs the screen reader could not find the way to turn it on again.
        if (isAsking) shell.prefer({ ...DEFAULT_PREFERENCES, learned, screenReader });
        setAsking(!isAsking);
      },
    },
  ];
  const selection = useSelection(entries.length);
  const chosen = entries[selection.index];
  useKeys((key) => {
    if (!key.isConfirm) setAsking(false);
    if (key.isConfirm) chosen?.choose();
    else if (key.isBack) shell.go({ type: 'back' });
    else if (key.action === 'east' || key.action === 'west') chosen?.turn?.(key.action === 'east' ? 1 : -1);
    else selection.moveBy(key);
  });
  const body = (
    <>
      <Box marginTop={1} marginBottom={isSpread ? 0 : 1} flexDirection="column" flexShrink={0}>
        {entries.map(({ label, value, about }, index) => (
          <Box key={label} height={isSpread ? 2 : 1} gap={2}>
            <Box flexShrink={0}>
              <Choice isChosen={index === selection.index && !isOnKeys} width={48}>
                {fit(label, 22) + value}
              </Choice>
            </Box>
            {isSpread && <Paragraph colour={index === selection.index ? theme.text : theme.faint}>{about}</Paragraph>}
          </Box>
        ))}
      </Box>
      <Box flexGrow={1}>{!isSpread && <Paragraph colour={theme.quiet}>{chosen?.about}</Paragraph>}</Box>
      {shell.options.settingsFile !== undefined && (
        <Row colour={theme.faint}>{`Kept in ${shell.options.settingsFile}`}</Row>
      )}
    </>
  );
  if (isOnKeys) return <KeysPage settings={body} onBack={() => setOnKeys(false)} />;
  return (
    <Page
      title="Settings"
      note={shell.isVisitor ? 'yours alone, until you leave' : ''}
      hints={[['↑↓', 'move'], chosen?.turn === undefined ? ['Enter', 'choose'] : ['←→', 'change'], ['Esc', 'back']]}
      aside={{ title: 'Keys', note: `${preferences.keyPreset} preset`, width: KEYS_WIDTH, body: <KeyList /> }}
      Picture={Preview}
    >
      {body}
    </Page>
  );
}
