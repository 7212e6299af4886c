import type { MenuKey } from '../../hooks.ts';

/** What both pages of the dashboard share. `turns` takes the keys that leave a page, and says whether it did. */
export interface Paging {
  tabs: string;
  turns(key: MenuKey): boolean;
}
