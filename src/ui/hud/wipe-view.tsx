import { useSelector } from '@xstate/react';
import { Box, type DOMElement, Text } from 'ink';
import { type ReactElement, useContext, useLayoutEffect, useRef } from 'react';
import { greyed, hexOf, mix, rgbOf, toHex } from '../../terminal/colour.ts';
import { clamp } from '../../world/choose.ts';
import { CompositorContext, useView } from '../hooks.ts';
import { Floating } from '../parts/frames.tsx';
import type { Session } from '../session/session.ts';
import { theme } from '../theme.ts';
import { wrapped } from '../wording/fitting.ts';
import { wakingLine } from '../wording/stakes-words.ts';

/** How far through its present phase the wipe is. */
function progressOf({ party, game }: Session): number {
  const { since, wakeAt } = party.wipe.context;
  return wakeAt === null || wakeAt === since ? 1 : clamp((game.world.state.tick - since) / (wakeAt - since), 0, 1);
}

/** The world turns grey, fades out, and fades back in. */
function recolouring(session: Session): (rgb: number) => number {
  const { greyness, colour } = session.settings.wipe;
  const progress = progressOf(session);
  const [grey = 0, fade = 0] = {
    none: [],
    defeated: [Math.min(1, progress * 3), 0],
    fadeOut: [1, progress],
    hold: [1, 1],
    fadeIn: [0, 1 - progress],
  }[session.party.wipePhase];
  return (rgb) => mix(greyed(rgb, grey * greyness), rgbOf(colour), fade);
}

function Verdict({ session, isShown }: { session: Session; isShown: boolean }): ReactElement {
  const compositor = useContext(CompositorContext);
  const box = useRef<DOMElement>(null);
  const { text, textColour, colour } = session.settings.wipe;
  const { strength, place, refusal, causes } = useView(({ party, game, effects, postmortem }) => ({
    causes: postmortem.lines,
    // The label over the leader is hidden by this box, and fades with the map.
    refusal:
      effects.floaters.find(({ isLabel, text }) => isLabel && text === game.world.settings.switch.refusedText)?.text ??
      null,
    strength: party.wipePhase === 'defeated' ? Math.min(1, 0.3 + progressOf(session) * 2) : 1,
    place: wakingLine(game),
  }));
  useLayoutEffect(() => {
    if (compositor === null || box.current === null) return undefined;
    compositor.filter = { spared: box.current, recolour: () => recolouring(session) };
    return () => {
      compositor.filter = null;
    };
  }, [compositor, session]);
  const faded = (ink: string): string => toHex(mix(rgbOf(colour), rgbOf(ink), strength));
  return (
    <Floating>
      <Box ref={box}>
        {isShown && (
          <Box
            backgroundColor={hexOf(colour)}
            flexDirection="column"
            alignItems="center"
            paddingX={5}
            paddingY={1}
            gap={1}
          >
            <Text color={faded(textColour)} bold>
              {text}
            </Text>
            {causes.length > 0 && (
              <Text color={faded(theme.text)}>{causes.map((line) => wrapped(line, 42)).join('\n')}</Text>
            )}
            <Text color={faded(theme.quiet)}>{wrapped(place, 42)}</Text>
            {refusal !== null && <Text color={hexOf(session.settings.switch.refusedColour)}>{refusal}</Text>}
          </Box>
        )}
      </Box>
    </Floating>
  );
}

export function WipeView({ session }: { session: Session }): ReactElement | null {
  const phase = useSelector(session.party.wipe.actor, ({ value }) => value);
  return phase === 'none' ? null : <Verdict session={session} isShown={phase !== 'fadeIn'} />;
}
