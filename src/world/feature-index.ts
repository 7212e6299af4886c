import type { Feature } from './state.ts';

type Of<Type extends Feature['type']> = Extract<Feature, { type: Type }>;

/** A map's features by type. A list is only ever added to or replaced, so its length says when to look again. */
export class FeatureIndex {
  private list: readonly Feature[] = [];
  private length = 0;
  private readonly types = new Map<Feature['type'], readonly Feature[]>();

  of<Type extends Feature['type']>(features: readonly Feature[], type: Type): readonly Of<Type>[] {
    if (features !== this.list || features.length !== this.length) {
      this.list = features;
      this.length = features.length;
      this.types.clear();
    }
    const found = this.types.get(type) ?? features.filter((feature) => feature.type === type);
    this.types.set(type, found);
    return found as readonly Of<Type>[];
  }
}
