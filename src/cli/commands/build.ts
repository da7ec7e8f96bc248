import { entryOf, type Entry } from '../../engine/campaign/entry.ts';
import { InputError } from '../../engine/errors.ts';
import type { Level } from '../../engine/level.ts';
import { counted } from '../../engine/words.ts';
import { inOrder } from '../../host/batch.ts';
import { exportFile, type Render } from '../../host/export-file.ts';
import { exportPack } from '../../host/export-pack.ts';
import { freePathFor, isOurPage, isOurZip, type FileSort } from '../../host/export-target.ts';
import { sha256 } from '../../host/files.ts';
import { zipOf } from '../../host/pack-zip.ts';
import { builtPlayer, singlePageOf } from '../../host/single-page.ts';
import type { WorkerPool, WorkOptions } from '../../host/pool.ts';
import { stageIdOf } from '../../host/stage-names.ts';
import { readArguments } from '../read-arguments.ts';
import { exitStatus, say, showProgress, type ExitStatus } from '../terminal.ts';
import { withPool } from '../with-pool.ts';

interface BuildOptions {
  out: string;
  name: string;
  order: 'input' | 'campaign';
  minify?: boolean;
  zip?: boolean;
  shell?: boolean;
  html?: boolean;
}

export async function run(inputs: string[], options: BuildOptions): Promise<ExitStatus> {
  const { name, order } = options;
  const file = fileSortOf(options);
  const out = file ? await freePathFor(options.out, name, file) : options.out;
  const { levels: given, allUsable } = await readArguments(inputs, out);
  if (!allUsable) throw new InputError('Nothing was written, as some input could not be used.');

  const levels =
    order === 'campaign'
      ? await withPool((pool, signal) =>
          asCampaign(given, pool, { signal, onProgress: showProgress }),
        )
      : given;
  const pack = { id: packIdFor(name), name, levels: levels.map(({ level }) => level) };
  const outcome = await withPool((pool, signal) => {
    const how = {
      signal,
      onProgress: showProgress,
      isMinified: options.minify,
      withShell: options.shell,
    };
    return file
      ? exportFile(pack, { path: out, render: file.render }, pool, how)
      : exportPack(pack, out, pool, how);
  });
  if (outcome.is === 'exported') {
    say(`Wrote and checked ${counted(outcome.stageCount, 'stage')} in ${out}.`);
    return exitStatus.success;
  }
  for (const { index, title, problem } of outcome.levels) {
    say(`${levels[index].place}: ${title}: ${problem}`);
  }
  say(`Nothing was written, as ${counted(outcome.levels.length, 'level')} cannot ship.`);
  return exitStatus.hasErrors;
}

/** Nothing when the pack is to be a folder. */
function fileSortOf({
  zip,
  shell,
  html,
}: BuildOptions): (FileSort & { render: Render }) | undefined {
  if ([zip, shell, html].filter(Boolean).length > 1) {
    throw new InputError('Give only one of --zip, --shell and --html.');
  }
  if (zip) return { extension: 'zip', isOurs: isOurZip, render: zipOf };
  if (!html) return undefined;
  const player = builtPlayer();
  return { extension: 'html', isOurs: isOurPage, render: (folder) => singlePageOf(folder, player) };
}

async function asCampaign<Input extends { level: Level }>(
  inputs: readonly Input[],
  pool: WorkerPool,
  options: WorkOptions,
): Promise<Input[]> {
  const rate = ({ level }: Input, signal: AbortSignal): Promise<Entry['rating']> =>
    pool.run('rate', level, { signal });
  const entries: Entry[] = [];
  const byId = new Map<string, Input>();
  for await (const [rating, input] of inOrder(inputs, pool, rate, options)) {
    // Ids break ties, as they do in the app. A repeated id is for the export to judge.
    let id = stageIdOf(input.level);
    while (byId.has(id)) id += '+';
    byId.set(id, input);
    entries.push(entryOf(id, input.level, rating));
  }
  const slots = await pool.run('orderCampaign', entries, options);
  return slots.flatMap(({ id }) => byId.get(id) ?? []);
}

/** "Forest Walk" is `forest-walk`. A name that this would mangle gets an id from its hash. */
function packIdFor(name: string): string {
  const words = name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  const slug = words.join('-');
  return /^[a-z0-9-]{1,100}$/.test(slug) ? slug : `pack-${sha256(name).slice(0, 16)}`;
}
