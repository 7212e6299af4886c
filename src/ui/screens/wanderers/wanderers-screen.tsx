import type { ReactElement } from 'react';
import { useState } from 'react';
import { useShell } from '../../hooks.ts';
import type { Paging } from './guests-page.tsx';
import { GuestsPage } from './guests-page.tsx';
import { NearbyPage } from './nearby-page.tsx';

const PAGES = ['Nearby', 'Party'] as const;

/** The dashboard: who is about, and how the party is run. Tab turns the page. */
export function WanderersScreen(): ReactElement {
  const shell = useShell();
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
