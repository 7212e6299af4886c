import type { Content } from '../../world/content/content.ts';
import { ELEMENTS } from '../../world/content/effects.ts';
import { suggestion } from '../problems.ts';
import type { Report } from './script-checks.ts';

/** What is wrong in a ground although each of its keys is well formed. */
export function checkGrounds(content: Content, report: Report): void {
  const comers = [...ELEMENTS, ...Object.keys(content.ground)];
  for (const { id, meets, solid, seconds, spreads, element, gives, leaves } of Object.values(content.ground)) {
    const key = `ground/${id}`;
    for (const what of Object.keys(meets).filter((each) => !comers.includes(each)))
      report(
        key,
        ['meets', what],
        `"${what}" is no ground, and none of ${ELEMENTS.join(', ')}${suggestion(what, comers)}`,
      );
    if (solid && seconds === 0) report(key, ['solid'], 'a solid ground could shut a way for good; give it "seconds"');
    if (spreads > 0 && element === undefined)
      report(
        key,
        ['spreads'],
        '"spreads" does nothing with no "element"; to spread by itself it needs "drifts"',
        'warning',
      );
    if (leaves !== undefined && seconds === 0)
      report(key, ['leaves'], '"leaves" does nothing with no "seconds"', 'warning');
    if (content.ground[gives ?? '']?.layer === 'floor') report(key, ['gives'], `"${gives}" should be a gas`);
  }
}
