import type { Patch } from '../../kit/analysis.ts';
import { Board, letters, tent, unknown, type Line } from './board.ts';
import type { TentsLevel } from './level.ts';

export interface Edit {
  marks?: readonly (readonly [cell: number, mark: number])[];
  hide?: readonly Line[];
  show?: readonly Line[];
  /** The intended solution, given tents included. Every clue is counted afresh from it. */
  tents?: readonly number[];
}

/** The designer's planned tents and the given ones, while the clues follow them. */
export function plannedTents({ editor }: TentsLevel, board: Board): number[] | undefined {
  if (!editor?.cluesFollow) return undefined;
  const planned = new Set(editor.tents.map((place) => board.cellAt(place)));
  return board.cells.filter(
    (cell) => board.marks[cell] === tent || (board.marks[cell] === unknown && planned.has(cell)),
  );
}

export function gridWith(board: Board, changes: Edit['marks'] = []): string[] {
  const marks = board.marks.slice();
  for (const [cell, mark] of changes) marks[cell] = mark;
  return board.rows.map(({ cells }) => cells.map((cell) => letters[marks[cell]]).join(''));
}

/** The number that a clue shows, or would show if it were not hidden. */
export function clueValueOf({ editor }: TentsLevel, { axis, index, clue }: Line): number | null {
  return clue ?? editor?.[axis === 'row' ? 'rowClues' : 'colClues']?.[index] ?? null;
}

export const tentsIn = (line: Line, tents: ReadonlySet<number>): number =>
  line.cells.filter((cell) => tents.has(cell)).length;

/** Every fix is made here, so that the editor's plan and hidden clues stay true to the puzzle. */
export function patchOf(level: TentsLevel, before: Board, edit: Edit): Patch {
  const grid = gridWith(before, edit.marks);
  const board = new Board({ ...level, grid });
  const tents = edit.tents ?? plannedTents(level, board);
  const isTent = tents && new Set(tents);
  const editor = { cluesFollow: false, tents: [], ...level.editor };
  if (editor.cluesFollow && tents) {
    editor.tents = board.placesOf(tents.filter((cell) => board.marks[cell] === unknown));
  }

  const patch: Patch = { grid };
  for (const [field, lines] of [
    ['rowClues', board.rows],
    ['colClues', board.columns],
  ] as const) {
    const values = lines.map((line) => (isTent ? tentsIn(line, isTent) : clueValueOf(level, line)));
    const isHidden = lines.map((line) =>
      line.clue === null ? !isAmong(line, edit.show) : isAmong(line, edit.hide),
    );
    patch[field] = values.map((value, index) => (isHidden[index] ? null : value));
    const behind = values.map((value, index) => (isHidden[index] ? value : null));
    if (behind.some((value) => value !== null)) editor[field] = behind;
    else delete editor[field];
  }
  if (level.editor || editor.rowClues || editor.colClues) patch.editor = editor;
  return patch;
}

/** For a puzzle that was changed elsewhere, whose clues no longer follow the planned tents. */
export function refitWorkshop(level: TentsLevel): TentsLevel {
  if (!level.editor) return level;
  const tents = level.editor.tents.filter(([row, column]) => level.grid[row]?.[column] === 'X');
  const editor = { ...level.editor, cluesFollow: false, tents };
  for (const field of ['rowClues', 'colClues'] as const) {
    if (editor[field]?.length !== level[field].length) delete editor[field];
  }
  return { ...level, editor };
}

const isAmong = (line: Line, lines: readonly Line[] = []): boolean =>
  lines.some(({ axis, index }) => axis === line.axis && index === line.index);

export function withoutClues(level: TentsLevel): TentsLevel {
  return {
    ...level,
    rowClues: level.rowClues.map(() => null),
    colClues: level.colClues.map(() => null),
  };
}
