import type { Bindings, Hint } from '../input/bindings.ts';
import type { Action } from '../input/presets.ts';

export interface HelpPage {
  title: string;
  /** Two columns of a key or a sign, and what it is. */
  columns: Hint[][];
  advice: string[];
}

const kept = <Each>(...all: (Each | false)[]): Each[] => all.filter((each): each is Each => each !== false);

/** The help screen, with the keys as they are bound. A visitor is not told of what only the host can do. */
export function helpPages(bindings: Bindings, isHost: boolean, hasMouse: boolean): HelpPage[] {
  const keys = (...actions: Action[]): string => actions.map(bindings.keyOf).join(' ');
  const use = keys('interact');
  const otherWalks = [1, 2].flatMap((rank) => {
    const four = (['north', 'west', 'south', 'east'] as const)
      .flatMap((way) => bindings.keysOf(way)[rank] ?? [])
      .join('');
    return { upleftdownright: 'arrows', wasd: 'WASD', khjl: 'HJKL' }[four] ?? [];
  });
  return [
    {
      title: 'Keys',
      columns: [
        kept<Hint>(
          [bindings.walking, ['step', ...otherWalks].join('; or ')],
          [keys('northwest', 'northeast', 'southwest', 'southeast'), 'step diagonally'],
          [keys('run'), 'run, in a direction'],
          [keys('explore'), 'explore'],
          [keys('stairs-up', 'stairs-down'), 'travel to the stairs'],
          [use, isHost ? 'talk, use, hide, revive' : 'use, hide, revive'],
          [keys('switch-previous', 'switch-next'), 'tap: switch; hold: cursor'],
          [keys('cursor'), 'the cursor, with no holding'],
          [keys('party', 'items', 'choices'), 'party, items, upgrades'],
          isHost && [keys('orders'), 'orders, mode, wanderers'],
          [keys('atlas', 'look'), 'map and quests, look'],
          [keys('back'), 'menu and settings'],
        ),
        kept<Hint>(
          [bindings.artRange, 'arts'],
          [keys('talent', 'switch-called'), 'talent; whoever is called for'],
          [keys('herb', 'door'), 'herb; shut or bar a door'],
          [keys('throw', 'aim'), 'throw; aim an art'],
          [keys('target'), 'next target'],
          [keys('weapon'), 'draw or sheathe'],
          isHost && [keys('chain'), 'chain attack'],
          isHost && [keys('call'), 'fall back; again, wait here'],
          [keys('sneak'), 'sneak'],
          isHost && [keys('pause'), 'pause; at turn pace, wait'],
          [keys('console'), isHost ? 'console' : 'console; .say chats'],
          [keys('inspect'), 'see the charts run'],
        ),
      ],
      advice: kept(
        'The bottom line always shows the keys that matter now.',
        hasMouse && 'Click a cell to walk there, a foe to target it, or a row to switch.',
      ),
    },
    {
      title: 'Fights',
      columns: [
        [
          ['›r‹ ◇', 'your target, and its back'],
          ['××', 'a heavy attack: get out'],
          ['& m5', 'a boss; a threat, 5 s left'],
        ],
        [
          ['(B)', 'a member who is hunted'],
          ['B†', 'a member who is down'],
          ['side!', 'an art is stronger from here'],
        ],
      ],
      advice: kept(
        `Walk into a foe to fight it. The others fight by their gambits, which G on the party screen rewrites.`,
        `Only a talent (★), an item or the ground ends a threat. ${keys('switch-called')} takes whoever can, and ${keys('talent')} twice does it. ${keys('throw')} throws a bolt at a thing.`,
        'Break a foe, then topple it, then daze or launch it. Nobody has all three.',
        `One bar of the gauge revives the member beside you, with ${use}. If you fall, switch.`,
        isHost
          ? `Three bars start a chain attack, with ${keys('chain')}. Each art that follows on from the last earns another.`
          : 'When the host starts a chain attack, you cast for your own member.',
        'After a fight the fallen stand and everyone heals.',
      ),
    },
    {
      title: 'Getting about',
      columns: [
        [
          ['◈ < >', 'save point, stairs'],
          ['/ ] ○ !', 'weapon, armour, charm, herb'],
          ['B!', 'someone who may join'],
          ['Ω $', 'a shrine of charms; a trader'],
          ['¤ ╫╫', 'work for several; a gate'],
          ['¦', 'foes keep within this line'],
        ],
        [
          ['r? r!', 'it suspects; it knows'],
          ['∏ __', 'a locker; a crawlspace'],
          [': "', 'watched ground; tall grass'],
          ['^^ ≈', 'a hazard; deep water'],
          ['▲▲ ▒░', 'fire; smoke or steam'],
          ['G+', 'a wanderer'],
        ],
      ],
      advice: kept(
        `At a ¤, press ${use}. Companions come to help, and the prompt says what to do.`,
        `${keys('sneak')} sneaks: slow, silent and dark. Keep off the watched ground, ${keys('throw')} throws a bolt to draw foes away, and ${use} hides in a locker. Getting past a squad unseen earns its experience.`,
        isHost && `Wanderers roam most floors. Talk to one with ${use} to invite them as a guest.`,
        `${keys('explore')} explores, calls at everything worth doing, and then says what is left.`,
        `${keys('look')} looks at anything, and says what it is.`,
      ),
    },
    {
      title: 'A run',
      columns: [
        [
          ['//', "a member's wounds"],
          ['◈', 'a save point gives one rest'],
        ],
        [
          ['??', 'something worth a look'],
          ['> >', 'two ways down'],
        ],
      ],
      advice: [
        'On an expedition a wipe uses a wake, and with none left ends the run. Each boss gives one back.',
        `Whoever falls is wounded until you rest, with ${use} at a save point. Meanwhile, field the reserve.`,
        'Time, fights, noise and fire raise the alarm, and the top line says what it brings next. You need not clear a floor.',
        `${keys('atlas')} says what lies down each of the two ways. Take one, and the other falls in.`,
        `${keys('choices')} opens the upgrades that wait. Upgrades, charms and relics are pieces of builds, and the build with the most pieces gives the party its powers.`,
      ],
    },
  ];
}
