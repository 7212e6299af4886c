import { scene } from './scene.ts';

/** Round numbers of the tests' own, so that retuning the game breaks none of them. */
const body = (id, reach) =>
  `- { kind: body, id: ${id}, hp: 1000, attack: 100, defence: 0, speed: 7, reach: ${reach}, swingSeconds: 1, arts: [] }`;
const art = (id, fields) => `- { kind: art, id: ${id}, name: ${id}, ${fields} }`;
const foe = (id, fields) => `- { kind: foe, id: ${id}, name: ${id}, hp: 100000, xp: 40, ${fields} }`;
const item = (id, fields) => `- { kind: item, id: ${id}, name: ${id}, ${fields} }`;

const MOD = [
  ...Object.entries({ kael: 1, bryn: 1, juno: 1, pike: 1, ferro: 1, mira: 5, isolde: 5, oswin: 5, tala: 5 }).map(
    ([id, reach]) => body(id, reach),
  ),
  art('poke', 'shape: foe, power: 2, cooldown: 5, windUp: 0.5'),
  art('dart', 'shape: foe, power: 2, range: 6'),
  art('stab', 'shape: foe, power: 2, from: back, bonus: 2'),
  art('beam', 'shape: line, power: 2, range: 5'),
  art('fan', 'shape: cone, power: 2, range: 2'),
  art('ring', 'shape: circle, power: 2, range: 0, radius: 1'),
  art('bomb', 'shape: circle, power: 2, range: 6, radius: 1'),
  art('barge', 'shape: foe, power: 1, push: 2'),
  art('jeer', 'shape: foe, range: 8, taunt: 20'),
  art('hide', 'shape: self, shedAggro: 0.5'),
  art('patch', 'shape: ally, range: 8, heal: 2, windUp: 1'),
  art('cheer', 'shape: party, statuses: { status: haste, seconds: 20 }'),
  art('ward', 'shape: self, statuses: { status: shield, seconds: 20, power: 1 }'),
  art('ignite', 'shape: foe, statuses: { status: burn, seconds: 3, power: 0.5 }'),
  ...['break', 'topple', 'daze', 'launch'].map((step) =>
    art(`do-${step}`, `shape: foe, range: 6, cooldown: 30, statuses: { status: ${step}, seconds: 4 }`),
  ),
  art('quake', 'shape: circle, range: 6, radius: 1, power: 10, telegraph: true, windUp: 1.5, cooldown: 60'),
  art('snap', 'shape: circle, range: 6, radius: 1, power: 10, telegraph: true, windUp: 0.1, cooldown: 60'),
  foe('sack', 'tree: inert, oblivious: true, sight: 0, hearing: 0'),
  foe('tin', 'tree: inert, oblivious: true, sight: 0, hearing: 0, defence: 100'),
  foe('idol', 'tree: inert, sight: 0, hearing: 0'),
  foe('nettle', 'tree: rooted, attack: 10'),
  foe('archer', 'tree: rooted, attack: 10, reach: 6'),
  foe('wolf', 'tree: beast, attack: 10, speed: 5'),
  foe('ogre', 'tree: rooted, attack: 10, boss: true, arts: quake'),
  foe('viper', 'tree: rooted, attack: 10, arts: snap'),
  foe('tripper', 'tree: rooted, attack: 10, arts: [do-break, do-topple]'),
  item('stick', 'type: weapon, attack: 50'),
  item('sabre', 'type: weapon, attack: 100, roles: attacker'),
  item('vest', 'type: armour, defence: 100, hp: 200'),
  item('watch', 'type: charm, recharge: 0.5, aggro: 2'),
  item('leaf', 'type: herb, heal: 0.5'),
  item('soap', 'type: herb, cures: true'),
  item('pepper', 'type: herb, statuses: { status: might, seconds: 5 }'),
].join('\n');

const LEGEND = Object.fromEntries(
  ['sack', 'tin', 'idol', 'nettle', 'archer', 'wolf', 'ogre', 'viper'].map((id) => [
    id[0],
    { foe: id, facing: 'west' },
  ]),
);

/**
 * A scene in which every member has 1,000 HP, 100 attack and only the `arts` given, and no hit is critical. Foes stand
 * at their initials, facing west. A sack never minds, an idol minds but never acts, and only the wolf walks.
 */
export function arena(drawing, { arts = {}, set = [], legend = {}, ...options } = {}) {
  const play = scene(drawing, {
    mod: MOD,
    set: ['battle.criticalChance=0', 'difficulty.normal.hp=1', 'difficulty.normal.attack=1', ...set],
    legend: { ...LEGEND, ...legend },
    ...options,
  });
  for (const [id, carried] of Object.entries(arts)) play.body(id).sheet.arts = carried;
  return {
    ...play,
    rules: play.world.settings.battle,
    gauge: () => play.state().party.gauge,
    statusesOf: (id) => play.body(id).statuses.map((status) => status.id),
    hitsBy: (by) => play.eventsOf('body.hurt').filter((event) => event.by === by),
    hitsOf: (art) => play.eventsOf('body.hurt').filter((event) => event.art === art),
    artsBegunBy: (id) => play.eventsOf('art.begun').filter((event) => event.body === id),
    /** Has the leader use an art, and waits for it to land. */
    cast: (id, ally = undefined) => {
      const { leader } = play.party;
      leader.sheet.arts = [id];
      const answer = play.do({ type: 'art', slot: 0, ally });
      if (!answer.ok) throw new Error(`${id} was refused: ${answer.reason}`);
      play.until(() => leader.windUp === null);
    },
  };
}

/** Matches a blow of that strength, give or take the tenth that luck adds. */
export const about = (amount) => ({
  asymmetricMatch: (actual) => Math.abs(actual - amount) <= amount / 10 + 0.5,
  toString: () => `about ${amount}`,
});
