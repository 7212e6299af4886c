import { expect, test } from 'vitest';
import { scene } from '../../../test/support/scene.ts';
import { CellGrid } from '../../terminal/cell-grid.ts';
import { screenOf } from '../../testing/screen.tsx';
import { landmarksOf, paintAtlas } from './atlas.ts';

test('the floor map stops marking someone as waiting once their member has joined', () => {
  const played = scene('#######\n#@...n#\n#######', { legend: { n: { npc: 'oswin-piper' } } });
  const { session } = screenOf(played).shell;
  const names = () => landmarksOf(session).map(({ name }) => name);
  expect(names()).toContain('Someone waiting');
  played.run('.recruit oswin');
  expect(played.world.crowd.npcs).toHaveLength(1);
  expect(names()).not.toContain('Someone waiting');
});

test("in ASCII the floor map has the map's own signs for wall and floor", () => {
  const { shell } = screenOf(scene('#####\n#...#\n#@..#\n#...#\n#####'));
  shell.prefer({ ascii: true });
  const grid = new CellGrid(5, 4);
  paintAtlas(shell.session, grid);
  expect(grid.rows().join('\n')).toMatchInlineSnapshot(`
    "#####
    #@..#
    #---#
         "
  `);
});
