import { compileContent } from '../../src/files/content/compile.ts';
import { shippedContent } from '../../src/files/content/loading.ts';
import { builtLayer } from '../../src/files/content/shipped-layer.ts';
import { parseSource } from '../../src/files/content/source.ts';
import { describeProblem } from '../../src/files/problems.ts';
import { scene as sceneOn } from '../../src/testing/scene.ts';

export { drive } from '../../src/testing/play.ts';

export const content = shippedContent();

export const SEVEN = ['kael', 'mira', 'bryn', 'oswin', 'tala', 'ferro', 'pike'];

let shippedLayer = null;
const compiledMods = new Map();

/** The shipped content with a mod, written as YAML, laid over it. */
export function modded(yaml) {
  if (compiledMods.has(yaml)) return compiledMods.get(yaml);
  const problems = [];
  shippedLayer ??= builtLayer();
  const result = compileContent([shippedLayer, parseSource('mod.yaml', yaml, problems)], problems);
  if (result === undefined) throw new Error(problems.map(describeProblem).join('\n'));
  compiledMods.set(yaml, result);
  return result;
}

/** The package's own `scene`, which here also takes a `mod` written as YAML. */
export function scene(drawing, { mod = undefined, ...options } = {}) {
  return sceneOn(drawing, { content: mod === undefined ? content : modded(mod), ...options });
}

/** An empty walled room with the leader in the middle. */
export function room(width = 21, height = 11) {
  const inside = (y) =>
    y === height >> 1 ? `${'.'.repeat((width >> 1) - 1)}@`.padEnd(width - 2, '.') : '.'.repeat(width - 2);
  return Array.from({ length: height }, (_, y) =>
    y === 0 || y === height - 1 ? '#'.repeat(width) : `#${inside(y)}#`,
  ).join('\n');
}
