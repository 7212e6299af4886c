import type { Reason } from './answer.ts';
import type { ThreatAnswer } from './content/threats.ts';
import type { Cell, Direction } from './grid/geometry.ts';
import type { RouteIdentity } from './routes/attempt.ts';
import type { Mode } from './state.ts';

export type Bark = 'opening' | 'allyDown' | 'reviving' | 'hurt' | 'shutOut' | 'lost' | 'victory' | 'idle';

/** How a foe's level suits a party. */
export type Fit = 'easy' | 'even' | 'hard';

export type CompanionEvent =
  | { type: 'companion.created' | 'companion.removed' | 'companion.bound' | 'companion.recovery'; id: string }
  | { type: 'companion.changed'; id: string; op: string; result: object }
  | { type: 'companion.refused'; id: string; by: string; reason: string }
  | { type: 'companion.ordered'; id: string; mode: string; target: Cell | null };

/** A switch names its `seat` only if that is a visitor's. */
type PartyEvent =
  | { type: 'party.changed'; active: string[]; reserve: string[] }
  | { type: 'party.joined' | 'party.left' | 'party.full'; member: string }
  | { type: 'party.dropped'; strangers: string[] }
  | { type: 'party.switched'; seat?: number; from: string; to: string; before: string[] }
  | { type: 'party.switchUndone'; seat?: number }
  | { type: 'party.switchRefused'; seat?: number; reason: Reason }
  | { type: 'seat.joined' | 'seat.left'; seat: number; name: string; member: string }
  | { type: 'party.modeSet'; mode: Mode }
  | { type: 'party.retreated' | 'party.idled'; member: string }
  | {
      type: 'party.roamed';
      member: string;
      to: Cell;
      compass: Direction | null;
      noun: string;
      why: 'emptied' | 'driven-off';
      foe: string;
      fit: Fit;
    }
  | { type: 'band.joined'; leader: string; promoted: boolean }
  | { type: 'party.called'; call: 'fall-back' | 'wait' }
  | { type: 'party.wiped'; phase: 'defeated' | 'respawned'; respawn: Cell & { name: string } }
  | { type: 'cursor.moved'; seat: number; member: string };

type BattleEvent =
  | { type: 'battle.began' | 'battle.ended' | 'chain.began' }
  | { type: 'chain.ended'; damage: number }
  | { type: 'body.swung'; body: string; target: string; from: Cell; to: Cell }
  | {
      type: 'body.hurt';
      body: string;
      by: string | null;
      art: string | null;
      amount: number;
      critical: boolean;
      favoured: boolean;
      at: Cell;
    }
  | { type: 'body.healed'; body: string; by: string; art: string | null; amount: number }
  | { type: 'body.downed'; body: string; by: string | null }
  | { type: 'body.revived'; body: string; by: string | null }
  | {
      type: 'foe.defeated';
      body: string;
      kind: string;
      at: Cell;
      level: number;
      by: string | null;
      xp: number;
      byBand: boolean;
      byParty: boolean;
    }
  | { type: 'foe.noticed'; body: string; target: string }
  | { type: 'foe.shouted'; body: string; text: string | null; at: Cell }
  | { type: 'cover.tested'; body: string; exposure: 'covered' | 'flanked' }
  | { type: 'foe.turned'; body: string; target: string; taunted: boolean }
  | { type: 'art.begun'; body: string; art: string; target: string | null; telegraphed: boolean }
  | { type: 'art.landed'; body: string; art: string; from: Cell; cells: Cell[] }
  | { type: 'art.interrupted'; body: string; art: string }
  | { type: 'status.applied'; body: string; status: string; by: string | null }
  | { type: 'threat.began' | 'threat.landed'; body: string; threat: string; victim: string | null }
  | { type: 'threat.answered'; body: string; threat: string; by: string | null; answer: ThreatAnswer }
  | { type: 'part.broke' | 'part.grew'; body: string; kind: string; whole: string; at: Cell }
  | { type: 'talent.charged'; member: string }
  | { type: 'chain.linked'; member: string; art: string; multiplier: number }
  | { type: 'gauge.filled'; bars: number }
  | { type: 'member.levelled'; member: string; level: number; learned: string[] }
  | { type: 'member.barked'; member: string; bark: Bark; about: string | null; next?: string };

type GroundEvent =
  | { type: 'ground.laid'; ground: string; cells: Cell[]; by: string | null }
  | { type: 'ground.reacted'; ground: string; with: string; cells: Cell[]; by: string | null }
  | { type: 'thing.broke'; scenery: string; at: Cell; cells: Cell[] }
  | { type: 'glass.shattered' | 'door.shut' | 'door.barred'; at: Cell }
  /** By an effect, and not by a step. */
  | { type: 'body.moved'; body: string; by: string | null; from: Cell; to: Cell }
  | { type: 'body.slammed' | 'body.drowned' | 'body.vanished'; body: string; kind: string; at: Cell }
  | { type: 'body.summoned'; body: string; by: string };

type StealthEvent =
  | { type: 'noise.heard'; name: string; loudness: number; at: Cell; by: string | null }
  | { type: 'item.thrown'; item: string | null; body: string; from: Cell; to: Cell }
  | { type: 'body.hid'; body: string; seen: boolean }
  | { type: 'body.found'; body: string; by: string }
  | { type: 'locker.tried'; by: string; at: Cell; held: boolean }
  | { type: 'squad.passed'; bodies: string[]; xp: number };

type VentEvent =
  | { type: 'vent.sounded'; body: string; sound: 'crawl' | 'rattle' | 'drip'; at: Cell }
  | { type: 'vent.used'; body: string; way: 'in' | 'out'; at: Cell }
  | { type: 'foe.displayed'; body: string; what: Display; at: Cell };

export type Display = 'sprang' | 'recoiled' | 'hissed' | 'charged' | 'looked-up';

type RouteEvent = RouteIdentity &
  (
    | { type: 'route.entered' | 'route.left' | 'route.cancelled'; participant: string }
    | { type: 'route.quorum' }
    | { type: 'route.completed'; label: string; participants: string[] }
  );

export type JourneyEnd = 'arrived' | 'danger' | 'blocked' | 'explored';

type RunEvent =
  | { type: 'member.wounded'; member: string; wounds: number }
  | { type: 'party.rested' | 'choice.opened' | 'doors.shut' }
  | { type: 'wake.regained'; wakes: number }
  | { type: 'alarm.rose'; step: number }
  | { type: 'foes.feuded'; body: string; with: string }
  | { type: 'choice.made'; text: string }
  | { type: 'item.left'; item: string }
  | { type: 'upgrade.taken'; member: string; upgrade: string }
  | { type: 'build.changed'; build: string; tiers: number };

type StoryEvent =
  | { type: 'floor.entered'; level: string; depth: number; name: string }
  | { type: 'door.opened' | 'gate.opened'; at: Cell }
  | { type: 'savePoint.reached'; at: Cell }
  | { type: 'item.found'; item: string; count: number }
  | { type: 'item.used' | 'item.equipped'; item: string; member: string }
  /** A line has a `seat` only if a player typed it. */
  | { type: 'line.said'; who: string | null; text: string; scripted: boolean; seat?: number }
  | { type: 'quest.begun' | 'quest.done'; quest: string }
  | { type: 'shrine.opened' | 'stall.opened' }
  | { type: 'charm.taken'; item: string; member: string }
  | { type: 'charm.worked'; item: string; member: string; rare: boolean }
  | { type: 'bolts.paid'; bolts: number }
  | { type: 'member.recruited'; member: string }
  | { type: 'journey.ended'; seat: number; why: JourneyEnd }
  | { type: 'member.fidgeted'; member: string; with: string | null }
  | { type: 'tree.asserted'; body: string; tree: string; message: string }
  | { type: 'run.ended'; outcome: 'won' | 'lost' };

/** What the rules report, in the past tense. The screen makes its log, numbers and banners from these. */
export type Happening =
  | PartyEvent
  | BattleEvent
  | GroundEvent
  | RouteEvent
  | RunEvent
  | StealthEvent
  | StoryEvent
  | VentEvent
  | CompanionEvent;

export type GameEvent = Happening & { tick: number };
