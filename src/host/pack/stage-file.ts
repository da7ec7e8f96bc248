/** The jobs on one stage file. They read it on the worker, so the caller never holds a pack. */
import { checkStage, type ShippedStage } from '../../core/pack/check-stage.ts';
import type { CatalogEntry } from '../../core/pack/layout.ts';
import {
  brokenPromise,
  disagreements,
  remedies,
  type PackProblem,
} from '../../core/pack/problem.ts';
import { levelOfStage } from '../../core/pack/stage.ts';
import { registry } from '../../kinds/index.ts';
import type { Control } from '../../kit/control.ts';
import type { Reading } from '../../kit/formats/format.ts';
import { causeOf, jsonOf, readInside, textChecksumOf } from '../files.ts';
import { completeReading } from '../read/complete.ts';

interface StageFile {
  stagesFolder: string;
  entry: CatalogEntry;
}

type PackTerms = Omit<ShippedStage, 'entry' | 'content'>;

/** For an import, so the level is completed; a check takes it as it shipped. */
export function readStageFile(stage: StageFile, context?: { control: Control }): Reading {
  return completeReading(readShipped(stage), context?.control);
}

function readShipped({ stagesFolder, entry }: StageFile): Reading {
  try {
    const level = levelOfStage(registry, jsonOf(readInside(stagesFolder, entry.file)));
    return { line: 1, level, notes: [] };
  } catch (error) {
    return { line: 1, error: causeOf(error) };
  }
}

/** Several stages travel in one message, as a message costs about as much as a small level. */
export function checkStageFiles(
  { entries, ...pack }: PackTerms & { stagesFolder: string; entries: CatalogEntry[] },
  { control }: { control: Control },
): PackProblem[] {
  return entries.flatMap((entry) => checkStageFile({ ...pack, entry }, control));
}

function checkStageFile(
  { stagesFolder, entry, ...terms }: StageFile & PackTerms,
  control: Control,
): PackProblem[] {
  control.checkpoint();
  const about = { suite: 'declaration', stage: entry.id, remedy: remedies.files } as const;
  let checksum: PackProblem[] = [];
  let content: unknown;
  try {
    const bytes = readInside(stagesFolder, entry.file);
    const actual = textChecksumOf(String(bytes));
    checksum = disagreements({ ...about, claim: 'sha256' }, entry.sha256, actual).map(
      (problem) => ({
        ...problem,
        message: `"${entry.file}" has changed since it was exported: its checksum is not the catalogue's.`,
      }),
    );
    content = jsonOf(bytes);
  } catch (error) {
    const claim = { ...about, claim: 'file', unread: true } as const;
    return [...checksum, brokenPromise(claim, `a stage in "${entry.file}"`, causeOf(error))];
  }
  return [...checksum, ...checkStage(registry, { entry, content, ...terms }, control)];
}
