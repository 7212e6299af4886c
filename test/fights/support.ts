import { scene } from '../support/scene.ts';

const MOD = `
- { kind: foe, id: post, name: Post, tree: rooted, hp: 100000, attack: 20, sight: 12, speed: 4, swingSeconds: 60 }`;

/** A room with the leader at 2,3 and a foe at 8,3 that makes this threat, and is hard to kill. It waits until the threat begins. */
export function threatened(threat, roster, { legend = {}, rows = {}, mod = '', ...options } = {}) {
  const drawing = [
    '#'.repeat(16),
    ...[1, 2, 3, 4, 5].map((y) => rows[y] ?? (y === 3 ? '#.@.....x......#' : '#..............#')),
    '#'.repeat(16),
  ];
  const play = scene(drawing.join('\n'), {
    roster,
    mod: `${MOD}\n- { kind: foe, id: menace, extends: post, name: Menace, threats: ${threat} }\n${mod}`,
    legend: { x: { foe: 'menace', facing: 'west' }, ...legend },
    ...options,
  });
  const foe = play.body('menace-1');
  play.until(() => foe.threat !== null);
  const outcome = () => play.events.find(({ type }) => type === 'threat.answered' || type === 'threat.landed')?.type;
  return { ...play, foe, outcome };
}
