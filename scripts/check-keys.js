// Presses 100,000 random keys across the screens. Usage: npm run check:keys [-- KEYS]
import { shippedContent } from '../src/files/content/loading.ts';
import { monkey } from '../test/support/monkey.ts';

const KEYS_A_SITTING = 1000;
const sittings = Math.ceil(Number(process.argv[2] ?? 100_000) / KEYS_A_SITTING);
const content = shippedContent();
const totals = {};
for (let seed = 1; seed <= sittings; seed++) {
  for (const [screen, keys] of Object.entries(monkey(content, seed, KEYS_A_SITTING)))
    totals[screen] = (totals[screen] ?? 0) + keys;
  // React lets go of a closed tree only once its own tasks have run.
  await new Promise((done) => setImmediate(done));
}
console.log(`${sittings * KEYS_A_SITTING} keys, no crash, and no screen that Esc could not leave.`);
console.log(
  Object.entries(totals)
    .map(([screen, keys]) => `${screen} ${keys}`)
    .join(', '),
);
