import { DEFAULT_COLOURS } from '../terminal/colour.ts';

/** The colours of panels. The map's come from its region. */
export const theme = {
  ...DEFAULT_COLOURS,
  selected: '#2a3350',
  line: '#3c4258',

  quiet: '#8a90a6',
  faint: '#697088',
  accent: '#ffc868',
  good: '#7fe0a0',
  warning: '#ffb454',
  danger: '#ff6a62',
  magic: '#8fd0ff',
} as const;

export function healthColour(share: number): string {
  if (share > 0.55) return '#68c888';
  return share > 0.3 ? theme.warning : theme.danger;
}
