import type { Content } from '../../world/content/content.ts';
import type { GameEvent } from '../../world/events.ts';

const SHOWN = 2000;

export interface Banner {
  subject: string;
  isGood: boolean;
  text: string;
}

/** "NAME joined the party" and "NAME left the party", and a boss's fall: queued while the game is held, and played leavers first. */
export class Banners {
  current: Banner | undefined;
  private queue: Banner[] = [];
  private endsAt = 0;
  private wasHeld = false;

  hear(event: GameEvent, content: Content): void {
    const foe = event.type === 'foe.defeated' ? content.foe[event.kind] : undefined;
    if (foe?.boss) this.queue.push({ subject: foe.id, isGood: true, text: `${foe.name} is beaten!` });
    if (event.type !== 'party.joined' && event.type !== 'party.left') return;
    const { member } = event;
    const isGood = event.type === 'party.joined';
    const waiting = this.queue.find((banner) => banner.subject === member);
    const text = `${content.member[member]?.name ?? member} ${isGood ? 'joined' : 'left'} the party`;
    // Benching someone and fielding them again before the game runs is no news.
    if (waiting === undefined) this.queue.push({ subject: member, isGood, text });
    else if (waiting.isGood !== isGood) this.queue = this.queue.filter((banner) => banner !== waiting);
  }

  age(now: number, isHeld: boolean): void {
    if (this.wasHeld && this.current !== undefined) this.endsAt = now + SHOWN / 2;
    this.wasHeld = isHeld;
    if (isHeld || (this.current !== undefined && now < this.endsAt)) return;
    this.queue.sort((first, second) => Number(first.isGood) - Number(second.isGood));
    this.current = this.queue.shift();
    this.endsAt = now + SHOWN;
  }
}
