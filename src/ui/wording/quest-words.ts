import type { Quest } from '../../world/content/story.ts';
import { countOf } from '../../world/items/bag.ts';
import { squadsSlippedPast } from '../../world/story/quests.ts';
import type { World } from '../../world/world.ts';
import type { LogLine } from '../session/message-log.ts';
import { theme } from '../theme.ts';

function tallyOf(world: World, { defeat, gather, slipPast }: Quest): string {
  if (defeat !== undefined) return ` (${world.state.defeated[defeat.foe] ?? 0}/${defeat.count})`;
  if (gather !== undefined) return ` (${countOf(world, gather.item)}/${gather.count})`;
  return slipPast === undefined ? '' : ` (${squadsSlippedPast(world)}/${slipPast})`;
}

/** Every quest begun, the unfinished ones first: a heading, what it asks, and a blank line. */
export function questLines(world: World): LogLine[] {
  const { content, state } = world;
  const linesOf = (progress: 'active' | 'done'): LogLine[] =>
    Object.values(content.quest)
      .filter(({ id }) => state.quests[id] === progress)
      .flatMap((quest) => {
        const { name, about } = quest;
        const isDone = progress === 'done';
        return [
          {
            text: isDone ? `${name} (done)` : name + tallyOf(world, quest),
            colour: isDone ? theme.good : theme.accent,
          },
          { text: about, colour: isDone ? theme.quiet : theme.text },
          { text: '', colour: theme.text },
        ];
      });
  const active = linesOf('active');
  const calling = [
    {
      text:
        Object.values(content.mod).findLast(({ tagline }) => tagline)?.tagline ?? 'Go down, and find what has woken.',
      colour: theme.quiet,
    },
    { text: '', colour: theme.text },
  ];
  return [...(active.length > 0 ? active : calling), ...linesOf('done')].slice(0, -1);
}
