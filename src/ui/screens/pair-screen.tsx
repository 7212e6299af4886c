import { Box } from 'ink';
import { type ReactElement, useState } from 'react';
import type { Member } from '../../world/content/cast.ts';
import type { Content } from '../../world/content/content.ts';
import { useKeys, useSelection, useShellView } from '../hooks.ts';
import { MENU_HINTS } from '../parts/frames.tsx';
import { Page } from '../parts/page.tsx';
import { Choice, Paragraph, Portrait, Row, windowOf } from '../parts/text.tsx';
import { theme } from '../theme.ts';
import { column } from '../wording/fitting.ts';
import { RecruitCard } from './recruit-card.tsx';

const FACE_ROWS = 6;
const CARD_WIDTH = 49;

function Cast({ members, chosen }: { members: Member[]; chosen: Member | undefined }): ReactElement {
  const room = useShellView(({ size }) => Math.floor((size.rows - 5) / FACE_ROWS));
  return (
    <Box marginTop={1} flexDirection="column">
      {windowOf(members, chosen === undefined ? 0 : members.indexOf(chosen), room).map(([, member]) => (
        <Box key={member.id} height={FACE_ROWS} gap={2} flexShrink={0}>
          <Portrait rows={member.portrait} colour={member.colour} />
          <Box flexDirection="column" flexGrow={1} flexBasis={0}>
            <Choice isChosen={member === chosen} width={24}>{`${column(member.name, 12)}${member.role}`}</Choice>
            <Box paddingLeft={2}>
              <Paragraph colour={theme.quiet}>{member.about}</Paragraph>
            </Box>
          </Box>
        </Box>
      ))}
    </Box>
  );
}

/** Chooses the leader and then a companion. The usual pair is listed first, so confirming twice takes them. */
export function PairScreen({
  content,
  members,
  onChosen,
  onBack,
}: {
  content: Content;
  members: Member[];
  onChosen(pair: string[]): void;
  onBack(): void;
}): ReactElement {
  const [leader, setLeader] = useState<Member | null>(null);
  const left = members.filter((member) => member !== leader);
  const selection = useSelection(left.length);
  const chosen = left[selection.index];
  useKeys((key) => {
    if (key.isBack && leader === null) onBack();
    else if (key.isBack) setLeader(null);
    else if (!key.isConfirm || chosen === undefined) selection.moveBy(key);
    else if (leader !== null) onChosen([leader.id, chosen.id]);
    else {
      setLeader(chosen);
      selection.select(0);
    }
  });
  return (
    <Page
      title={leader === null ? 'Who leads?' : `Who goes with ${leader.name}?`}
      note="The others can be found on the way."
      hints={MENU_HINTS}
      aside={{ title: 'The cast', width: 88, body: <Cast members={members} chosen={chosen} /> }}
    >
      <Box marginTop={1} gap={3}>
        <Box flexDirection="column" width={24} flexShrink={0}>
          {windowOf(left, selection.index, 18).map(([index, { id, name, role }]) => (
            <Choice key={id} isChosen={index === selection.index} width={24}>
              {`${column(name, 12)}${role}`}
            </Choice>
          ))}
        </Box>
        {chosen !== undefined && (
          <Box flexDirection="column" flexGrow={1} flexBasis={0}>
            <RecruitCard content={content} member={chosen.id} width={CARD_WIDTH} />
            <Row />
            <Paragraph colour={theme.quiet}>{chosen.barks.idle.slice(0, 1).map((line) => `"${line}"`)}</Paragraph>
          </Box>
        )}
      </Box>
    </Page>
  );
}
