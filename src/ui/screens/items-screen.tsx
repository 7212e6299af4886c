import { Box, Text } from 'ink';
import { type ReactElement, useState } from 'react';
import type { Command } from '../../game/commands/commands.ts';
import type { Item } from '../../world/content/battle.ts';
import { bagItems, countOf } from '../../world/items/bag.ts';
import { canWear, GEAR_SLOTS, slotFor, slotOf } from '../../world/items/gear.ts';
import type { Body, GearSlot } from '../../world/state.ts';
import { useKeys, useSelection, useSession, useShell } from '../hooks.ts';
import type { Hint } from '../input/bindings.ts';
import { Page } from '../parts/page.tsx';
import { Choice, Paragraph, Row, windowOf } from '../parts/text.tsx';
import { theme } from '../theme.ts';
import { comparison, describeItem } from '../wording/effect-words.ts';
import { column } from '../wording/fitting.ts';
import { identityOf } from '../wording/names.ts';
import { partyAside } from './party-aside.tsx';

const ORDER = ['herb', 'scroll', 'throwable', 'weapon', 'armour', 'charm', 'relic', 'keepsake'];

const isForAMember = (item: Item): boolean => item.type === 'herb' || slotOf(item) !== undefined;

/** The bag, then what is worn. Gear is compared before it is put on, or one key hands out the best. */
export function ItemsScreen(): ReactElement {
  const session = useSession();
  const shell = useShell();
  const { game, party } = session;
  const { world } = game;
  const { content } = world;
  const { bodies } = party;
  const entries: { item: Item; wearer?: Body; slot?: GearSlot }[] = [
    ...bagItems(world)
      .sort((first, second) => ORDER.indexOf(first.type) - ORDER.indexOf(second.type))
      .map((item) => ({ item })),
    ...bodies.flatMap((wearer) =>
      GEAR_SLOTS.flatMap((slot) => {
        const item = content.item[wearer.sheet.gear[slot] ?? ''];
        return item === undefined ? [] : { item, wearer, slot };
      }),
    ),
  ];
  const items = useSelection(entries.length);
  const members = useSelection(bodies.length);
  const [isGiving, setGiving] = useState(false);
  const { item, wearer, slot } = entries[items.index] ?? {};
  const chosen = bodies[members.index];

  const attempt = (command: Command): void => {
    session.attempt(command);
    setGiving(false);
  };
  const confirm = (): void => {
    if (item?.type === 'scroll' && session.attempt({ type: 'use', item: item.id }).ok) shell.go({ type: 'back' });
    if (item === undefined || chosen === undefined || !isForAMember(item)) return;
    if (wearer !== undefined && slot !== undefined) attempt({ type: 'unequip', member: wearer.id, slot });
    else if (isGiving) attempt({ type: item.type === 'herb' ? 'herb' : 'equip', member: chosen.id, item: item.id });
    else setGiving(true);
  };
  useKeys((key) => {
    if (key.isConfirm) confirm();
    else if (key.isBack && isGiving) setGiving(false);
    else if (key.isBack || (key.action === 'items' && key.name !== 'b' && key.phase === 'down'))
      shell.go({ type: 'back' });
    else if (key.name === 'b') attempt({ type: 'equip.best' });
    else (isGiving ? members : items).moveBy(key);
  });

  const verb = item?.type === 'scroll' ? 'read' : wearer === undefined ? 'give to…' : 'take off';
  const hints: Hint[] = [
    ['↑↓', 'move'],
    ...(item?.type === 'scroll' || (item !== undefined && isForAMember(item))
      ? [['Enter', isGiving ? 'give' : verb] satisfies Hint]
      : []),
    ...(session.isVisitor ? [] : [['B', 'hand out the best weapons and armour'] satisfies Hint]),
    ['Esc', 'back'],
  ];
  const worn =
    item && chosen && isGiving
      ? content.item[chosen.sheet.gear[slotFor(world, chosen.sheet, item) ?? 'charm'] ?? '']
      : undefined;
  return (
    <Page
      title="Items and gear"
      aside={partyAside(game, isGiving ? chosen?.id : wearer?.id)}
      note={`${world.isAtRisk ? `The bag holds ${world.settings.stakes.carries} of each usable thing.` : 'The party shares one bag.'}${world.state.bolts > 0 ? ` Bolts: ${world.state.bolts}` : ''}`}
      hints={entries.length === 0 ? hints.slice(-1) : hints}
    >
      <Box marginTop={1} gap={2}>
        <Box flexDirection="column" width={32} flexShrink={0}>
          {entries.length === 0 && (
            <Paragraph colour={theme.quiet}>The bag is empty. Walk on things to pick them up.</Paragraph>
          )}
          {windowOf(entries, items.index, Math.min(25, shell.size.rows - 5)).map(([index, entry]) => (
            <Choice key={index} isChosen={index === items.index} width={32}>
              {`${column(entry.item.name, 19)}${entry.wearer === undefined ? `× ${countOf(world, entry.item.id)}` : `on ${identityOf(content, entry.wearer).name}`}`}
            </Choice>
          ))}
        </Box>
        {item !== undefined && (
          <Box flexDirection="column" flexGrow={1} flexBasis={0}>
            <Row bold>{`${item.name} · ${item.type}`}</Row>
            <Paragraph colour={theme.good}>{describeItem(content, item, shell.keys)}</Paragraph>
            <Paragraph colour={theme.quiet}>{item.about}</Paragraph>
            <Row />
            {isForAMember(item) &&
              bodies.map((body, index) => (
                <Choice
                  key={body.id}
                  isChosen={isGiving && index === members.index}
                  isGreyed={item.type !== 'herb' && !canWear(world, body.id, item)}
                  width={38}
                >
                  {comparison(world, body, item)}
                </Choice>
              ))}
            <Row />
            {worn !== undefined && item.type !== 'herb' && (
              <Text color={theme.quiet}>{`In place of: ${describeItem(content, worn, shell.keys)}`}</Text>
            )}
          </Box>
        )}
      </Box>
    </Page>
  );
}
