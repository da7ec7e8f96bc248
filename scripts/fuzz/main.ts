/** `npm run fuzz [-- MINUTES [FIRST_SEED]]` */
import { messageOf } from '../../src/kit/errors.ts';
import { fuzz, targets } from './targets.ts';

const [minutes = 1, firstSeed = Date.now()] = process.argv.slice(2).map(Number);
if (!(minutes > 0) || !Number.isInteger(firstSeed)) {
  console.error('Usage: npm run fuzz [-- MINUTES [FIRST_SEED]]');
  process.exit(2);
}

const slowMilliseconds = 5000;
const end = Date.now() + minutes * 60_000;
let [inputs, finds] = [0, 0];
const report = (find: string): void => {
  finds++;
  console.error(find);
};

console.log(`Fuzzing from seed ${firstSeed}.`);
for (let seed = firstSeed; Date.now() < end; seed++) {
  for (const name of Object.keys(targets)) {
    const start = Date.now();
    await fuzz(name, seed).catch((error: unknown) => report(messageOf(error)));
    if (Date.now() - start > slowMilliseconds) report(`${name}, seed ${seed}: slow.`);
    inputs++;
  }
}
console.log(`${inputs} inputs, ${finds} finds.`);
process.exitCode = finds > 0 ? 1 : 0;
