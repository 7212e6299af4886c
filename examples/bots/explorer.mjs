// A bot that explores, fights what it meets, and goes down. Play it with:
//   septet sim --bot examples/bots/explorer.mjs --floors 0-1

const distance = (from, to) => Math.max(Math.abs(from.x - to.x), Math.abs(from.y - to.y));
const healthOf = ({ hp, maxHp }) => hp / maxHp;

// The module is loaded afresh for each run, so this is the memory of one.
const visited = new Set();

/** @param {import('septet').Observation} seen */
export default function decide(seen) {
  const { party, commands } = seen;
  const me = party.members.find(({ id }) => id === party.driven);
  // The first of these types that the game would accept now.
  const first = (...types) => types.flatMap((type) => commands.filter((each) => each.type === type)).slice(0, 1);

  if (me.hp <= 0) return first('switch.to');
  if (seen.threats.length > 0) return first('switch.called', 'talent', 'art');
  const foes = seen.bodies.filter(({ team, hp, kind }) => team === 'foe' && hp > 0 && kind !== 'dummy');
  const [foe] = foes.sort((one, other) => distance(me, one) - distance(me, other));
  if (foe !== undefined && party.inBattle) return fight(seen, me, foe, first);

  const chores = first('choose', 'upgrade', 'admit');
  if (chores.length > 0) return [...chores, ...first('equip.best')];
  if (me.drawn) return first('weapon');
  if (party.isWalking || party.members.some((member) => healthOf(member) < 0.8)) return [];
  return travel(seen, me, first);
}

function fight({ party, commands }, me, foe, first) {
  if (party.atHand === 'revive' && first('interact').length > 0) return first('interact');
  const patient = party.members.find((member) => member.hp > 0 && healthOf(member) < 0.4);
  const help = commands.find(({ who, ally }) => patient !== undefined && (who ?? ally) === patient.id);
  if (help !== undefined) return [help];
  const approach = distance(me, foe) > 1 ? [{ type: 'goto', goal: { x: foe.x, y: foe.y } }] : [];
  return [{ type: 'target', foe: foe.id }, ...(me.drawn ? [] : first('weapon')), ...first('art'), ...approach];
}

function travel({ floor, places, party }, me, first) {
  if (first('explore').length > 0) return first('explore');
  const down = first('stairs').filter(({ way }) => way === 'down');
  if (down.length > 0)
    return party.atHand === 'stairs' && visited.has(`stairs ${floor}`) ? first('interact') : goDown(floor, down);

  // The way down is shut, so some route has to be worked. Companions come to help by themselves.
  if (first('route.press').length > 0) return first('route.press');
  const route = places.find(({ type, x, y }) => type === 'route' && !visited.has(`${floor} ${x} ${y}`));
  if (route === undefined) return [];
  if (distance(me, route) <= 1) visited.add(`${floor} ${route.x} ${route.y}`);
  return [{ type: 'goto', goal: { x: route.x, y: route.y } }];
}

function goDown(floor, walk) {
  visited.add(`stairs ${floor}`);
  return walk;
}
