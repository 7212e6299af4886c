import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { Game } from '../../game/game.ts';
import { hexOf } from '../../terminal/colour.ts';
import { attackOf, defenceOf, maxHpOf } from '../../world/bodies/stats.ts';
import { definition } from '../../world/content/content.ts';
import { hasRule } from '../../world/items/gear.ts';
import type { Body } from '../../world/state.ts';
import { useShellView } from '../hooks.ts';
import type { Aside } from '../parts/page.tsx';
import { Portrait, Row, windowOf } from '../parts/text.tsx';
import type { Shell } from '../session/shell.ts';
import { theme } from '../theme.ts';
import { describeItem, outfitRows } from '../wording/effect-words.ts';
import { column, fit } from '../wording/fitting.ts';

/** A portrait, and a row to spare. */
const LEAST_ROWS = 6;
const MOST_ROWS = 8;
const NOBODY = ['╭─────────╮', '│         │', '│    ?    │', '│         │', '╰─────────╯'];

interface Outfit {
  id: string;
  name: string;
  colour: string;
  portrait: string[];
  standing: string;
  figures: string;
  gear: { slot: string; name: string; effects: string }[];
}

function outfitOf({ keys }: Shell, { world }: Game, body: Body): Outfit {
  const { name, colour, portrait, role } = definition(world.content, 'member', body.id);
  return {
    id: body.id,
    name,
    colour: hexOf(colour),
    portrait,
    standing: `Level ${body.sheet.level} ${role}`,
    figures: `HP ${body.hp}/${maxHpOf(world, body)}  Attack ${Math.round(attackOf(world, body))}  Defence ${defenceOf(world, body)}`,
    gear: outfitRows(world.content, body.sheet).map(({ label, items: [item, second] }) => {
      const effects =
        item === undefined
          ? ''
          : (item.type !== 'charm' || !hasRule(item) ? describeItem(world.content, item, keys) : '') || item.about;
      return {
        slot: label,
        name: item?.name ?? 'none',
        effects: second === undefined ? effects : `and ${second.name}`,
      };
    }),
  };
}

function Outfits({ game, chosen }: { game: Game; chosen: string | undefined }): ReactElement {
  const outfits = useShellView((shell) => game.party.bodies.map((body) => outfitOf(shell, game, body)));
  const room = useShellView(({ size }) => size.rows - 4);
  const shown = windowOf(
    outfits,
    outfits.findIndex(({ id }) => id === chosen),
    Math.floor(room / LEAST_ROWS),
  );
  const places = Math.min(Math.floor(room / LEAST_ROWS), Math.max(outfits.length, game.world.settings.party.maxActive));
  const height = Math.min(MOST_ROWS, Math.floor(room / places));
  const empty = Array.from({ length: places - shown.length }, (_, index) => shown.length + index + 1);
  return (
    <Box marginTop={1} flexDirection="column" flexShrink={0}>
      {shown.map(([, { id, name, colour, portrait, standing, figures, gear }]) => (
        <Box key={id} height={height} gap={1} flexShrink={0}>
          <Box width={1} flexShrink={0}>
            <Text color={theme.accent}>{id === chosen ? '►' : ''}</Text>
          </Box>
          <Portrait rows={portrait} colour={colour} />
          <Box marginLeft={1} flexDirection="column" flexGrow={1} flexBasis={0}>
            <Row colour={theme.quiet}>
              <Text color={colour} bold>{`${name}  `}</Text>
              {standing}
            </Row>
            <Row>{figures}</Row>
            {gear.map((item) => (
              <Row key={item.slot} colour={theme.quiet}>
                {fit(item.slot, 8)}
                <Text color={item.effects === '' ? theme.faint : theme.text}>{column(item.name, 20)}</Text>
                {item.effects}
              </Row>
            ))}
          </Box>
        </Box>
      ))}
      {empty.map((place) => (
        <Box key={place} height={height} gap={2} paddingLeft={2} flexShrink={0}>
          <Portrait rows={NOBODY} colour={theme.line} />
          <Row colour={theme.faint}>{`Place ${place} is free, for a recruit or a wanderer.`}</Row>
        </Box>
      ))}
    </Box>
  );
}

/** Who is fielded and what they wear, for any screen on which that decides a choice. */
export function partyAside(game: Game, chosen?: string): Aside {
  return {
    title: 'The party',
    note: `${game.party.active.length} of ${game.world.settings.party.maxActive}`,
    width: 88,
    body: <Outfits game={game} chosen={chosen} />,
  };
}
