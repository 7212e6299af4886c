// Presses 100,000 random keys across the screens. Usage: npm run check:keys [-- KEYS]
import { shippedContent } from '../src/files/content/loading.ts';
import { screensMachine } from '../src/machines/screens.ts';
import { monkey } from '../test/support/monkey.ts';

const KEYS_A_SITTING = 1000;
const SEATS = [...new Array(16).fill('host'), 'visitor', 'visitor', 'visitor', 'viewer'];
const { playing, ...others } = screensMachine.states;
const SCREENS = [...Object.keys({ ...others, ...playing.states.view.states }), 'lobby', 'replay'];

const sittings = Math.ceil(Number(process.argv[2] ?? 100_000) / KEYS_A_SITTING);
const content = shippedContent();
const totals = Object.fromEntries(SCREENS.map((screen) => [screen, 0]));
for (let seed = 1; seed <= sittings; seed++) {
  for (const [screen, keys] of Object.entries(monkey(content, seed, KEYS_A_SITTING, SEATS[seed % SEATS.length])))
    totals[screen] += keys;
  // React lets go of a closed tree only once its own tasks have run.
  await new Promise((done) => setImmediate(done));
}
console.log(`${sittings * KEYS_A_SITTING} keys, no crash, and no screen that Esc could not leave.`);
console.log(SCREENS.map((screen) => `${screen} ${totals[screen]}`).join(', '));

const missed = SCREENS.filter((screen) => totals[screen] === 0);
if (missed.length > 0) {
  console.error(`No key was pressed on: ${missed.join(', ')}.`);
  process.exitCode = 1;
}
