import type { World } from '../../world/world.ts';
import { theme } from '../theme.ts';
import type { LogLine } from './log-lines.ts';

/** Every quest begun, the unfinished ones first: a heading, what it asks, and a blank line. */
export function questLines({ content, state }: World): LogLine[] {
  const linesOf = (progress: 'active' | 'done'): LogLine[] =>
    Object.values(content.quest)
      .filter(({ id }) => state.quests[id] === progress)
      .flatMap(({ name, about, defeat, gather }) => {
        const isDone = progress === 'done';
        const count =
          (defeat && ` (${state.defeated[defeat.foe] ?? 0}/${defeat.count})`) ??
          (gather && ` (${state.bag[gather.item] ?? 0}/${gather.count})`) ??
          '';
        return [
          { text: isDone ? `${name} (done)` : name + count, colour: isDone ? theme.good : theme.accent },
          { text: about, colour: isDone ? theme.quiet : theme.text },
          { text: '', colour: theme.text },
        ];
      });
  const active = linesOf('active');
  const calling = [
    { text: 'Go down, and find what has woken.', colour: theme.quiet },
    { text: '', colour: theme.text },
  ];
  return [...(active.length > 0 ? active : calling), ...linesOf('done')].slice(0, -1);
}
