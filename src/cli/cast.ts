import { Filming } from '../files/recordings/filming.ts';
import type { Playback } from '../game/replay/playback.ts';
import type { FilmLine } from '../game/replay/recording.ts';
import type { CellGrid } from '../terminal/cell-grid.ts';
import { PLAIN_LOOKS } from '../terminal/palette.ts';
import { ScreenWriter } from '../terminal/screen-writer.ts';
import { cameraOn } from '../ui/replay/camera.ts';
import type { Reel } from '../ui/replay/reel.ts';
import { TICKS_PER_SECOND } from '../world/time.ts';

/** Writes a recording's pictures as an asciicast of version 2: https://docs.asciinema.org/manual/asciicast/v2/ */

const HIDE_CURSOR = '\x1b[?25l';

export function castOf(reel: Reel, { from, to }: { from: number; to: number }, ascii: boolean): string {
  const writer = new ScreenWriter('true');
  const events: string[] = [];
  reel.approach(from);
  const { width, height } = reel.picture;
  let shown: CellGrid | undefined;
  for (let tick = from; tick <= to; tick++) {
    reel.approach(tick);
    if (reel.picture === shown) continue;
    const text = (shown === undefined ? HIDE_CURSOR : '') + writer.changesTo(reel.picture, { ...PLAIN_LOOKS, ascii });
    shown = reel.picture;
    if (text !== '') events.push(JSON.stringify([(tick - from) / TICKS_PER_SECOND, 'o', text]));
  }
  const header = { version: 2, width, height, duration: (to - from) / TICKS_PER_SECOND, title: 'Septet' };
  return `${[JSON.stringify(header), ...events].join('\n')}\n`;
}

/** Films a recording that has no pictures of its own, for as long as the rules agree with it. */
export function filmOf(playback: Playback): FilmLine[] {
  const filming = new Filming(cameraOn(playback.game), playback.tick);
  const takes: (FilmLine | undefined)[] = [];
  for (; !playback.isOver; playback.advance())
    if (filming.isDue(playback.tick)) takes.push(filming.shoot(playback.tick));
  return [...takes, filming.close()].filter((take) => take !== undefined);
}
