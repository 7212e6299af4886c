import { Box } from 'ink';
import { type ReactElement, useState } from 'react';
import type { Item } from '../../world/content/battle.ts';
import { countOf } from '../../world/items/bag.ts';
import { slotOf } from '../../world/items/gear.ts';
import { priceOf, resaleOf, saleable, stockOf, traderBeside } from '../../world/items/trade.ts';
import { useKeys, useSelection, useSession } from '../hooks.ts';
import { Page } from '../parts/page.tsx';
import { Choice, Paragraph, Row, windowOf } from '../parts/text.tsx';
import { theme } from '../theme.ts';
import { comparison, describeItem } from '../wording/effect-words.ts';
import { fit } from '../wording/fitting.ts';
import { partyAside } from './party-aside.tsx';

/** A trader's wares, or the party's bag, with prices in bolts. */
export function TradeScreen(): ReactElement {
  const session = useSession();
  const { world } = session.game;
  const trader = traderBeside(world, session.body);
  const [buys, setBuys] = useState(true);
  const [news, setNews] = useState('');
  const items = buys ? ((trader && stockOf(world, trader)) ?? []) : saleable(world);
  const selection = useSelection(items.length);
  const item = items[selection.index];
  const [isAsking, setAsking] = useState(false);
  const costOf = (each: Item): number => (buys ? priceOf(world, each) : resaleOf(each));
  const deal = (): void => {
    if (item === undefined) return;
    const answer = session.perform({ type: buys ? 'buy' : 'sell', item: item.id });
    setNews(answer.ok ? `${buys ? 'Bought' : 'Sold'} ${item.name} for ${costOf(item)}.` : answer.message);
  };
  useKeys((key) => {
    if (isAsking) {
      setAsking(false);
      // Only Enter agrees, so that the talk key may be pressed any number of times and spend nothing.
      if (key.name === 'enter') deal();
    } else if (key.isBack) session.shell.go({ type: 'back' });
    else if (key.name === 'tab' || ['east', 'west'].includes(key.action ?? '')) {
      setBuys(!buys);
      selection.select(0);
    } else if (!key.isConfirm) selection.moveBy(key);
    else if (item !== undefined && buys && priceOf(world, item) > world.state.bolts) deal();
    else setAsking(item !== undefined);
  });
  const npc = world.content.npc[trader?.kind ?? ''];
  return (
    <Page
      title={npc?.name ?? 'Trade'}
      aside={partyAside(session.game)}
      note={`Bolts: ${world.state.bolts}`}
      hints={
        isAsking
          ? [
              ['Enter', 'yes'],
              ['Esc', 'no'],
            ]
          : [
              ['↑↓', 'move'],
              ['←→', buys ? 'sell instead' : 'buy instead'],
              ['Enter', buys ? 'buy one' : 'sell one'],
              ['Esc', 'back'],
            ]
      }
    >
      <Row colour={theme.quiet}>{npc?.trades?.patter}</Row>
      <Row />
      <Row bold>{`  ${fit(buys ? '[Buy]  Sell' : ' Buy  [Sell]', 20)}Bolts  In bag`}</Row>
      <Box gap={2} flexGrow={1}>
        <Box flexDirection="column" width={36} flexShrink={0}>
          {items.length === 0 && <Row colour={theme.quiet}>{`  Nothing to ${buys ? 'buy' : 'sell'}.`}</Row>}
          {windowOf(items, selection.index, 15).map(([index, each]) => (
            <Choice
              key={each.id}
              isChosen={index === selection.index}
              isGreyed={buys && priceOf(world, each) > world.state.bolts}
              width={36}
            >
              {`${fit(each.name, 20)}${String(costOf(each)).padStart(5)}${String(countOf(world, each.id) || '').padStart(8)}`}
            </Choice>
          ))}
        </Box>
        {item !== undefined && (
          <Box flexDirection="column" flexGrow={1} flexBasis={0}>
            <Row bold>{`${item.name} · ${item.type}`}</Row>
            <Paragraph colour={theme.good}>{describeItem(world.content, item, session.shell.keys)}</Paragraph>
            {item.roles.length > 0 && <Row>{`For: ${item.roles.join(', ')}`}</Row>}
            <Paragraph colour={theme.quiet}>{item.about}</Paragraph>
            <Row />
            {slotOf(item) !== undefined &&
              session.party.bodies.map((body) => <Row key={body.id}>{comparison(world, body, item)}</Row>)}
          </Box>
        )}
      </Box>
      <Row colour={theme.accent}>
        {isAsking && item !== undefined ? `${buys ? 'Buy' : 'Sell'} ${item.name} for ${costOf(item)} bolts?` : news}
      </Row>
    </Page>
  );
}
