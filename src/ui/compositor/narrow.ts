/** Text in which every character is one column wide, as nearly all of the game's is. */
export const NARROW =
  /^[ -~\u00a0-\u00ac\u00ae-\u02ff\u0391-\u03c9\u0400-\u045f\u2010-\u2027\u2190-\u22ff\u2500-\u25fc‹›★☼♠♣♦✦✿]*$/;
