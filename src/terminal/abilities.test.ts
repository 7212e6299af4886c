import { expect, test } from 'vitest';
import { abilitiesOf } from './abilities.ts';

const windows = (uv) => ({ platform: 'win32', versions: { uv } });

test.each(['xterm-ghostty', 'xterm-kitty', 'alacritty', 'foot', 'foot-extra', 'wezterm', 'rio', 'xterm-direct'])(
  '%s has 24-bit colour without COLORTERM',
  (TERM) => expect(abilitiesOf({ TERM }).depth).toBe('true'),
);

test.each([
  [{ TERM: 'screen-256color' }, '256'],
  [{ TERM: 'tmux-256color', TMUX: '1', COLORTERM: 'truecolor' }, 'true'],
  [{ TERM: 'xterm-256color', CI: 'true' }, '256'],
  [{ TERM: 'linux' }, '16'],
  [{ TERM: 'unheard-of' }, '16'],
  [{ TERM: 'foot', NO_COLOR: '1' }, 'none'],
  [{ TERM: 'foot', NO_COLOR: '' }, 'true'],
  [{ TERM: 'foot', FORCE_COLOR: '0' }, 'none'],
  [{ TERM: 'foot', FORCE_COLOR: '1' }, '16'],
  [{ TERM: 'xterm', FORCE_COLOR: '2' }, '256'],
  [{ TERM: 'xterm', FORCE_COLOR: '3', NO_COLOR: '1' }, 'true'],
  [{ TERM: 'xterm', FORCE_COLOR: 'constructor' }, '16'],
])('the colours of %j are %s', (environment, depth) => {
  expect(abilitiesOf(environment).depth).toBe(depth);
});

test.each([
  [{}, true],
  [{ LANG: 'en_GB.UTF-8' }, true],
  [{ LANG: 'C', LC_CTYPE: 'UTF-8' }, true],
  [{ LANG: 'C.utf8', LC_ALL: '' }, true],
  [{ LANG: 'C' }, false],
  [{ LANG: 'de_DE' }, false],
  [{ LANG: 'en_GB.UTF-8', LC_ALL: 'POSIX' }, false],
  [{ LANG: 'en_GB.UTF-8', LC_CTYPE: 'ja_JP.eucJP' }, false],
])('whether %j has Unicode: %s', (environment, hasUnicode) => {
  expect(abilitiesOf(environment).hasUnicode).toBe(hasUnicode);
});

test('a Windows console has 24-bit colour and Unicode, and is asked for releases only where Node passes them on', () => {
  expect(abilitiesOf({ LANG: 'C' }, windows('1.46.0'))).toMatchObject({
    depth: 'true',
    hasUnicode: true,
    mayReportReleases: false,
  });
  for (const uv of ['1.51.0', '1.100.0', '2.0.0']) expect(abilitiesOf({}, windows(uv)).mayReportReleases).toBe(true);
});
