import stringWidth from 'string-width';

interface Note {
  text: string;
  colour: string;
}

/** As much of some statuses as fits, each after a space. The seconds go first, then whole names: "Poison +2". */
export function statusesWithin(statuses: readonly Note[], room: number): readonly Note[] {
  const names = statuses.map(({ text, colour }) => ({ text: text.replace(/ \d+$/, ''), colour }));
  const counted = names.map((_name, dropped) => {
    const kept = names.slice(0, names.length - dropped);
    const next = names[kept.length];
    return next === undefined ? kept : [...kept, { text: `+${dropped}`, colour: next.colour }];
  });
  const fits = (notes: readonly Note[]): boolean =>
    notes.reduce((width, { text }) => width + 1 + stringWidth(text), 0) <= room;
  return [statuses, ...counted].find(fits) ?? names.slice(0, 1);
}
