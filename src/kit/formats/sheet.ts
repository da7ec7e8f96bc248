/** Grids as spreadsheets and data tools save them: with blank cells, a header row and an index column. */
import type { TextLine } from './lines.ts';

/** The cells between commas, semicolons, bars or tabs, with the blank ones. Nothing if there is no such mark. */
export function sheetCellsOf({ untrimmed }: TextLine): string[] | undefined {
  if (!/[,;|]|\t(\t|.*\S)/.test(untrimmed)) return undefined;
  const row = /^\s*\|.*\|\s*$/.test(untrimmed) ? untrimmed.trim().slice(1, -1) : untrimmed;
  const cells = row.split(/[,;|]/.test(row) ? /[,;|]/ : '\t');
  return cells.map((cell) => plainNumber(cell.replace(/["'“”]/g, '').trim()));
}

/** Data tools write a column of whole numbers as `2.0` once it has a gap. */
export function plainNumber(cell: string): string {
  return cell.includes('.0') ? cell.replace(/^(-?\d+)\.0+$/, '$1') : cell;
}

/** Such as 0 1 2, 1 2 3, or V1 V2 V3. */
function countsUp(cells: readonly string[]): boolean {
  const [, name, first] = /^(\D*)([01])$/.exec(cells[0] ?? '') ?? [];
  return cells.length > 1 && cells.every((cell, at) => cell === `${name}${Number(first) + at}`);
}

/** A to Z, then AA, AB and so on. */
export function sheetLetters(index: number): string {
  const last = String.fromCharCode(65 + (index % 26));
  return index < 26 ? last : sheetLetters(Math.floor(index / 26) - 1) + last;
}

function isLettered(cells: readonly string[]): boolean {
  return cells.length > 1 && cells.every((cell, at) => cell.toUpperCase() === sheetLetters(at));
}

/** The lines without a spreadsheet's header row and index column. They are the same lines if there is neither. */
export function withoutSheetFrame(lines: readonly TextLine[]): readonly TextLine[] {
  const start = lines.findIndex((line) => (sheetCellsOf(line)?.filter(Boolean).length ?? 0) > 1);
  if (start < 0 || start > 2) return lines;
  const table = lines.slice(start).map(sheetCellsOf);
  const rows = table.slice(0, table.includes(undefined) ? table.indexOf(undefined) : undefined);
  const [top, ...body] = rows as string[][];
  const names = top.slice(0, top.findLastIndex(Boolean) + 1);
  const firstCells = (own: string[][]): string[] => own.map(([first]) => first);

  const isFramed =
    !/^\d+$/.test(names[0]) &&
    names[0].length !== 1 &&
    (countsUp(names.slice(1)) || isLettered(names.slice(1)));
  // With no corner to show a frame, a first row that counts up could be cells, such as pieces 1 2 3.
  // It is a header if its names are not used below, or not directly below themselves.
  const isUsed = (name: string): boolean => body.some((row) => row.includes(name));
  const liesApart = names.some((name, at) => isUsed(name) && body[0][at] !== name);
  const hasHeader =
    isFramed ||
    (countsUp(names) && !names.some(isUsed)) ||
    ((countsUp(names) || isLettered(names)) && liesApart);
  const kept = hasHeader ? body : [top, ...body];
  const hasIndex =
    countsUp(firstCells(kept)) && (isFramed || !kept.some(([index, next]) => index === next));
  if (!hasIndex && (isFramed || !hasHeader)) return lines;
  if (!isFramed && kept.some((row) => row.slice(1).some((cell) => /^\d+$/.test(cell)))) {
    // Among numbers, a line that counts up is a frame only if it starts at 0 or has a name.
    if (hasIndex && !hasHeader && kept[0][0] === '1') return lines;
  }

  const first = start + Number(hasHeader);
  const inner = kept.map((cells, index) => {
    const untrimmed = `${cells.slice(Number(hasIndex)).join()},`;
    return { line: lines[first + index].line, text: untrimmed, untrimmed };
  });
  return [...lines.slice(0, start), ...inner, ...lines.slice(first + kept.length)];
}
