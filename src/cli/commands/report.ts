import type { ListedRun } from '../../core/playtest/first-goes.ts';
import { holdOf, isOpen, notesOf, qaOf } from '../../core/playtest/qa.ts';
import { reportOf } from '../../core/playtest/report.ts';
import { withTriageOf, type Run } from '../../core/playtest/run.ts';
import { summaryOf } from '../../core/playtest/summary.ts';
import { hasNewOpening, isSamePuzzle } from '../../core/puzzle.ts';
import { titleOf } from '../../core/registry.ts';
import { readRelease } from '../../host/pack/read-release.ts';
import { successorAmong } from '../../host/pack/stage-names.ts';
import { readRuns } from '../../host/read/runs.ts';
import { registry } from '../../kinds/index.ts';
import { groupedBy } from '../../kit/collections.ts';
import { InputError } from '../../kit/errors.ts';
import type { Level } from '../../kit/level.ts';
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
  const stageOf = stageFinderFor(
    stages.map(({ id, level }) => ({ ...level, id })),
    runs,
  );
  const byStage = new Map(groupedBy(latestOf(runs), stageOf).map((all) => [stageOf(all[0]), all]));
  const levels = stages.map(({ id, level, rating }) => {
    const listed = listedOn(level, byStage.get(id) ?? []);
    byStage.delete(id);
    const qa = listed.length > 0 ? qaOf(listed) : undefined;
    const facts = { id, title: titleOf(registry, level), kind: level.kind, rating };
    return { ...facts, qa, playtest: qa?.playtest ?? 'untested', runs: listed };
  });
  tellOfLeftOut([...byStage.values()]);
  const held = levels.flatMap(({ id, title, qa }) => {
    const reason = holdOf(qa, requiredApprovals);
    return reason ? { id, title, reason } : [];
  });
  const notes = levels.flatMap(({ id, title, runs }) =>
    notesOf(id, runs)
      .filter(isOpen)
      .map((note) => ({ ...note, title })),
  );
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
        ({ levelId, title, tester, severity = 'minor', text }) =>
          `Open note on ${title} (${levelId}), ${severity}, by ${tester || 'a tester'}: ${text}`,
      ),
      ...held.map(({ id, title, reason }) => `Held back: ${title} (${id}). ${reason}`),
      `QA holds back ${held.length > 0 ? counted(held.length, 'stage') : 'no stage'}.`,
    ];
    await print(`${plain(lines.join('\n'))}\n`);
  }
  return held.length > 0 ? exitStatus.hasErrors : exitStatus.success;
}

/**
 * Gives the id of a run's stage, or that of its level if the pack lacks it. What any run shows of
 * an id that has gone holds for all of its runs, also those on an earlier puzzle.
 */
function stageFinderFor(
  stages: readonly Run['level'][],
  runs: readonly Run[],
): (run: Run) => string {
  const ids = new Set(stages.map(({ id }) => id));
  const successorOf = successorAmong(stages);
  // Saving runs again after a change of id gives copies that name the new one.
  const stageByRun = new Map(
    runs.filter(({ level }) => ids.has(level.id)).map(({ id, level }) => [id, level.id]),
  );
  const renamed = new Map<string, string>();
  for (const { id, level } of runs.filter(({ level }) => !ids.has(level.id))) {
    const stage = stageByRun.get(id) ?? successorOf(level);
    if (stage === undefined) continue;
    stageByRun.set(id, stage);
    renamed.set(level.id, stage);
  }
  return ({ id, level }) => stageByRun.get(id) ?? renamed.get(level.id) ?? level.id;
}

function listedOn(level: Level, runs: readonly Run[]): ListedRun[] {
  return runs.map((each) => {
    const summary = summaryOf(registry, each);
    const isCurrent = isSamePuzzle(registry, each.level, level);
    const hasOldOpening =
      isCurrent && summary.review !== undefined && hasNewOpening(registry, each.level, level);
    return { ...summary, isCurrent, ...(hasOldOpening && { hasOldOpening }), isOwn: false };
  });
}

/** A level that changed beyond recognition looks like one that was removed, so its hold is named. */
function tellOfLeftOut(levels: readonly Run[][]): void {
  if (levels.length === 0) return;
  const nameOf = ([{ level }]: Run[]): string => `${titleOf(registry, level)} (${level.id})`;
  say(`Left out the runs of ${listedBriefly(levels.map(nameOf))}, which the pack lacks.`);
  for (const runs of levels) {
    const reason = holdOf(qaOf(listedOn(runs[0].level, runs)));
    if (reason)
      say(
        `${nameOf(runs)} was held back. ${reason} If it is still a stage under another id, save the runs again.`,
      );
  }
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
