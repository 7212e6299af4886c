/** By a machine's id, the drawing of each of its regions. A chart with no regions has one, with no name. */
export type Drawings = Record<string, { region: string; svg: string }[]>;
