export interface Tile {
  name: string;
  walkable: boolean;
  clear: boolean;
}

/** Tiles by the character that a map draws them with. `'` and `|` arise only in play. */
export const TILES = {
  '#': { name: 'wall', walkable: false, clear: false },
  '.': { name: 'floor', walkable: true, clear: true },
  '+': { name: 'door', walkable: true, clear: false },
  "'": { name: 'open door', walkable: true, clear: true },
  '|': { name: 'gate', walkable: false, clear: true },
  '<': { name: 'stairs up', walkable: true, clear: true },
  '>': { name: 'stairs down', walkable: true, clear: true },
  '~': { name: 'deep water', walkable: false, clear: true },
  '=': { name: 'glass', walkable: false, clear: true },
  '%': { name: 'low cover', walkable: false, clear: true },
  '"': { name: 'tall grass', walkable: true, clear: true },
  _: { name: 'crawlspace', walkable: true, clear: true },
  '*': { name: 'vent', walkable: true, clear: true },
  '^': { name: 'hazard', walkable: true, clear: true },
} as const satisfies Record<string, Tile>;

export type TileCharacter = keyof typeof TILES;

/** What a map's grid may hold besides its legend's letters and digits. */
export const MAP_CHARACTERS = '# .@+<>~=%"_*^';

export function isTile(character: string): character is TileCharacter {
  return Object.hasOwn(TILES, character);
}
