/** Strings become text nodes, so nothing that a mod or a player wrote is ever read as markup. */
export function element(tag: string, className: string, ...children: (Node | string)[]): HTMLElement {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

export const part = (id: string): HTMLElement => document.getElementById(id) as HTMLElement;

const shown = new WeakMap<Element, string>();

/** Fills a box only when what it shows has changed, so that a selection or a click in it survives. */
export function fill(box: Element, data: unknown, make: () => (Node | string)[]): void {
  const json = JSON.stringify(data);
  if (shown.get(box) === json) return;
  shown.set(box, json);
  box.replaceChildren(...make());
}
