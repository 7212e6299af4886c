import type { Cell } from './grid/geometry.ts';
import type { Feature } from './state.ts';

type Of<Type extends Feature['type']> = Extract<Feature, { type: Type }>;

const NONE: readonly Feature[] = [];

/** No map is this wide. */
const keyOf = (x: number, y: number): number => y * 0x4000 + x;

/** A map's features by type and by cell. A list is only ever added to or replaced, so its length says when to look again. */
export class FeatureIndex {
  private list = NONE;
  private length = 0;
  private readonly types = new Map<Feature['type'], readonly Feature[]>();
  private readonly cells = new Map<number, readonly Feature[]>();

  of<Type extends Feature['type']>(features: readonly Feature[], type: Type): readonly Of<Type>[] {
    if (features !== this.list || features.length !== this.length) this.catchUp(features);
    return (this.types.get(type) ?? NONE) as readonly Of<Type>[];
  }

  at(features: readonly Feature[], { x, y }: Cell): readonly Feature[] {
    if (features !== this.list || features.length !== this.length) this.catchUp(features);
    return this.cells.get(keyOf(x, y)) ?? NONE;
  }

  private catchUp(features: readonly Feature[]): void {
    if (features !== this.list || features.length < this.length) {
      this.length = 0;
      this.types.clear();
      this.cells.clear();
    }
    const added = features.slice(this.length);
    for (const type of new Set(added.map((feature) => feature.type)))
      this.types.set(
        type,
        features.filter((feature) => feature.type === type),
      );
    for (const feature of added) {
      const key = keyOf(feature.x, feature.y);
      this.cells.set(key, [...(this.cells.get(key) ?? NONE), feature]);
    }
    this.list = features;
    this.length = features.length;
  }
}
