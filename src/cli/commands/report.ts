import type { ListedRun } from '../../core/playtest/first-goes.ts';
import { holdOf, isOpen, notesOf, qaOf } from '../../core/playtest/qa.ts';
import { reportOf } from '../../core/playtest/report.ts';
import { withTriageOf, type Run } from '../../core/playtest/run.ts';
import { summaryOf } from '../../core/playtest/summary.ts';
import { isSamePuzzle } from '../../core/puzzle.ts';
import { titleOf } from '../../core/registry.ts';
import { readRelease } from '../../host/pack/read-release.ts';
import { puzzleIdOf } from '../../host/pack/stage-names.ts';
import { readRuns } from '../../host/read/runs.ts';
import { registry } from '../../kinds/index.ts';
import { groupedBy } from '../../kit/collections.ts';
import { InputError } from '../../kit/errors.ts';
import { counted, listedBriefly } from '../../kit/words.ts';
import { exitStatus, plain, print, say, type ExitStatus } from '../terminal.ts';
import { withPool } from '../with-pool.ts';

export async function run(
  path: string,
  files: string[],
  { json }: { json?: boolean },
): Promise<ExitStatus> {
  const { runs, failures } = readRuns(files);
  // A run that cannot be read may be the one that rejects a stage.
  if (failures.length > 0) throw new InputError(failures.join('\n'));
  const { stages, requiredApprovals } = await withPool((pool, signal) =>
    readRelease(path, pool, { signal }),
  );
  // A stage whose id has changed is still the puzzle that was played.
  const ids = new Set(stages.map(({ id }) => id));
  const byPuzzle = new Map(stages.map(({ id, level }) => [puzzleIdOf(level), id]));
  const stageOf = ({ level }: Run): string =>
    ids.has(level.id) ? level.id : (byPuzzle.get(puzzleIdOf(level)) ?? level.id);
  const byLevel = new Map(groupedBy(latestOf(runs), stageOf).map((all) => [stageOf(all[0]), all]));
  const levels = stages.map(({ id, level, rating }) => {
    const listed = (byLevel.get(id) ?? []).map((each): ListedRun => ({
      ...summaryOf(registry, each),
      isCurrent: isSamePuzzle(registry, each.level, level),
      isOwn: false,
    }));
    byLevel.delete(id);
    const qa = listed.length > 0 ? qaOf(listed) : undefined;
    const facts = { id, title: titleOf(registry, level), kind: level.kind, rating };
    return { ...facts, qa, playtest: qa?.playtest ?? 'untested', runs: listed };
  });
  if (byLevel.size > 0)
    say(
      `Left out the runs of ${listedBriefly([...byLevel.values()].map(([{ level }]) => `${titleOf(registry, level)} (${level.id})`))}, which the pack lacks.`,
    );
  const held = levels.flatMap(({ id, title, qa }) => {
    const reason = holdOf(qa, requiredApprovals);
    return reason ? { id, title, reason } : [];
  });
  const notes = levels.flatMap(({ id, runs }) => notesOf(id, runs)).filter(isOpen);
  if (json)
    await print(`${JSON.stringify({ ok: held.length === 0, held, notes, ...reportOf(levels) })}\n`);
  else {
    const lines = [
      ...levels.map(({ id, title, playtest, runs }) => {
        const current = runs.filter(({ isCurrent }) => isCurrent);
        const solved = current.filter(({ outcome }) => outcome === 'solved').length;
        const hinted = current.filter(({ hints }) => hints > 0).length;
        return `${title} (${id}): ${playtest}, ${counted(current.length, 'run')}, ${solved} solved, ${hinted} with hints`;
      }),
      ...notes.map(
        ({ levelId, tester, severity = 'minor', text }) =>
          `Open note on ${levelId}, ${severity}, by ${tester || 'a tester'}: ${text}`,
      ),
      ...held.map(({ id, title, reason }) => `Held back: ${title} (${id}). ${reason}`),
      `QA holds back ${held.length > 0 ? counted(held.length, 'stage') : 'no stage'}.`,
    ];
    await print(`${plain(lines.join('\n'))}\n`);
  }
  return held.length > 0 ? exitStatus.hasErrors : exitStatus.success;
}

/** One version of each run, newest run first. What any copy says the team made of a note counts. */
function latestOf(runs: readonly Run[]): Run[] {
  return groupedBy(runs, ({ id }) => id)
    .map((copies) =>
      copies
        .toSorted((a, b) => a.version - b.version)
        .reduce((known, later) => ({ ...later, notes: withTriageOf(known.notes, later.notes) })),
    )
    .sort((a, b) => Date.parse(b.startedAt) - Date.parse(a.startedAt));
}
