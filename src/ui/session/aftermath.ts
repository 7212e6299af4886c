import type { Solution } from '../../console/solution.ts';
import { openChoice } from '../../game/story/choices.ts';
import { type RunRecord, recordOf } from '../../game/story/run-record.ts';
import type { Answer } from '../../world/answer.ts';
import type { GameEvent } from '../../world/events.ts';
import { threatsInSight } from '../../world/party/knowledge.ts';
import { NEVER, ticks } from '../../world/time.ts';
import { summaryText } from '../wording/run-words.ts';
import type { Guide } from './guide.ts';
import type { Screens, SeatControl } from './seat-view.ts';
import type { Storage } from './storage.ts';

interface Player extends SeatControl {
  readonly shell: Screens;
  readonly guide: Guide;
  readonly banners: { readonly value: unknown };
  readonly solution: Solution | undefined;
  /** Where the run is kept. For a visitor that is the host's. */
  readonly runStorage: Storage;
  autosave(): Answer;
}

const SAVED_AFTER: GameEvent['type'][] = ['savePoint.reached', 'floor.entered', 'run.ended'];
/** A floor takes long, so the end of a fight saves too, once this much has been played since the last save. */
const MOST_UNSAVED = ticks(180);

/**
 * What events call for: a save, a screen, a pause or the run's summary. An event is heard in the middle of a command
 * or a tick, when none of those can be done, so each is noted and waits for `settle`.
 */
export class Aftermath {
  /** The last line of the script that ended the run, for the summary to end on. */
  lastWords = '';
  private spokenAt = NEVER;
  /** Where the summary of the finished run was written, or why it was not. */
  summaryNote = '';

  private readonly session: Player;
  private wantsSave = false;
  private savedAt = 0;
  private wantsRoom = false;
  private wantsToAsk = false;
  /** Its banner is not to be covered by the choice of its relics. */
  private hasBossFallen = false;
  private wantsToOpen: 'open.shrine' | 'open.trade' | null = null;
  private wantsToListen = false;
  private hadFoesInSight = false;

  constructor(session: Player) {
    this.session = session;
  }

  get record(): RunRecord {
    return recordOf(this.session.game, this.session.runStorage.marks?.());
  }

  hear(event: GameEvent): void {
    const { game, isScripted, isVisitor } = this.session;
    const isStory = event.type === 'line.said' && event.scripted;
    if (isStory) [this.lastWords, this.spokenAt] = [event.text, event.tick];
    if (event.type === 'run.ended' && event.tick !== this.spokenAt) this.lastWords = '';
    if (isScripted || isVisitor) return;
    if (isStory) this.wantsToListen = true;
    if (event.type === 'shrine.opened') this.wantsToOpen = 'open.shrine';
    if (event.type === 'stall.opened') this.wantsToOpen = 'open.trade';
    if (event.type === 'choice.opened') this.wantsToAsk = true;
    if (event.type === 'foe.defeated' && game.world.content.foe[event.kind]?.boss) this.hasBossFallen = true;
    if (event.type === 'party.full') this.wantsRoom = true;
    // What has a price is saved at once, so that killing the game takes nothing back.
    const isPaid = game.world.isAtRisk && ['party.wiped', 'party.rested', 'choice.made'].includes(event.type);
    const isOverdue =
      event.type === 'battle.ended' && !game.party.isWiping && event.tick - this.savedAt >= MOST_UNSAVED;
    if (SAVED_AFTER.includes(event.type) || isPaid || isOverdue) this.wantsSave = true;
  }

  settle(): void {
    const { session } = this;
    const { game, guide, shell } = session;
    if (this.wantsSave) {
      session.autosave();
      this.savedAt = game.world.state.tick;
    }
    if (this.wantsToListen && guide.isExploring) guide.follow({ type: 'stop' });
    this.wantsSave = false;
    this.wantsToListen = false;
    guide.update();
    if (game.world.state.outcome === null) this.lastWords = '';
    else if (shell.screen !== 'summary') this.endRun();
    this.openScreens();
    this.pauseOnSight();
  }

  carryOn(old: Aftermath): void {
    this.lastWords = old.lastWords;
    this.hadFoesInSight = old.hadFoesInSight;
  }

  private endRun(): void {
    const { game, shell, isScripted, isVisitor } = this.session;
    if (!isScripted && !isVisitor)
      this.summaryNote = (game.world.state.trial === null ? this.keepRun() : this.keepTrial()) ?? '';
    shell.go({ type: 'run.ended' });
  }

  private keepRun(): string | undefined {
    const { game, runStorage } = this.session;
    const { record } = this;
    const kept = runStorage.keepRun?.(record, summaryText(game, record));
    return kept && (kept.ok ? `Written to ${kept.file}` : kept.message);
  }

  private keepTrial(): string | undefined {
    const { game, runStorage, solution } = this.session;
    const { trial, outcome, now } = game.world.state;
    const kept =
      trial && outcome === 'won' && solution === undefined ? runStorage.keepTrialWin?.(trial.id, now) : undefined;
    return kept?.ok === false ? kept.message : undefined;
  }

  /** A shrine or a stall opens now or never. Who makes room is asked whenever the map is next up, and a choice once it is quiet. */
  private openScreens(): void {
    const { session } = this;
    const { party, shell } = session;
    if (this.wantsToOpen !== null && shell.screen === 'map') {
      session.perform({ type: 'stop' });
      shell.go({ type: this.wantsToOpen });
    }
    this.wantsToOpen = null;
    if (this.wantsRoom && shell.screen === 'map') {
      this.wantsRoom = false;
      if (party.chart.context.newcomer !== null) shell.go({ type: 'open.makeRoom' });
    }
    const isCheering = session.banners.value !== 'none' && this.hasBossFallen;
    if (this.wantsToAsk && shell.screen === 'map' && !party.inBattle && !party.isWiping && !isCheering) {
      this.wantsToAsk = false;
      this.hasBossFallen = false;
      if (openChoice(session.game) !== undefined) shell.go({ type: 'open.choice' });
    }
  }

  private pauseOnSight(): void {
    const { game, shell, settings, preferences, isScripted, isVisitor, pace } = this.session;
    const isWanted = settings.hud.pauseOnSight || preferences.pauseOnSight;
    if (!isWanted || isScripted || isVisitor || pace !== 'real') return;
    const hasFoes = threatsInSight(game.world, this.session.body).length > 0;
    if (hasFoes && !this.hadFoesInSight && !shell.isPaused) shell.go({ type: 'pause' });
    this.hadFoesInSight = hasFoes;
  }
}
