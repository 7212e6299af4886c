import { MOST_VISITORS, visitorName } from '../../game/seats/visitors.ts';
import { type Answer, refuse } from '../../world/answer.ts';
import type { Session } from './session.ts';
import type { Company, Visitor } from './shell.ts';
import { Shell, type ShellOptions } from './shell.ts';
import { NO_STORAGE } from './storage.ts';

/** Everyone at one game: the host's shell, and one for each visitor. Visitors stay from one run to the next. */
export class SharedGame implements Company {
  readonly host: Shell;
  readonly visitors = new Map<Shell, Visitor>();
  /** How to join, in a few lines for the host to pass on. */
  invitation = '';

  constructor(host: Shell) {
    this.host = host;
    host.shared = this;
  }

  get isFull(): boolean {
    return this.visitors.size >= MOST_VISITORS;
  }

  /** The host's run, if there is one to join. */
  get run(): Session | null {
    const { session } = this.host;
    return session?.game.world.state.outcome === null ? session : null;
  }

  invite(): void {
    this.host.tell('Invite friends', this.invitation);
  }

  admit(name: string, options: Pick<ShellOptions, 'ascii' | 'onQuit' | 'onBell'>): Shell {
    const { clock, teaches } = this.host.options;
    const shell = new Shell({ ...options, storage: NO_STORAGE, audience: 'player', clock, teaches });
    const taken = [...this.visitors.values()].map(({ seat }) => seat);
    let seat = 1;
    while (taken.includes(seat)) seat++;
    const names = [...this.visitors.values()].map((other) => other.name);
    const visitor = { seat, name: visitorName(name, names), news: '' };
    shell.shared = this;
    this.visitors.set(shell, visitor);
    this.host.session?.log.mention(`${visitor.name} has connected.`);
    this.refreshEveryone();
    return shell;
  }

  /** Puts a member in a visitor's hands. */
  seat(shell: Shell, member: string): Answer {
    const visitor = this.visitors.get(shell);
    const { run } = this;
    if (visitor === undefined || run === null) return refuse('game-over');
    const answer = run.game.execute({ type: 'seat.join', seat: visitor.seat, name: visitor.name, member });
    visitor.news = answer.ok ? '' : answer.message;
    if (answer.ok) shell.play({ game: run.game, pace: 'real' }, visitor.seat);
    return answer;
  }

  dismiss(shell: Shell): void {
    shell.go({ type: 'leave' });
    this.visitors.delete(shell);
    this.refreshEveryone();
  }

  /** One player has done something that the others may need to see, even if their own screens were at rest. */
  refreshEveryone(): void {
    for (const [shell, visitor] of this.visitors) {
      const news = this.whyUnseated(shell);
      if (news === undefined) continue;
      visitor.news = news;
      shell.go({ type: 'leave' });
    }
    for (const shell of [this.host, ...this.visitors.keys()]) shell.onOutsideChange();
  }

  private whyUnseated({ session, screen }: Shell): string | undefined {
    if (session === null || screen === 'summary') return undefined;
    if (session.game !== this.host.session?.game) return 'The host has left that run.';
    return session.isSeated ? undefined : 'Your member is no longer free to play.';
  }
}
