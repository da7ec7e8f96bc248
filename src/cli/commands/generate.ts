import { randomBytes } from 'node:crypto';
import { jsonFormatOf } from '../../core/formats/json.ts';
import { writeLevels } from '../../core/formats/write.ts';
import { generateLevels } from '../../host/generate.ts';
import { registry } from '../../kinds/index.ts';
import type { Tier } from '../../kit/analysis.ts';
import { InputError } from '../../kit/errors.ts';
import { optionsAmong, type OptionValues } from '../../kit/generator.ts';
import type { PuzzleKind } from '../../kit/kind.ts';
import { listed } from '../../kit/words.ts';
import { exitStatus, print, say, showProgress, type ExitStatus } from '../terminal.ts';
import { withPool } from '../with-pool.ts';

interface Options extends OptionValues {
  tier?: Tier;
  seed?: string;
  count: number;
  to: string;
}

export const kindOptions = optionsAmong(registry.kinds);

/** Prints each level as it is made, so that an interrupted run keeps what it has. */
export async function run(kindName: string, given: Options): Promise<ExitStatus> {
  const { tier, count, to, seed = randomBytes(4).toString('hex'), ...options } = given;
  const kind = kindFor(kindName, to);
  const said = new Set<string>();
  let gap = '';
  await withPool(async (pool, signal) => {
    const levels = generateLevels({ kind: kind.name, options, tier, count, seed }, pool, {
      signal,
      onProgress: (progress) => showProgress({ ...progress, note: 'Generating' }),
    });
    let done = 0;
    for await (const level of levels) {
      const { text, notes } = writeLevels(registry, [level], to, done);
      const seedNote = given.seed === undefined ? [`Add --seed ${seed} to repeat this run.`] : [];
      for (const note of [...seedNote, ...notes]) {
        if (!said.has(note)) say(note);
        said.add(note);
      }
      await print(gap + text);
      gap = text.trimEnd().includes('\n') ? '\n' : '';
      showProgress({ done: ++done, total: count, note: 'Generating' });
    }
  });
  return exitStatus.success;
}

/** Refuses an unknown kind or format before any level is made. */
function kindFor(name: string, format: string): PuzzleKind {
  const kind = registry.kinds.find((candidate) => candidate.name === name.toLowerCase());
  if (!kind) {
    const known = listed(registry.kinds.map((candidate) => candidate.name));
    throw new InputError(`There is no kind "${name}". Levelproof generates ${known}.`);
  }
  const writable = [jsonFormatOf(registry), ...kind.formats].filter(({ write }) => write);
  if (writable.some((candidate) => candidate.name === format)) return kind;
  const known = listed(writable.map((candidate) => candidate.name));
  throw new InputError(`${kind.label} has no format "${format}" to write. It has ${known}.`);
}
