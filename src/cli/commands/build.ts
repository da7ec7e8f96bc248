import { InputError } from '../../engine/errors.ts';
import { counted } from '../../engine/words.ts';
import { exportFile, type Render } from '../../host/export-file.ts';
import { exportPack } from '../../host/export-pack.ts';
import { freePathFor, isOurPage, isOurZip, type FileSort } from '../../host/export-target.ts';
import { sha256 } from '../../host/files.ts';
import { zipOf } from '../../host/pack-zip.ts';
import { builtPlayer, singlePageOf } from '../../host/single-page.ts';
import { readArguments } from '../read-arguments.ts';
import { exitStatus, say, showProgress, type ExitStatus } from '../terminal.ts';
import { withPool } from '../with-pool.ts';

interface BuildOptions {
  out: string;
  name: string;
  minify?: boolean;
  zip?: boolean;
  shell?: boolean;
  html?: boolean;
}

export async function run(inputs: string[], options: BuildOptions): Promise<ExitStatus> {
  const { name } = options;
  const file = fileSortOf(options);
  const out = file ? await freePathFor(options.out, name, file) : options.out;
  const { levels, allUsable } = await readArguments(inputs, out);
  if (!allUsable) throw new InputError('Nothing was written, as some input could not be used.');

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

/** "Forest Walk" is `forest-walk`. A name that this would mangle gets an id from its hash. */
function packIdFor(name: string): string {
  const words = name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  const slug = words.join('-');
  return /^[a-z0-9-]{1,100}$/.test(slug) ? slug : `pack-${sha256(name).slice(0, 16)}`;
}
