import { readFileSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import { z } from 'zod';
import { runSchema, runsFileSchema, type Run } from '../../core/playtest/run.ts';
import { registry } from '../../kinds/index.ts';
import { isRecord } from '../../kit/collections.ts';
import { InputError } from '../../kit/errors.ts';
import { parseWith } from '../../kit/level.ts';
import { causeOf, jsonOf, refuseUnreadable } from '../files.ts';

/** Runs are checked one by one, so that a bad one does not lose the rest. */
const envelope = runsFileSchema.extend({ runs: z.array(z.unknown()) });

/** Every sound run of the files, and the cause of each that is not. */
export function readRuns(paths: readonly string[]): { runs: Run[]; failures: string[] } {
  const failures: string[] = [];
  const orReport = <T>(place: string, read: () => T[]): T[] => {
    try {
      return read();
    } catch (error) {
      const line = error instanceof InputError && error.line ? `, line ${error.line}` : '';
      failures.push(`${place}${line}: ${causeOf(error)}`);
      return [];
    }
  };
  const runs = paths.flatMap((path) =>
    withSender(
      orReport(basename(path), () => entriesOf(path)).flatMap((entry, index) =>
        orReport(`${basename(path)}, run ${index + 1}`, () => [parseRun(entry)]),
      ),
    ),
  );

  return { runs, failures };
}

/** A file holds one person's runs, so those with no name must not count as several testers. */
function withSender(runs: readonly Run[]): Run[] {
  const isNameless = ({ tester, sender }: Run): boolean => !tester.trim() && !sender;
  const [first] = runs.filter(isNameless).sort((a, b) => a.startedAt.localeCompare(b.startedAt));
  return runs.map((run) => (isNameless(run) && run !== first ? { ...run, sender: first.id } : run));
}

function entriesOf(path: string): unknown[] {
  const stats = statSync(path);
  if (!stats.isFile()) throw new InputError('It is not a file.');
  refuseUnreadable(path);
  if (stats.size === 0) throw new InputError('The file is empty.');
  const file = jsonOf(readFileSync(path));
  const { format, formatVersion } = envelope.shape;
  if (!isRecord(file) || file.format !== format.value) {
    throw new InputError(`This is not a runs file: its "format" is not "${format.value}".`);
  }
  if (typeof file.formatVersion === 'number' && file.formatVersion > formatVersion.value) {
    throw new InputError('It was written by a newer Levelproof. Update Levelproof to import it.');
  }
  const { runs } = parseWith(envelope, file, 'Not a valid runs file');
  if (runs.length === 0) throw new InputError('The file holds no runs.');
  return runs;
}

function parseRun(raw: unknown): Run {
  const run = parseWith(runSchema, raw, 'Not a valid run');
  const level = { ...registry.parseLevel(run.level), id: run.level.id };
  const { label, moveSchema } = registry.loadedKind(level.kind);
  const events = run.events.map((event, index) => {
    if (event.type !== 'move') return event;
    const subject = `Event ${index + 1} is not a valid ${label} move`;
    return { ...event, move: parseWith(moveSchema, event.move, subject) };
  });
  return { ...run, level, events };
}
