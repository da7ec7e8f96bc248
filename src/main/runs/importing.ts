import type { Run } from '../../core/playtest/run.ts';
import { readRuns } from '../../host/read/runs.ts';
import type { RunsImportResult } from '../../ipc/imports.ts';
import type { Catalogue } from '../catalogue/catalogue.ts';

/** Stores every sound run of the files. `levelIds` are the levels whose runs changed. */
export function importRuns(
  catalogue: Catalogue,
  paths: readonly string[],
): { result: RunsImportResult; levelIds: string[] } {
  const { runs: sent, failures } = readRuns(paths);
  const runs = sent.map((run) => followingItsLevel(run, catalogue));
  const arrivals = catalogue.runs.putImported(runs);
  const counts = { added: 0, updated: 0, unchanged: 0 };
  for (const arrival of arrivals) counts[arrival]++;
  const changed = runs.filter((_run, index) => arrivals[index] !== 'unchanged');
  return {
    result: { ...counts, notes: notesOn(runs, catalogue), failures },
    levelIds: [...new Set(changed.map(({ level }) => level.id))],
  };
}

/** A tester's later version of a run still has the id that its level had then. */
function followingItsLevel(run: Run, catalogue: Catalogue): Run {
  const id = catalogue.hasId(run.level.id) ? undefined : catalogue.runs.levelIdOf(run.id);
  return id === undefined ? run : { ...run, level: { ...run.level, id } };
}

function notesOn(runs: readonly Run[], catalogue: Catalogue): string[] {
  const levels = new Map(runs.map(({ level }) => [level.id, level]));
  const importedIds = new Set(runs.map(({ id }) => id));
  return [...levels].flatMap(([id, { title }]) => {
    const name = `"${typeof title === 'string' && title !== '' ? title : id}"`;
    if (catalogue.summaries([id]).length === 0) {
      return `${name} is not in this catalogue, or has another id by now. Its runs are kept, and show once it is imported.`;
    }
    const isOutdated = catalogue.runs
      .list(id)
      .some((run) => importedIds.has(run.id) && !run.isCurrent);
    return isOutdated ? `Runs on another version of ${name} are marked as out of date.` : [];
  });
}
