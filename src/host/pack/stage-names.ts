import { canNameFile } from '../../core/pack/layout.ts';
import { puzzleTextOf } from '../../core/puzzle.ts';
import { registry } from '../../kinds/index.ts';
import { groupedBy, sortedJsonOf } from '../../kit/collections.ts';
import type { Level } from '../../kit/level.ts';
import { sha256 } from '../files.ts';

export function puzzleIdOf(level: Level): string {
  return `${level.kind}-${sha256(puzzleTextOf(registry, level)).slice(0, 16)}`;
}

export function stageIdOf(level: Level): string {
  return level.id ?? puzzleIdOf(level);
}

export interface EarlierStage {
  id: string;
  title?: string;
  /** Absent when the stage cannot be read. */
  puzzleId?: string;
}

/**
 * Players' progress is saved by these ids. A level with none takes that of the earlier stage with
 * its puzzle, or else one made from its puzzle. Only a level that is given twice repeats an id.
 */
export function stageIdsOf(levels: readonly Level[], earlier: readonly EarlierStage[]): string[] {
  const taken = new Set(levels.flatMap(({ id }) => id ?? []));
  const unnamed = levels.filter(({ id }) => id === undefined);
  const wanting = groupedBy(unnamed, sortedJsonOf).map((copies) => ({
    copies,
    puzzleId: puzzleIdOf(copies[0]),
  }));
  const earlierByPuzzle = new Map(
    groupedBy(earlier, ({ puzzleId = '' }) => puzzleId).map((all) => [all[0].puzzleId, all]),
  );
  const ids = new Map<Level, string>();
  const nameBy = (choose: (puzzleId: string, title?: string) => string | undefined): void => {
    for (const { copies, puzzleId } of wanting) {
      const id = ids.has(copies[0]) ? undefined : choose(puzzleId, copies[0].title);
      if (id === undefined) continue;
      taken.add(id);
      for (const copy of copies) ids.set(copy, id);
    }
  };
  const freeStages = (puzzleId: string): EarlierStage[] =>
    (earlierByPuzzle.get(puzzleId) ?? []).filter(({ id }) => !taken.has(id));
  nameBy((puzzleId, title) => freeStages(puzzleId).find((stage) => stage.title === title)?.id);
  nameBy((puzzleId) => freeStages(puzzleId).at(0)?.id);
  nameBy((puzzleId) => {
    let id = puzzleId;
    for (let count = 2; taken.has(id); count++) id = `${puzzleId}-${count}`;
    return id;
  });
  return levels.map((level) => level.id ?? (ids.get(level) as string));
}

/**
 * Each id's file: `<id>.json`, or a name from its hash where that would be unsafe or would differ
 * from another only by case. No safe id starts with `_`, so the two sorts never meet.
 */
export function stageFilesOf(ids: readonly string[]): Map<string, string> {
  const files = new Map<string, string>();
  for (const alike of groupedBy(ids, (id) => id.toLowerCase())) {
    for (const id of alike) {
      const plain = alike.length === 1 && canNameFile(id);
      files.set(id, `${plain ? id : `_${sha256(JSON.stringify(id)).slice(0, 32)}`}.json`);
    }
  }
  return files;
}

/**
 * Finds which of `levels` a level has become, now that its id is gone: the one with its puzzle, or
 * else the only one of its kind with its title.
 */
export function successorAmong(
  levels: readonly (Level & { id: string })[],
): (former: Level) => string | undefined {
  const nameOf = ({ kind, title = '' }: Level): string => `${kind}/${title}`;
  const byPuzzle = new Map(levels.map((level) => [puzzleIdOf(level), level.id]));
  const byName = new Map(
    groupedBy(levels, nameOf)
      .filter((namesakes) => namesakes.length === 1 && namesakes[0].title)
      .map(([level]) => [nameOf(level), level.id]),
  );
  return (former) => byPuzzle.get(puzzleIdOf(former)) ?? byName.get(nameOf(former));
}
