import type { ReactElement } from 'react';
import { useState } from 'react';
import { useSession } from '../../hooks.ts';
import { GuestsPage } from './guests-page.tsx';
import { NearbyPage } from './nearby-page.tsx';
import type { Paging } from './paging.ts';

const PAGES = ['Nearby', 'Party'] as const;

/** The dashboard: who is about, and how the party is run. Tab turns the page. */
export function WanderersScreen(): ReactElement {
  const { shell } = useSession();
  const [page, setPage] = useState(0);
  const paging: Paging = {
    tabs: PAGES.map((name, index) => (index === page ? `[${name}]` : ` ${name} `)).join(' '),
    turns: (key) => {
      if (key.name === 'tab') setPage(1 - page);
      else if (key.isBack) shell.go({ type: 'back' });
      return key.name === 'tab' || key.isBack;
    },
  };
  return page === 0 ? <NearbyPage {...paging} /> : <GuestsPage {...paging} />;
}
