/** Each target makes an input from a seed, and throws if its parser does anything but read or refuse it. */
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { allFormatsOf, readLevelBytes, readLevels } from '../../src/core/formats/read.ts';
import { encodings, plan, runsFile, samples } from '../../src/core/formats/test-support/samples.ts';
import { writeLevels } from '../../src/core/formats/write.ts';
import { withScratchFolder, withUnzipped } from '../../src/host/pack/pack-zip.ts';
import { registry } from '../../src/kinds/index.ts';
import { Session } from '../../src/kinds/stack/interpreter/session.ts';
import { Pattern } from '../../src/kinds/stack/solver/pattern.ts';
import { attempt, InputError } from '../../src/kit/errors.ts';
import type { Level } from '../../src/kit/level.ts';
import { seededRandom, type Random } from '../../src/kit/random.ts';
import type { Catalogue } from '../../src/main/catalogue/catalogue.ts';
import { importRuns } from '../../src/main/runs/importing.ts';
import { readPlan } from '../../src/protocol/plan.ts';
import { mutatedBytes, mutatedText } from './mutate.ts';

interface Target {
  input(random: Random): Uint8Array;
  check(input: Buffer): void | Promise<void>;
}

const textFrom =
  (...seeds: string[]) =>
  (random: Random): Uint8Array =>
    Buffer.from(mutatedText(seeds, random));

const levelTexts = Object.values(samples).map(({ text }) => text);
// A test plan is never read back as a level.
const formatNames = new Set(
  allFormatsOf(registry)
    .filter(({ write }) => write)
    .map(({ name }) => name),
);
formatNames.delete('testplan');

function checkLevel(level: Level): void {
  const kind = registry.kindNamed(registry.parseLevel(level).kind);
  kind.analyse(level, { budget: 200 });
  for (const name of formatNames) {
    const writing = attempt(() => writeLevels(registry, [level], name));
    if (writing instanceof InputError) continue;
    const [back, ...others] = readLevels(registry, writing.text);
    assert(
      'level' in back && others.length === 0,
      `As ${name}, it does not read back as one level.`,
    );
    if (name === 'json') assert.deepEqual(back.level, JSON.parse(JSON.stringify(level)));
    else if (writing.notes.length === 0)
      assert.equal(kind.canonicalOf(back.level), kind.canonicalOf(level));
  }
}

function checkLevels(input: Buffer): void {
  const readings = readLevelBytes(registry, input);
  assert(readings.length > 0, 'There is neither a level nor a message.');
  for (const reading of readings) {
    assert(Number.isInteger(reading.line) && reading.line > 0, 'A reading has no line.');
    if ('level' in reading) checkLevel(reading.level);
  }
}

const emptyCatalogue = {
  runs: { putImported: (runs: unknown[]) => runs.map(() => 'added') },
  hasId: () => true,
  summaries: () => [],
} as unknown as Catalogue;

const zip = zipSync(
  { 'brand.json': strToU8('{}'), 'public/stages/a.json': strToU8(samples.json.text) },
  { mtime: new Date(2001, 0, 1, 12) },
);

export const targets: Record<string, Target> = {
  levels: { input: textFrom(...levelTexts), check: checkLevels },
  encodings: {
    input: (random) =>
      mutatedBytes(random.pick(Object.values(encodings))(random.pick(levelTexts)), random),
    check: checkLevels,
  },
  protocol: {
    input: textFrom(
      'T ) > v V P ?s ?n\n!3 4 r ?3 4 !s 20 s p q',
      `c g\n${'. r . . . . . . . .\n'.repeat(22)}I t ; @ ! V`,
    ),
    check(input) {
      const session = new Session();
      for (const line of input.toString().split('\n')) session.feed(line);
    },
  },
  plans: { input: textFrom(plan), check: (input) => void readPlan(input.toString()) },
  patterns: {
    input: textFrom('I,*p2', '[IJL]!T', '[^T]p2, [SZ] O'),
    check(input) {
      const [first] = new Pattern(input.toString()).queues();
      assert(/^[IOTSZJL]{1,64}$/.test(first));
    },
  },
  runs: {
    input: textFrom(runsFile),
    check: (input) =>
      withScratchFolder(async (folder) => {
        const path = join(folder, 'runs');
        writeFileSync(path, input);
        const { added, failures } = importRuns(emptyCatalogue, [path]).result;
        assert(added + failures.length > 0, 'There is neither a run nor a message.');
      }),
  },
  zips: {
    input: (random) => mutatedBytes(zip, random),
    check: (input) => withUnzipped(input, async () => {}),
  },
};

/** Throws an error that holds the input, if the parser fails on it. */
export async function fuzz(name: string, seed: number): Promise<void> {
  const input = Buffer.from(targets[name].input(seededRandom(name, seed)));
  try {
    await targets[name].check(input);
  } catch (cause) {
    // The level readers give their faults as values.
    if (cause instanceof InputError && targets[name].check !== checkLevels) return;
    const shown = JSON.stringify(input.toString());
    throw new Error(`${name}, seed ${seed}: ${String(cause)}\n${shown}`, { cause });
  }
}
