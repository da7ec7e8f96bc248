import { randomBytes } from 'node:crypto';
import { jsonFormatOf } from '../../core/formats/json.ts';
import { writeLevels } from '../../core/formats/write.ts';
import { generateLevels, tutorialLevels } from '../../host/generate.ts';
import { registry } from '../../kinds/index.ts';
import { InputError } from '../../kit/errors.ts';
import { optionsAmong, type OptionValues } from '../../kit/generator.ts';
import type { PuzzleKind } from '../../kit/kind.ts';
import type { Level } from '../../kit/level.ts';
import { counted, listed } from '../../kit/words.ts';
import { readArguments } from '../read-arguments.ts';
import { exitStatus, print, say, showProgress, type ExitStatus } from '../terminal.ts';
import { withPool } from '../with-pool.ts';

interface Options extends OptionValues {
  from?: string;
  tutorial?: boolean;
  seed?: string;
  count: number;
  to: string;
}

export const kindOptions = optionsAmong(registry.kinds);

/** Prints each level as it is made, so that an interrupted run keeps what it has. */
export async function run(kindName: string, given: Options): Promise<ExitStatus> {
  const {
    count,
    to,
    tutorial,
    from: source,
    seed = randomBytes(4).toString('hex'),
    ...options
  } = given;
  const kind = kindFor(kindName, to);
  const from = source === undefined ? undefined : await onlyLevelIn(source);
  if (tutorial && (from || count !== 1 || Object.keys(options).length > 0)) {
    throw new InputError('--tutorial has briefs of its own, and takes only --seed and --to.');
  }
  const said = new Set<string>();
  let gap = '';
  await withPool(async (pool, signal) => {
    const request = { kind: kind.name, options, from, count, seed };
    const proposals = (tutorial ? tutorialLevels : generateLevels)(request, pool, {
      signal,
      onProgress: (progress) => showProgress({ ...progress, note: 'Generating' }),
    });
    let done = 0;
    for await (const { level, misses } of proposals) {
      // Only what meets the brief goes to standard output, where a script would take it as that.
      if (misses.length > 0) {
        if (tutorial) say(`No small level was found for ${level.title}, so it has no lesson.`);
        else say(`Nearest: ${misses.join(' ')}\n${JSON.stringify(level)}`);
        continue;
      }
      const { text, notes } = writeLevels(registry, [level], to, done);
      const seedNote = given.seed === undefined ? [`Add --seed ${seed} to repeat this run.`] : [];
      for (const note of [...seedNote, ...notes]) {
        if (!said.has(note)) say(note);
        said.add(note);
      }
      await print(gap + text);
      gap = text.trimEnd().includes('\n') ? '\n' : '';
      done++;
    }
  });
  return exitStatus.success;
}

async function onlyLevelIn(input: string): Promise<Level> {
  const { levels, allUsable } = await readArguments([input]);
  if (allUsable && levels.length === 1) return levels[0].level;
  throw new InputError(
    `--from takes one level, but ${counted(levels.length, 'level')} could be read.`,
  );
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
