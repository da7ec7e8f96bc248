import { InputError } from '../../engine/errors.ts';
import { counted } from '../../engine/words.ts';
import { exportPack } from '../../host/export-pack.ts';
import { sha256 } from '../../host/files.ts';
import { readArguments } from '../read-arguments.ts';
import { exitStatus, say, showProgress, type ExitStatus } from '../terminal.ts';
import { withPool } from '../with-pool.ts';

export async function run(
  inputs: string[],
  { out, name }: { out: string; name: string },
): Promise<ExitStatus> {
  const { levels, allUsable } = await readArguments(inputs, out);
  if (!allUsable) throw new InputError('Nothing was written, as some input could not be used.');

  const pack = { id: packIdFor(name), name, levels: levels.map(({ level }) => level) };
  const outcome = await withPool((pool, signal) =>
    exportPack(pack, out, pool, { signal, onProgress: showProgress }),
  );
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

/** "Forest Walk" is `forest-walk`. A name that this would mangle gets an id from its hash. */
function packIdFor(name: string): string {
  const words = name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  const slug = words.join('-');
  return /^[a-z0-9-]{1,100}$/.test(slug) ? slug : `pack-${sha256(name).slice(0, 16)}`;
}
