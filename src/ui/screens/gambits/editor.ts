import type { Character } from '../../../world/bodies/stats.ts';
import type { Gambit } from '../../../world/content/gambits.ts';
import type { MenuEntry } from '../../parts/frames.tsx';
import type { Session } from '../../session/session.ts';
import type { Option } from './choices.ts';

export interface MenuPage {
  title: string;
  entries: MenuEntry[];
}

/** One member's list on the gambits screen, and what its menus can do there. */
export interface Editor {
  session: Session;
  who: Character;
  gambits: readonly Gambit[];
  /** Opens a menu over those that are open. */
  open(page: MenuPage): void;
  /** Closes every menu, and says something. */
  close(news?: string): void;
  /** Gives a member a list, or with none their preset's. It can be undone. */
  change(gambits: readonly Gambit[] | null, member?: string): void;
  select(row: number): void;
  askName(): void;
}

export function openOptions<Value>(
  editor: Editor,
  title: string,
  options: Option<Value>[],
  take: (value: Value) => void,
): void {
  const entries = options.map(({ label, note, ...option }) => ({
    label: 'value' in option ? label : `${label}…`,
    ...(note !== undefined && { note }),
    choose: () => ('value' in option ? take(option.value) : openOptions(editor, `${label}…`, option.options, take)),
  }));
  editor.open({ title, entries });
}
