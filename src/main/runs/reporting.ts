import Papa from 'papaparse';
import type { ListedRun } from '../../core/playtest/first-goes.ts';
import { reportOf, type PackReport, type PlayedLevel } from '../../core/playtest/report.ts';
import type { Note } from '../../core/playtest/run.ts';
import { tiers } from '../../kit/analysis.ts';
import { describeCell } from '../../kit/cell.ts';
import type { Catalogue } from '../catalogue/catalogue.ts';

/** A pack's levels in play order or, for `null`, the levels that have runs. */
export function playedLevelsOf(catalogue: Catalogue, packId: string | null): PlayedLevel[] {
  const ids = packId === null ? catalogue.runs.playedLevelIds() : catalogue.pack(packId).levelIds;
  return catalogue.summaries(ids).map(({ id, title, kind, status, playtest }) => ({
    id,
    title,
    kind,
    rating: status?.rating ?? null,
    playtest,
    runs: catalogue.runs.list(id),
  }));
}

/** Every played level of the catalogue goes into the fit, so a level has one observed rating everywhere. */
export function packReportOf(catalogue: Catalogue, packId: string | null): PackReport {
  const played = playedLevelsOf(catalogue, null);
  if (packId === null) return reportOf(played);
  const levels = playedLevelsOf(catalogue, packId);
  const ids = new Set(levels.map(({ id }) => id));
  return reportOf(
    levels,
    played.filter(({ id }) => !ids.has(id)),
  );
}

interface Row {
  stage: number;
  level: PlayedLevel;
  run: ListedRun;
}

const columns: Record<string, (row: Row) => string | number | undefined> = {
  Stage: ({ stage }) => stage,
  Level: ({ level }) => level.title,
  'Level id': ({ level }) => level.id,
  Kind: ({ level }) => level.kind,
  // Today's rating says nothing of an earlier puzzle.
  Rating: ({ level, run }) => (run.isCurrent ? level.rating?.overall : undefined),
  Tier: ({ level, run }) => (run.isCurrent ? level.rating?.tier : undefined),
  Tester: ({ run }) => run.tester,
  Started: ({ run }) => run.startedAt,
  Revision: ({ run }) => run.revision,
  Current: ({ run }) => (run.isCurrent ? 'yes' : 'no'),
  Outcome: ({ run }) => run.outcome,
  Seconds: ({ run }) => run.elapsed / 1000,
  Moves: ({ run }) => run.moves,
  Hints: ({ run }) => run.hints,
  Mistakes: ({ run }) => run.mistakes,
  Felt: ({ run }) => run.felt && tiers[run.felt - 1],
  Review: ({ run }) => run.review,
  Notes: ({ run }) => run.notes.map(describeNote).join('\n'),
  'Run id': ({ run }) => run.id,
};

/** Papa's own pattern misses a formula that runs over several lines. */
const formulaStart = /^(\s*[=+\-@＝＋－＠]|[\t\r])/;

/** A row for each run. The byte order mark tells spreadsheets that the text is UTF-8. */
export function csvOf(levels: readonly PlayedLevel[]): string {
  const rows = levels.flatMap((level, index) =>
    level.runs
      .toReversed()
      .map((run) => Object.values(columns).map((read) => read({ stage: index + 1, level, run }))),
  );
  const table = Papa.unparse([Object.keys(columns), ...rows], { escapeFormulae: formulaStart });
  return `\uFEFF${table}\r\n`;
}

function describeNote({ at, cell, text, isResolved }: Note): string {
  const facts = [
    `${Math.floor(at / 1000)} s`,
    cell && describeCell(cell),
    isResolved && 'resolved',
  ];
  return `[${facts.filter(Boolean).join('; ')}] ${text}`;
}
