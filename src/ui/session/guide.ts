import type { Command } from '../../game/commands/commands.ts';
import { type Landmark, landmarksOf } from '../../game/story/landmarks.ts';
import { ACCEPTED, type Answer, refuse } from '../../world/answer.ts';
import { foeOf } from '../../world/bodies/stats.ts';
import type { GameEvent } from '../../world/events.ts';
import { type Cell, sameCell } from '../../world/grid/geometry.ts';
import { wayBeside } from '../../world/party/journeys.ts';
import { threatsInSight } from '../../world/party/knowledge.ts';
import type { Body } from '../../world/state.ts';
import { arrivalLine, exploredLine } from '../wording/explore-words.ts';
import type { MessageLog } from './message-log.ts';
import type { SeatControl } from './seat-view.ts';
import { isFightWon } from './situation.ts';

interface Traveller extends SeatControl {
  readonly log: MessageLog;
}

const GUIDED: Command['type'][] = ['explore', 'stairs', 'goto'];

/**
 * Journeys as a person wants them. Exploring calls once at each sight, and no journey stops twice for an idle foe.
 * What has been pointed out is the player's knowledge and not the game's, so none of this is saved.
 */
export class Guide {
  private readonly session: Traveller;
  private readonly visited = new Set<string>();
  /** The maps on which all has been seen. Only then does exploring lead to a boss. */
  private readonly explored = new Set<string>();
  private readonly knownFoes = new Set<string>();
  /** The journey that the player asked for, for as long as it goes on. */
  private wish: Command | null = null;
  /** The cell beside a sight that exploring has turned aside for. */
  private goal: Cell | undefined;
  private isBetweenLegs = false;
  private lookedAt = Number.NaN;

  constructor(session: Traveller) {
    this.session = session;
  }

  get isExploring(): boolean {
    return this.wish?.type === 'explore';
  }

  /** Carries out a command of the player's own. */
  follow(command: Command): Answer {
    const { session } = this;
    const isGuided = GUIDED.includes(command.type) && !session.isScripted && session.body.hp > 0;
    // The end of the last journey must not be taken for a leg of this one.
    this.wish = null;
    if (!isGuided) return session.perform(command);
    this.noteFoes();

    // At turn pace the wait for weapons to be put away would cost a dozen keys.
    if (command.type === 'explore' && !session.isVisitor && isFightWon(session)) session.perform({ type: 'weapon' });
    return this.setOut(command);
  }

  /** Says whether the event is only the end of a leg, of which the player need not hear. */
  hear(event: GameEvent): boolean {
    const { party, body, seat } = this.session;
    if (event.type === 'floor.entered') this.wish = null;
    if (this.wish === null) return false;
    // A shrine that is merely walked over stays shut.
    if (event.type === 'shrine.opened') return seat.journey?.type !== 'goto' || !sameCell(seat.journey.goal, body);
    if (event.type !== 'journey.ended') return false;
    const isCalm = !party.inBattle && body.hp > 0 && this.alarming.length === 0;
    const goesOn = {
      danger: isCalm,
      arrived: this.goal !== undefined && sameCell(this.goal, body),
      explored: true,
      blocked: false,
    }[event.why];
    if (!goesOn) this.wish = null;
    this.isBetweenLegs = goesOn;
    return goesOn;
  }

  update(): void {
    const { session, wish } = this;
    if (wish === null) return;
    if (session.seat.journey === null && !this.isBetweenLegs) this.wish = null;
    else if (session.seat.journey === null || this.hasLeftFoes || this.hasNewLandmark()) this.setOut(wish);
  }

  /** The foes worth stopping for: the new ones, those that have noticed something, bosses and the dreadful. */
  private get alarming(): Body[] {
    const { game, body } = this.session;
    return threatsInSight(game.world, body).filter(
      (foe) =>
        !this.knownFoes.has(this.keyOf(foe.id)) ||
        game.party.active.includes(foe.target ?? '') ||
        foeOf(game.world.content, foe)?.boss ||
        foeOf(game.world.content, foe)?.dreadful,
    );
  }

  /** A journey stops at more foes than it set out with, so one that has left some behind has to set out afresh. */
  private get hasLeftFoes(): boolean {
    const { game, body, seat } = this.session;
    const counted = seat.journey?.foesInSight ?? 0;
    return counted > 0 && threatsInSight(game.world, body).length < counted;
  }

  private keyOf(id: string): string {
    return `${this.session.game.world.level.id}/${id}`;
  }

  private noteFoes(): void {
    const { game, body } = this.session;
    for (const { id } of threatsInSight(game.world, body)) this.knownFoes.add(this.keyOf(id));
  }

  private hasNewLandmark(): boolean {
    const { movedAt } = this.session.body;
    if (!this.isExploring || this.goal !== undefined || movedAt === this.lookedAt) return false;
    this.lookedAt = movedAt;
    return this.nextLandmark() !== undefined;
  }

  private nextLandmark(): { landmark: Landmark; way: Cell[] } | undefined {
    const { game, body, isVisitor } = this.session;
    return landmarksOf(game)
      .filter(({ id, type, isOpen }) => isOpen && !this.visited.has(this.keyOf(id)) && (!isVisitor || type === 'route'))
      .filter(({ type }) => type !== 'boss' || this.explored.has(game.world.level.id))
      .flatMap((landmark) => {
        const way = wayBeside(game.world, body, landmark.at);
        return way === undefined ? [] : { landmark, way };
      })
      .sort((first, second) => first.way.length - second.way.length)[0];
  }

  private setOut(wish: Command): Answer {
    const { session } = this;
    const next = wish.type === 'explore' && !session.party.inBattle ? this.nextLandmark() : undefined;
    [this.wish, this.goal, this.isBetweenLegs] = [null, next?.way.at(-1), false];
    if (next !== undefined && this.goal === undefined) return this.arrive(next.landmark);
    const answer = session.perform(this.goal === undefined ? wish : { type: 'goto', goal: this.goal });
    if (answer.ok) this.wish = wish;
    return !answer.ok && answer.reason === 'explored' ? this.finish() : answer;
  }

  private arrive(landmark: Landmark): Answer {
    const { session } = this;
    this.visited.add(this.keyOf(landmark.id));
    session.perform({ type: 'stop' });
    session.log.mention(arrivalLine(landmark, session.keys));
    return ACCEPTED;
  }

  /** Says what is left, and makes ready to go round it again. */
  private finish(): Answer {
    const { session } = this;
    this.explored.add(session.game.world.level.id);
    const left = landmarksOf(session.game).filter(({ type }) => type !== 'trader');
    for (const { id } of left) this.visited.delete(this.keyOf(id));
    const text = exploredLine(session, left, this.nextLandmark() !== undefined);
    session.log.mention(text);
    session.decline(text);
    return refuse('explored', text);
  }
}
