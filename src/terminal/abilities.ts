import { Ansis } from 'ansis';
import type { ColourDepth } from './palette.ts';

export type Environment = Record<string, string | undefined>;

/** What a terminal can do, as far as its environment says. */
export interface Abilities {
  depth: ColourDepth;
  hasUnicode: boolean;
  hasEscapeCodes: boolean;
  /** Whether it may be asked for the kitty keyboard protocol. */
  mayReportReleases: boolean;
}

/** The system that reads the terminal's keys. */
export interface System {
  platform: string;
  versions: { uv: string };
}

const DEPTHS: ColourDepth[] = ['none', '16', '256', 'true'];
const TRUE_COLOUR_NAMES = /kitty|ghostty|alacritty|wezterm|contour|direct|truecolor|^(foot|rio)\b/;

/** SSH and sudo drop COLORTERM, and xterm clears it. The library knows no terminal by name, so it is put back. */
function impliedColorterm({ TERM = '', WT_SESSION, XTERM_VERSION = '' }: Environment): string | undefined {
  // xterm has had 24-bit colour since patch 331. Under tmux the variable is only inherited.
  const isNewXterm = TERM === 'xterm-256color' && Number(/\d+/.exec(XTERM_VERSION)) >= 331;
  return TRUE_COLOUR_NAMES.test(TERM) || WT_SESSION || isNewXterm ? 'truecolor' : undefined;
}

export function colourDepthOf(environment: Environment, platform?: string): ColourDepth {
  // `CI` would have the library answer for a build log.
  const env = { ...environment, CI: undefined, COLORTERM: impliedColorterm(environment) ?? environment.COLORTERM };
  return DEPTHS[new Ansis({ process: { env, platform, stdout: { isTTY: true } } }).level] ?? '16';
}

/** Containers and many SSH clients name no locale, though their terminals have UTF-8. */
function hasUtf8Locale({ LC_ALL, LC_CTYPE, LANG }: Environment): boolean {
  return /utf-?8/i.test(LC_ALL || LC_CTYPE || LANG || 'UTF-8');
}

/** `system` is left out for a terminal on another machine. */
export function abilitiesOf(environment: Environment, system?: System): Abilities {
  const isWindows = system?.platform === 'win32';
  return {
    depth: colourDepthOf(environment, system?.platform),
    // Node writes to a Windows console in UTF-16, whatever the locale.
    hasUnicode: isWindows || hasUtf8Locale(environment),
    hasEscapeCodes: !['dumb', 'unknown'].includes(environment.TERM ?? ''),
    // Before libuv 1.51 (Node 22.17), Windows translates the terminal's keys, and makes a press of each release.
    mayReportReleases: !isWindows || system.versions.uv.localeCompare('1.51', 'en', { numeric: true }) >= 0,
  };
}
