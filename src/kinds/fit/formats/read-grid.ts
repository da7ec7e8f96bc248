import { regionsOf, shapeOf, type Cell } from '../../../kit/cell.ts';
import { sumOf } from '../../../kit/collections.ts';
import { Ambiguous, InputError } from '../../../kit/errors.ts';
import { readingAt, type Parsed, type Reading } from '../../../kit/formats/format.ts';
import {
  blocksOf,
  fieldsOf,
  isComment,
  passedOver,
  quoted,
  titled,
  type TextLine,
} from '../../../kit/formats/lines.ts';
import { withoutSheetFrame } from '../../../kit/formats/sheet.ts';
import { parseWith } from '../../../kit/level.ts';
import { counted, listed, listedBriefly } from '../../../kit/words.ts';
import { fitSchema, largestSide, type FitLevel } from '../level.ts';
import { findGrid, isGap, isLabel, labelRow, partedAtTitles, type LabelRow } from './label-rows.ts';

interface Grid {
  above: LabelRow[];
  /** The words of the `fit` line. */
  heading?: string[];
  rows: LabelRow[];
  below: LabelRow[];
}

/** Far more than a grid has, so the rest of a block need not be cut into cells. */
const mostLinesSeen = 1000;

/** Reads the blocks that are Fit grids. `rest` is the text with their lines emptied. */
export function takeGrids(text: string): { readings: Reading<FitLevel>[]; rest: string } {
  const lines = text.split('\n');
  const readings: Reading<FitLevel>[] = [];
  const wholeBlocks = blocksOf(text).flatMap(partedAtTitles);
  const blocks = wholeBlocks.map((block) =>
    withoutSheetFrame(block.slice(0, mostLinesSeen)).map(labelRow),
  );
  const grids: (Grid | undefined)[] = blocks.map((block) => headedGrid(block) ?? findGrid(block));
  const loneLine = (index: number): LabelRow[] =>
    blocks[index]?.length === 1 && !grids[index] ? blocks[index] : [];
  grids.forEach((grid, index) => {
    if (!grid) return;
    const { rows } = grid;
    const isBare = blocks[index][0] === rows[0];
    const title = grid.above.length === 0 ? loneLine(index - 1).filter(isTitle) : [];
    const strays = [
      ...loneLine(index - 1).filter((row) => isBare && isStray(row, rows[0])),
      ...loneLine(index + 1).filter((row) => isStray(row, rows.at(-1))),
    ];
    const parse = (): Parsed<FitLevel> => {
      if (strays.length > 0) {
        const cause =
          'A blank line parts this row from its grid. Remove it, or start a title with "#".';
        throw new InputError(cause, strays[0].line);
      }
      refuseDoubtfulTitle(grid);
      const parsed = titled(readGrid(grid), [...title, ...grid.above]);
      if (isBare && mayContinue(grids[index - 1]?.rows ?? [], rows)) {
        parsed.notes.push('The blank line above was taken to start a new grid.');
      }
      return parsed;
    };
    readings.push(readingAt((rows.at(0) ?? blocks[index][0]).line, parse));
    for (const { line } of [...title, ...strays, ...wholeBlocks[index]]) lines[line - 1] = '';
  });
  return { readings, rest: lines.join('\n') };
}

/** A line by itself could also be the column clues of another kind's grid. */
function isTitle({ text }: TextLine): boolean {
  return isComment(text) || /[a-wyz]{2}/.test(text);
}

function isStray(row: LabelRow, edge: LabelRow | undefined): boolean {
  return !isTitle(row) && /[^\dx\W]/.test(row.text) && sharesPiece(row, edge);
}

/** A new grid usually starts its labels afresh. */
function mayContinue(upper: readonly LabelRow[], lower: readonly LabelRow[]): boolean {
  const firstLabel = ([{ labels }]: readonly LabelRow[]): string | undefined =>
    labels.find(isLabel);
  return sharesPiece(lower[0], upper.at(-1)) && firstLabel(upper) !== firstLabel(lower);
}

function sharesPiece({ labels }: LabelRow, other: LabelRow | undefined): boolean {
  if (labels.length !== other?.labels.length) return false;
  return labels.some((label, at) => isLabel(label) && label === other.labels[at]);
}

function headedGrid(block: LabelRow[]): Grid | undefined {
  const wordsOf = ({ text }: TextLine): string[] => fieldsOf(text.toLowerCase());
  const at = block.findIndex((line) => /^fit( rotate| flip)?$/.test(wordsOf(line).join(' ')));
  if (at < 0) return undefined;
  const rows = block.slice(at + 1).filter(({ text }) => !isComment(text));
  const above = block.filter(({ line }, index) => index !== at && line < rows[0]?.line);
  return { above, heading: wordsOf(block[at]), rows, below: [] };
}

function readGrid({ heading, rows, below }: Grid): Parsed<FitLevel> {
  if (rows.length === 0) throw new InputError('The grid must start on the line after "fit".');
  const labels = labelGridOf(rows);
  const cellsByLabel = new Map<string, Cell[]>();
  labels.forEach((row, y) => {
    row.forEach((label, x) => {
      if (!isGap(label)) cellsByLabel.set(label, [...(cellsByLabel.get(label) ?? []), [y, x]]);
    });
  });
  if (!heading) refuseUnlessPieces(rows, cellsByLabel);
  const outline = labels.map((row) => row.map((label) => (isGap(label) ? '.' : '#')).join(''));
  const raw = {
    kind: 'fit',
    rows: labels.length,
    cols: labels[0].length,
    ...(outline.some((row) => row.includes('.')) && { outline }),
    ...(heading?.[1] && { turning: heading[1] }),
    pieces: [...cellsByLabel].map(([id, cells]) => {
      const { shape, at } = shapeOf(cells);
      return { id, shape, home: at };
    }),
  };
  const level = parseWith(fitSchema, raw, 'Not a valid Fit level');
  const scattered = scatteredLabels(cellsByLabel);
  const notes =
    scattered.length > 0
      ? [
          `Cells with one label were read as one piece, even where they lie apart: ${listed(scattered)}.`,
        ]
      : [];
  if (labels.some((row) => row.includes(''))) notes.push('An empty field was read as no cell.');
  return { level, notes: [...notes, ...passedOver(below)] };
}

/** The rectangle of labels, without the empty fields that a spreadsheet pads it with. */
function labelGridOf(rows: readonly LabelRow[]): string[][] {
  if (rows.length > largestSide) {
    const count = rows.length > mostLinesSeen / 2 ? `over ${mostLinesSeen / 2}` : rows.length;
    throw new InputError(`The grid has ${count} rows, but the limit is ${largestSide}.`);
  }
  const left = Math.min(...rows.map(({ labels }) => labels.findIndex(Boolean)));
  const right = Math.max(...rows.map(({ labels }) => labels.findLastIndex(Boolean))) + 1;
  if (right - left > largestSide) {
    throw new InputError(`The grid has ${right - left} columns, but the limit is ${largestSide}.`);
  }
  const grid = rows.map(({ labels }) => labels.slice(left, right));
  grid.forEach((labels, index) => {
    const { line } = rows[index];
    const stray = labels.find((label) => !isGap(label) && !isLabel(label));
    if (stray !== undefined) {
      const cause = `${quoted(stray)} is not a label. Use letters and digits, and . for no cell.`;
      throw new InputError(cause, line);
    }
    if (labels.length !== grid[0].length) {
      const cause = `This row has ${counted(labels.length, 'cell')}, but the first has ${grid[0].length}.`;
      throw new InputError(`${cause} Write . for no cell, and start a title with "#".`, line);
    }
  });
  return grid;
}

/** A word as wide as the grid may be its title, or a row of small pieces. */
function refuseDoubtfulTitle(grid: Grid): void {
  const { above, heading, rows } = grid;
  const last = above.at(-1);
  if (
    heading ||
    last?.labels.length !== rows[0].labels.length ||
    last.isSpaced !== rows[0].isSpaced
  )
    return;
  if (!last.labels.every((label) => isGap(label) || isLabel(label))) return;
  const hasLowerCase = ({ text }: TextLine): boolean => /\p{Ll}/u.test(text);
  if (hasLowerCase(last) && !rows.some(hasLowerCase)) return;
  const name = quoted(last.text);
  throw new Ambiguous(
    `${name}, on line ${last.line}, can be read as a title or as a row. Start a title with "# ", or write "fit" on a line above the first row.`,
    [
      {
        label: `With ${name} as its first row`,
        level: readGrid({ ...grid, rows: [last, ...rows] }).level,
      },
      { label: `With ${name} as its title`, level: { ...readGrid(grid).level, title: last.text } },
    ],
  );
}

function scatteredLabels(cellsByLabel: ReadonlyMap<string, Cell[]>): string[] {
  return [...cellsByLabel]
    .filter(([, cells]) => regionsOf(cells).length > 1)
    .map(([label]) => label);
}

/** Another kind's grid, or a table with its totals, can pass for labels. */
function refuseUnlessPieces(
  rows: readonly LabelRow[],
  cellsByLabel: ReadonlyMap<string, Cell[]>,
): void {
  const advice = 'If this is a Fit level, write "fit" on the line above it.';
  const scattered = scatteredLabels(cellsByLabel);
  const countOf = (labels: Iterable<string>): number =>
    sumOf([...labels].map((label) => cellsByLabel.get(label)?.length ?? 0));
  if (2 * countOf(scattered) > countOf(cellsByLabel.keys())) {
    throw new InputError(
      `This is no grid of pieces, as the cells of ${listedBriefly(scattered.map(quoted))} lie apart, nor a Tents grid whose clues add up. ${advice}`,
    );
  }
  const words = [...cellsByLabel].filter(([label]) => /\p{Ll}{2}/u.test(label));
  const [word, cells] = words.length === 1 ? words[0] : [];
  if (word && cells?.length === 1)
    throw new InputError(
      `${quoted(word)} looks like a caption and not a piece. Remove it. ${advice}`,
      rows[cells[0][0]].line,
    );
}
