import { Text } from 'ink';
import { type ReactElement, useCallback } from 'react';
import type { ChainChoice } from '../../game/battle/chain.ts';
import { chainCaster, chainChoices } from '../../game/battle/chain.ts';
import { artsOf } from '../../world/battle/arts.ts';
import { linkOf } from '../../world/battle/links.ts';
import { useView } from '../hooks.ts';
import { Floating, Panel } from '../parts/frames.tsx';
import { Row } from '../parts/text.tsx';
import type { Session } from '../session/session.ts';
import { chainMembers } from '../session/situation.ts';
import { theme } from '../theme.ts';
import { summariseArt } from '../wording/effect-words.ts';
import { column } from '../wording/fitting.ts';
import { identify } from '../wording/names.ts';

/** The border, the key, the art's name and its verdict. */
const BESIDE_EFFECTS = 4 + 2 + 15 + 14;
const WIDEST = 78;

function viewOf(session: Session, width: number) {
  const { game, party, isVisitor, body } = session;
  const { world } = game;
  const caster = party.isChaining ? (isVisitor ? body : chainCaster(game, party)) : undefined;
  if (caster === undefined) return null;
  const choices = chainChoices(game, party);
  const { casts, damage } = party.chain.context;
  const leadsOn = ({ caster, art, victim }: ChainChoice): boolean => linkOf(world, caster, art, victim) !== undefined;
  const members = chainMembers(session).map((id) => ({
    id,
    ...identify(game, id),
    isChosen: id === caster.id,
    hasLink: choices.some((choice) => choice.caster.id === id && leadsOn(choice)),
  }));
  const arts = artsOf(world, caster).map((art, slot) => {
    const choice = choices.find((each) => each.caster === caster && each.slot === slot);
    const verdict = choice === undefined ? '' : `×${choice.multiplier} ${choice.link ?? 'ends it'}`;
    return {
      name: art.name,
      verdict,
      effects: summariseArt(world, art, caster, width - BESIDE_EFFECTS),
      isOpen: choice !== undefined,
      isLink: choice !== undefined && leadsOn(choice),
    };
  });
  return { members, arts, casts, damage };
}

/** Who can go next in a chain attack, and what each art of the chosen one would do. */
export function ChainView({ width }: { width: number }): ReactElement | null {
  const chain = useView(useCallback((session: Session) => viewOf(session, Math.min(width, WIDEST)), [width]));
  const keys = useView(({ keys }) => keys.arts);
  if (chain === null) return null;
  const verdictWidth = Math.max(...chain.arts.map(({ verdict }) => verdict.length)) + 1;
  return (
    <Floating at="flex-end">
      <Panel width={Math.min(width, WIDEST)} colour={theme.magic}>
        <Row colour={theme.magic} bold>
          CHAIN ATTACK
          <Text
            color={theme.quiet}
            bold={false}
          >{`  ${chain.casts === 0 ? '! links, and earns a turn' : `${chain.damage} damage so far`}`}</Text>
        </Row>
        <Row>
          {chain.members.map(({ id, name, colour, isChosen, hasLink }) => (
            <Text key={id} color={hasLink || isChosen ? colour : theme.faint} bold={isChosen}>
              {`${isChosen ? '►' : ' '}${name}${hasLink ? '!' : ''}`}
            </Text>
          ))}
        </Row>
        {chain.arts.map(({ name, verdict, effects, isOpen, isLink }, slot) => (
          <Row key={name} colour={isOpen ? theme.text : theme.faint}>
            <Text color={isOpen ? theme.accent : theme.faint}>{`${keys[slot]}${isLink ? '!' : ' '}`}</Text>
            {column(name, 15)}
            <Text color={isLink ? theme.accent : theme.quiet}>
              {column(verdict, verdictWidth) + (isOpen ? effects : '')}
            </Text>
          </Row>
        ))}
      </Panel>
    </Floating>
  );
}
