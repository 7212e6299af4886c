import { ACCEPTED } from '../../world/answer.ts';
import { takeUpgrade } from '../../world/builds/upgrades.ts';
import { gambitList } from '../../world/content/gambits.ts';
import { cellOf, DIRECTIONS } from '../../world/grid/geometry.ts';
import { workDoor } from '../../world/ground/doors.ts';
import { equip, GEAR_SLOTS, handOutBest, wear } from '../../world/items/gear.ts';
import { takeCharm } from '../../world/items/shrines.ts';
import { trade } from '../../world/items/trade.ts';
import { MODES } from '../../world/state.ts';
import { throwAt } from '../../world/stealth/throwing.ts';
import { switchToCalled } from '../battle/called-for.ts';
import { beginChain, cancelChain, castChainArt, pickInChain } from '../battle/chain.ts';
import { cycleTarget, toggleWeapon, useArt, useItem, useTalent } from '../battle/fighting.ts';
import { cell, flag, name, number, oneOf, text, whole } from '../checks.ts';
import { escortNamed } from '../companions/escorts.ts';
import { call, order } from '../companions/orders.ts';
import { takeEscort } from '../companions/taking-escorts.ts';
import { changeParty } from '../party/changes.ts';
import { closeCursor, confirmCursor, moveCursor, openCursor } from '../party/cursor.ts';
import { carryArt, changeOutfit, useHerb } from '../party/equipment.ts';
import { setGambits, showGambits, usePreset } from '../party/gambits.ts';
import { swap } from '../party/roster.ts';
import { setLeader, switchBy, switchTo, undoSwitch } from '../party/switching.ts';
import { cancelRoute, pressRoute, releaseRoute } from '../routes/working.ts';
import { interact } from '../seats/interacting.ts';
import { endJourney, setOut, travelToStairs } from '../seats/journeys.ts';
import { step, toggleSneak } from '../seats/stepping.ts';
import { leaveSeat, plainSaying } from '../seats/visitors.ts';
import { choose } from '../story/choices.ts';
import { setMode } from '../tactics/modes.ts';
import { fill, invite, joinBand } from '../wanderers/joining.ts';
import { dismiss, leave } from '../wanderers/parting.ts';
import type { Trait } from './entry.ts';
import { accepted, command } from './entry.ts';
import { stepPuppet } from './puppets.ts';

const direction = oneOf(...DIRECTIONS);
const by = oneOf(1, -1);
const daring = { heedless: flag.optional(), crossesHazards: flag.optional() };
const WALKS: Trait[] = ['visitors', 'bodily', 'moves'];
const FIGHTS: Trait[] = ['visitors', 'bodily', 'fights'];

/** What a player does with the body that they drive. */
const BODY_COMMANDS = {
  step: command(WALKS, { direction }, (game, seat, { direction }) =>
    stepPuppet(game, seat, direction) ? ACCEPTED : step(game, seat, direction),
  ),
  run: command(WALKS, { direction }, (game, seat, { direction }) => setOut(game, seat, { type: 'run', direction })),
  goto: command(WALKS, { goal: cell, ...daring }, (game, seat, { goal, heedless = false, crossesHazards = heedless }) =>
    setOut(game, seat, { type: 'goto', goal: cellOf(goal), heedless, crossesHazards }),
  ),
  explore: command(WALKS, {}, (game, seat) => setOut(game, seat, { type: 'explore' })),
  stairs: command(
    WALKS,
    { way: oneOf('up', 'down'), crossesHazards: flag.optional() },
    (game, seat, { way, crossesHazards }) => travelToStairs(game, seat, way, crossesHazards),
  ),
  stop: command(['visitors'], {}, (game, seat) => accepted(endJourney(game, seat, 'arrived'))),
  sneak: command(['visitors', 'bodily'], {}, toggleSneak),
  interact: command(['visitors', 'bodily'], {}, interact),
  'route.press': command([...FIGHTS, 'moves'], {}, (game, seat) => pressRoute(game, game.drivenBy(seat))),
  'route.release': command(['visitors'], {}, (game, seat) => releaseRoute(game, game.drivenBy(seat))),
  'route.cancel': command(['visitors'], {}, (game, seat) => cancelRoute(game, game.drivenBy(seat))),
  target: command(['visitors'], { foe: name.optional() }, (game, seat, { foe }) => cycleTarget(game, seat, foe)),
  weapon: command(FIGHTS, {}, toggleWeapon),
  art: command(FIGHTS, { slot: number, ally: name.optional(), at: cell.optional() }, (game, seat, { slot, ally, at }) =>
    useArt(game, seat, slot, ally, at),
  ),
  use: command(FIGHTS, { item: name, who: name.optional(), at: cell.optional() }, (game, seat, { item, who, at }) =>
    useItem(game, seat, item, who, at),
  ),
  talent: command(FIGHTS, { who: name.optional(), at: cell.optional() }, (game, seat, { who, at }) =>
    useTalent(game, seat, who, at),
  ),
  door: command(['visitors', 'bodily'], {}, (game, seat) => workDoor(game.world, game.drivenBy(seat))),
  herb: command(
    ['visitors', 'bodily'],
    { item: name.optional(), member: name.optional() },
    (game, seat, { item, member }) => useHerb(game, seat, item, member),
  ),
  throw: command(FIGHTS, { at: cell, item: name.optional() }, (game, seat, { at, item }) =>
    throwAt(game.world, game.drivenBy(seat), at, item),
  ),
  'chain.begin': command(['bodily', 'fights'], {}, beginChain),
  'chain.pick': command(['visitors'], { member: name }, (game, seat, { member }) => pickInChain(game, seat, member)),
  'chain.cast': command(['visitors'], { slot: number, member: name.optional() }, (game, seat, { slot, member }) =>
    castChainArt(game, seat, slot, member),
  ),
  'chain.end': command([], {}, (game, seat) => cancelChain(game, game.partyOf(seat))),
  say: command(['visitors'], { text }, (game, seat, { text }) =>
    accepted(
      game.world.emit({
        type: 'line.said',
        who: game.drivenBy(seat).id,
        text: plainSaying(text),
        scripted: false,
        seat: seat.id,
      }),
    ),
  ),
  'seat.leave': command(['visitors'], {}, leaveSeat),
};

/** Who leads, who is fielded, and what the others are told. */
const PARTY_COMMANDS = {
  'switch.by': command(['visitors', 'switches'], { by, undoable: flag.optional() }, (game, seat, { by, undoable }) =>
    switchBy(game, seat, by, undoable),
  ),
  'switch.to': command(['visitors', 'switches'], { member: name }, (game, seat, { member }) =>
    escortNamed(game, member) === undefined ? switchTo(game, seat, member) : takeEscort(game, seat, member),
  ),
  'switch.called': command(['visitors', 'switches'], {}, switchToCalled),
  'switch.undo': command(['visitors', 'switches'], {}, undoSwitch),
  leader: command(['switches'], { member: name }, (game, seat, { member }) => setLeader(game, seat, member)),
  'cursor.open': command(['visitors', 'switches'], {}, openCursor),
  'cursor.move': command(['visitors'], { by }, (game, seat, { by }) => moveCursor(game, seat, by)),
  'cursor.confirm': command(['visitors'], { slot: number.optional() }, (game, seat, { slot }) =>
    confirmCursor(game, seat, slot),
  ),
  'cursor.close': command(['visitors'], {}, closeCursor),
  swap: command(['switches'], { slot: number, member: name }, (game, seat, { slot, member }) =>
    swap(game, seat, slot, member),
  ),
  bench: command([], { slot: number }, (game, seat, { slot }) =>
    changeParty(game, game.partyOf(seat), { type: 'slot.clear', slot }),
  ),
  admit: command([], { replacing: name.nullable() }, (game, seat, { replacing }) =>
    changeParty(game, game.partyOf(seat), { type: 'newcomer.admit', replacing }),
  ),
  order: command(
    [],
    { who: name, mode: oneOf('follow', 'hold', 'move'), target: cell.optional(), ...daring },
    (game, seat, { who, mode, target, ...daring }) => order(game, game.partyOf(seat), who, mode, target, daring),
  ),
  choose: command(['bodily'], { index: whole }, (game, _seat, { index }) => choose(game, index)),
  call: command(['bodily', 'moves'], {}, call),
  mode: command([], { mode: oneOf(...MODES) }, (game, seat, { mode }) => setMode(game, seat, mode)),
  invite: command([], { name: name.optional() }, (game, seat, { name }) => invite(game, seat, name)),
  fill: command([], { size: number.optional() }, (game, seat, { size }) => fill(game, seat, size)),
  'band.join': command([], { name: name.optional() }, (game, seat, { name }) => joinBand(game, seat, name)),
  dismiss: command([], { name }, (game, seat, { name }) => dismiss(game, seat, name)),
  leave: command([], {}, leave),
  'gambits.show': command(['visitors'], { member: name }, (game, seat, { member }) => showGambits(game, seat, member)),
  'gambits.set': command(
    ['visitors'],
    { member: name, gambits: gambitList.nullable() },
    (game, seat, { member, gambits }) => setGambits(game, seat, member, gambits),
  ),
  'gambits.use': command(['visitors'], { member: name, preset: name }, (game, seat, { member, preset }) =>
    usePreset(game, seat, member, preset),
  ),
};

/** Arts, gear and trade, between fights. A visitor may change only their own member's. */
const OUTFIT_COMMANDS = {
  carry: command(['visitors'], { member: name, slot: number, art: name }, (game, seat, { member, slot, art }) =>
    changeOutfit(game, seat, member, () => carryArt(game, member, slot, art)),
  ),
  equip: command(['visitors'], { member: name, item: name }, (game, seat, { member, item }) =>
    changeOutfit(game, seat, member, () => equip(game.world, member, item)),
  ),
  unequip: command(['visitors'], { member: name, slot: oneOf(...GEAR_SLOTS) }, (game, seat, { member, slot }) =>
    changeOutfit(game, seat, member, () => accepted(wear(game.world, member, slot, null))),
  ),
  'equip.best': command([], {}, (game, seat) =>
    changeOutfit(game, seat, null, () => accepted(handOutBest(game.world, game.partyOf(seat).active))),
  ),
  upgrade: command(['visitors'], { member: name, upgrade: name }, (game, seat, { member, upgrade }) =>
    changeOutfit(game, seat, member, () => takeUpgrade(game.world, member, upgrade)),
  ),
  'charm.take': command([], { item: name, member: name }, (game, seat, { item, member }) =>
    changeOutfit(game, seat, member, () => takeCharm(game.world, game.drivenBy(seat), item, member)),
  ),
  buy: command([], { item: name }, (game, seat, { item }) =>
    changeOutfit(game, seat, null, () => trade(game.world, game.drivenBy(seat), 'buy', item)),
  ),
  sell: command([], { item: name }, (game, seat, { item }) =>
    changeOutfit(game, seat, null, () => trade(game.world, game.drivenBy(seat), 'sell', item)),
  ),
};

export const PLAYER_COMMANDS = { ...BODY_COMMANDS, ...PARTY_COMMANDS, ...OUTFIT_COMMANDS };
