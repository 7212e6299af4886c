import { isAimed } from '../../../world/battle/areas.ts';
import type { Character } from '../../../world/bodies/stats.ts';
import type { Member } from '../../../world/content/cast.ts';
import type { Condition } from '../../../world/content/conditions.ts';
import { definition } from '../../../world/content/content.ts';
import { ROLES } from '../../../world/content/fields.ts';
import type { Gambit, GambitAction, GambitTarget } from '../../../world/content/gambits.ts';
import { isAboutFoes, PICKS, TARGETS } from '../../../world/content/gambits.ts';
import { conditionWords, preyWords } from '../../../world/effects/condition-words.ts';
import { suits } from '../../../world/gambits/lists.ts';
import { bagItems } from '../../../world/items/bag.ts';
import { withArticle } from '../../../world/spelling.ts';
import type { World } from '../../../world/world.ts';
import { describeArt } from '../../wording/effect-words.ts';
import { capitalised } from '../../wording/names.ts';

/** The menus from which a gambit is put together. They offer only what could fire. */

/** A choice gives a value, or opens a menu of further choices. */
export type Option<Value> = { label: string; note?: string } & ({ value: Value } | { options: Option<Value>[] });
export type Aim = Pick<Gambit, 'target' | 'pick' | 'when'>;

const PLAIN_ACTIONS: Option<GambitAction>[] = [
  { label: 'Attack', value: 'attack', note: 'Go for a foe with plain blows or shots. Arts come from the rows above.' },
  { label: 'Use my best art', value: 'best-art', note: 'Whichever ready art would do the most.' },
  { label: 'Get behind', value: 'flank', note: 'Attack a foe from the back, unless it is after me.' },
  { label: 'Guard', value: 'guard', note: 'Stand by an ally, and strike whatever is after them.' },
  { label: 'Keep away', value: 'keep-away', note: 'Stay six cells from foes, and shoot if I can.' },
  { label: 'Revive', value: 'revive', note: 'Walk to the fallen, and spend a bar of the gauge.' },
  { label: 'Wait', value: 'wait', note: 'Stand still, and strike only to answer a blow.' },
];

export function actionOptions(world: World, who: Character): Option<GambitAction>[] {
  const { content } = world;
  const arts = who.sheet.arts.map((id) => definition(content, 'art', id));
  const items = bagItems(world)
    .filter(({ id }) => TARGETS.some((target) => suits(content, { item: id }, target)))
    .map(({ id, name, about }) => ({ label: name, note: about, value: { item: id } }));
  return [
    ...arts.map((art) => ({
      label: `Use ${art.name}`,
      note: capitalised(describeArt(world, art, who)),
      value: { art: art.id },
    })),
    ...PLAIN_ACTIONS,
    ...(items.length === 0
      ? []
      : [{ label: 'Use an item', note: 'From the bag, which is not refilled.', options: items }]),
  ];
}

function othersOf(world: World, { kind }: Character): Member[] {
  return world.charts
    .playerParty()
    .roster.flatMap((id) => (id === kind ? [] : definition(world.content, 'member', id)));
}

function preyOptions<Value>(world: World, who: Character, toValue: (when: Condition) => Value): Option<Value>[] {
  const prey = [...othersOf(world, who).map(({ id }) => id), 'me', 'leader', ...ROLES];
  return prey.map((hunting) => ({
    label: capitalised(preyWords(hunting, world.content)),
    value: toValue({ hunting }),
  }));
}

export function targetOptions(world: World, who: Character, action: GambitAction): Option<Aim>[] {
  const picked = (target: 'ally' | 'foe'): Option<Aim>[] =>
    PICKS.map((pick) => ({ label: `The ${pick} ${target}`, value: { target, pick } }));
  const ally = (label: string, when: Condition): Option<Aim> => ({ label, value: { target: 'ally', when } });
  const byTarget: [GambitTarget, Option<Aim>[]][] = [
    [
      'foe',
      [{ label: 'A foe that is hunting', options: preyOptions(world, who, (when): Aim => ({ target: 'foe', when })) }],
    ],
    ['leaders-target', [{ label: "The leader's target", value: { target: 'leaders-target' } }]],
    ['foe', [{ label: 'Any foe', value: { target: 'foe' } }, ...picked('foe')]],
    [
      'ally',
      [
        { label: 'Any ally', value: { target: 'ally' } },
        ...othersOf(world, who).map(({ id, name }) => ally(name, { member: id })),
      ],
    ],
    ['self', [{ label: 'Myself', value: { target: 'self' } }]],
    ['leader', [{ label: 'The leader', value: { target: 'leader' } }]],
    [
      'ally',
      [{ label: 'An ally by role', options: ROLES.map((role) => ally(capitalised(withArticle(role)), { role })) }],
    ],
    ['ally', action === 'revive' ? [] : picked('ally')],
  ];
  return byTarget.flatMap(([target, options]) => (suits(world.content, action, target) ? options : []));
}

export function conditionOptions(world: World, who: Character, { target, do: action }: Gambit): Option<Condition>[] {
  const { content } = world;
  const one = (value: Condition): Option<Condition> => ({ label: capitalised(conditionWords(content, value)), value });
  const group = (label: string, values: Condition[]): Option<Condition> => ({ label, options: values.map(one) });
  const isFoe = isAboutFoes(target);
  const art = typeof action === 'object' && 'art' in action ? content.art[action.art] : undefined;
  const range = art && (isAimed(art) || art.shape === 'ally') ? art.range : Number.POSITIVE_INFINITY;
  const statuses = Object.values(content.status).filter(({ harmful }) => harmful || !isFoe);
  const distances = [
    ...[1, 3, 6].map((within) => ({ within })),
    ...[1, 3, 6].filter((cells) => cells < range).map((beyond) => ({ beyond })),
  ];
  const gauges = [
    { gauge: 100 },
    { gauge: 200 },
    { gauge: 300 },
    ...(action === 'revive' ? [] : [{ 'gauge-below': 100 }]),
    { 'gauge-below': 200 },
    { 'gauge-below': 300 },
  ];
  const ofTheLiving = [
    ...[0.75, 0.5, 0.25].map((share) => one({ 'health-below': share })),
    group('Other health', [
      ...[0.9, 0.6, 0.4, 0.3, 0.15].map((share) => ({ 'health-below': share })),
      ...[0.9, 0.75, 0.5].map((share) => ({ 'health-above': share })),
    ]),
    group(
      'With a status',
      statuses.map(({ id }) => ({ 'has-status': id })),
    ),
    group(
      'Without a status',
      statuses.map(({ id }) => ({ not: { 'has-status': id } })),
    ),
  ];
  const ofFoes = [
    { label: 'Hunting someone', options: preyOptions(world, who, (when) => when) },
    group('In some state', [
      ...(['threatening', 'guarded', 'winding-up', 'open-to-combo', 'boss'] as const).map((is) => ({ is })),
      { not: { is: 'guarded' } },
    ]),
    group(
      'Making some threat',
      Object.keys(content.threat).map((threat) => ({ threat })),
    ),
  ];
  return [
    ...(action === 'revive' ? [] : ofTheLiving),
    ...(isFoe ? ofFoes : [one({ 'foes-within': 1 })]),
    group(
      'Among foes',
      [2, 3, 4].map((count) => ({ 'foes-near': count })),
    ),
    ...(target === 'self' ? [] : [group('Near or far', distances)]),
    group(
      'On some ground',
      Object.keys(content.ground).map((id) => ({ 'on-ground': id })),
    ),
    group('By the gauge', gauges),
  ];
}

/** Tests that could not both hold, of which the newer stays. */
const RIVALS: (keyof Condition)[][] = [
  ['health-below', 'health-above'],
  ['within', 'beyond'],
  ['gauge', 'gauge-below'],
  ['has-status', 'not'],
];

export function withCondition(gambit: Gambit, added: Condition): Gambit {
  const replaced: string[] = RIVALS.filter((keys) => keys.some((key) => key in added)).flat();
  const kept = Object.entries(gambit.when ?? {}).filter(([key]) => !replaced.includes(key));
  return { ...gambit, when: { ...Object.fromEntries(kept), ...added } };
}
