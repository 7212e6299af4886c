import { Box } from 'ink';
import type { ReactElement } from 'react';
import { useShell, useShellView } from '../../hooks.ts';
import { type Bindings, labelOfKey } from '../../input/bindings.ts';
import { ACTIONS, type Action } from '../../input/presets.ts';
import { Choice, windowOf } from '../../parts/text.tsx';
import { fit } from '../../wording/fitting.ts';
import { ACTION_WORDS } from '../../wording/setting-words.ts';

/** Of the list in a pane of its own. */
export const KEYS_WIDTH = 66;

export function keysInWords(bindings: Bindings, action: Action): string {
  return bindings.keysOf(action).map(labelOfKey).join('  ') || 'no key';
}

/** The actions with their keys, as many as there are rows for. */
export function KeyList({
  rows = ACTIONS.length,
  chosen = -1,
  isListening = false,
}: {
  rows?: number | undefined;
  chosen?: number;
  isListening?: boolean;
}): ReactElement {
  const shell = useShell();
  const { keys: own } = useShellView(({ preferences }) => preferences);
  return (
    <Box marginY={1} flexDirection="column" flexShrink={0}>
      {windowOf(ACTIONS, chosen, rows).map(([index, action]) => (
        <Choice key={action} isChosen={index === chosen} width={60}>
          {fit(ACTION_WORDS[action], 24) +
            fit(index === chosen && isListening ? 'press a key…' : keysInWords(shell.keys, action), 26) +
            (own[action] === undefined ? '' : 'changed')}
        </Choice>
      ))}
    </Box>
  );
}
