import { InputError } from '../../../kit/errors.ts';
import {
  readingAt,
  type LevelFormat,
  type Parsed,
  type Reading,
  type Writing,
} from '../../../kit/formats/format.ts';
import { readEach } from '../../../kit/formats/limits.ts';
import {
  blocksOf,
  fieldsOf,
  isComment,
  linesOf,
  passedOver,
  quoted,
  titled,
  titleLine,
  type TextLine,
} from '../../../kit/formats/lines.ts';
import { counted } from '../../../kit/words.ts';
import type { TentsLevel } from '../level.ts';
import { cluesIn, isSpoiledRow, rowIn, strayIn, type Row } from './ascii-lines.ts';
import { checkedSize, fieldsLeftOut, levelFrom, type Clue } from './puzzle.ts';

interface Grid {
  above: TextLine[];
  first: Row;
  rows: TextLine[];
  columns?: { line: number; clues: Clue[] };
  /** Whether only blank lines part it from a grid that it could continue. */
  mayContinue: boolean;
}

/** Rows of `X R T G`, each with its clue, above a line of column clues. `x` is a hidden clue. */
export const ascii: LevelFormat<TentsLevel> = {
  name: 'ascii',
  label: 'ASCII grid',
  extension: 'txt',
  recognises: (text) => hasCluedRow(text) || blocksOf(text).some(isBareGrid),
  read: readGrids,
  write: writeGrid,
};

function hasCluedRow(text: string): boolean {
  const lines = linesOf(text).map((line) => line.text);
  const rows = lines.map(rowIn).filter((row) => row?.clue !== undefined);
  return rows.length > 1
    ? rows.some((row) => row?.cells.includes('R')) || lines.some(holdsOnlyClues)
    : rows.length > 0 && lines.some(holdsOnlyClues);
}

function holdsOnlyClues(text: string): boolean {
  return cluesIn(text, 1) !== undefined || cluesIn(text, 2) !== undefined;
}

/** With no clues, only the alphabet tells Tents from the grids of other kinds. */
function isBareGrid(block: TextLine[]): boolean {
  const rows = block.flatMap(({ text }) => rowIn(text)?.cells ?? []);
  const isForeignRow = ({ text }: TextLine): boolean =>
    !rowIn(text) &&
    !holdsOnlyClues(text) &&
    !/^#|[a-z]{2}/.test(text) &&
    fieldsOf(text).join('').length === rows[0].length;
  return /R/.test(rows.join('')) && /[XG]/.test(rows.join('')) && !block.some(isForeignRow);
}

function readGrids(text: string): Reading<TentsLevel>[] {
  const { grids, below } = findGrids(linesOf(text));
  return readEach(grids, (grid) =>
    readingAt(grid.rows[0].line, () => {
      const { level, notes } = titled(readGrid(grid), grid.above);
      return { level, notes: [...notes, ...(grid === grids.at(-1) ? passedOver(below) : [])] };
    }),
  );
}

/** A grid with row clues runs on, over blank lines too, to its column clues. A bare one ends at a gap. */
function findGrids(lines: TextLine[]): { grids: Grid[]; below: TextLine[] } {
  const grids: Grid[] = [];
  let above: TextLine[] = [];
  let open: Grid | undefined;
  for (const [index, line] of lines.entries()) {
    const row = rowIn(line.text);
    const follows = line.line === (lines[index - 1]?.line ?? 0) + 1;
    const clues = open && columnClues(line.text, open.first, row);
    if (open && clues) {
      open.columns = { line: line.line, clues };
      open = undefined;
    } else if (open && follows && isComment(line.text)) {
      continue;
    } else if (open && continues(open.first, line.text, row, follows)) {
      open.rows.push(line);
    } else if (row) {
      const mayContinue = open?.first.cells.length === row.cells.length && row.clue === undefined;
      grids.push((open = { above, first: row, rows: [line], mayContinue }));
      above = [];
    } else {
      above.push(line);
      open = undefined;
    }
  }
  return { grids, below: above };
}

function continues(first: Row, text: string, row: Row | undefined, follows: boolean): boolean {
  if (first.clue !== undefined) return follows || row !== undefined;
  return follows && (row !== undefined || strayIn(text) !== undefined);
}

/** `xx1` could be a row in lower case. The first row's width, clue and case settle it. */
function columnClues(text: string, first: Row, row: Row | undefined): Clue[] | undefined {
  const clues = cluesIn(text, first.cells.length);
  if (!clues || !row) return clues;
  if (first.isUpperCase && !row.isUpperCase) return clues;
  const differs =
    first.clue !== undefined
      ? !first.isUpperCase || row.clue !== undefined
      : row.clue !== undefined;
  return differs && clues.length === first.cells.length ? clues : undefined;
}

function readGrid({ above, first, rows, columns, mayContinue }: Grid): Parsed<TentsLevel> {
  const size = checkedSize(first.cells.length, rows.length);
  const { width } = size;
  for (const { text, line } of above) {
    if (strayIn(text) || isSpoiledRow(text, width)) throw badRowError({ text, line });
    if (width > 1 && cluesIn(text, width)?.length === width) {
      throw new InputError('The column clues belong below the grid. Start a title with "#".', line);
    }
  }
  const parsed = rows.map((line) => readRow(line, first));
  if (!columns && first.clue !== undefined) {
    const cause = 'The grid has row clues, but no column clues below. Write x for each hidden one.';
    throw new InputError(cause, rows[rows.length - 1].line);
  }
  if (columns && columns.clues.length !== width) {
    const found = `${counted(columns.clues.length, 'column clue')} for ${counted(width, 'column')}`;
    throw new InputError(
      `The grid has ${found}. Put spaces between them, and x for a hidden one.`,
      columns.line,
    );
  }
  if (mayContinue && rows.length === 1) {
    throw new InputError(
      'A blank line parts this row from the grid above. Remove it, or add a title.',
    );
  }
  const clues = [
    ...(columns?.clues ?? Array<Clue>(width).fill(null)),
    ...parsed.map(({ clue }) => clue ?? null),
  ];
  return {
    level: levelFrom(
      size,
      parsed.flatMap(({ cells }) => [...cells]),
      clues,
    ),
    notes: mayContinue ? ['The blank line above was taken to start a new grid.'] : [],
  };
}

function readRow({ text, line }: TextLine, first: Row): Row {
  const row = rowIn(text);
  if (!row) throw badRowError({ text, line });
  if (row.cells.length !== first.cells.length) {
    const cause = `This row has ${counted(row.cells.length, 'cell')}, but the first has ${first.cells.length}.`;
    throw new InputError(cause, line);
  }
  if ((row.clue === undefined) !== (first.clue === undefined)) {
    throw new InputError('Only some rows have a clue. Write x for a hidden one.', line);
  }
  return row;
}

function badRowError({ text, line }: Pick<TextLine, 'text' | 'line'>): InputError {
  return new InputError(
    `${quoted(text)} is not a row of X, R, T and G with its clue, nor a line of column clues.`,
    line,
  );
}

function writeGrid(level: TentsLevel): Writing {
  const { title, grid, rowClues, colClues } = level;
  const gap = colClues.some((clue) => clue !== null && clue > 9) ? ' ' : '';
  const lines = [
    ...(title ? [titleLine(title)] : []),
    ...grid.map((row, y) => `${row} ${rowClues[y] ?? 'x'}`),
    colClues.map((clue) => clue ?? 'x').join(gap),
  ];
  return { text: lines.join('\n'), notes: fieldsLeftOut(level, 'An ASCII grid', 'title') };
}
