/**
 * A grid level as text: a line with its kind's name and numbers, and then its layers, row by row.
 * Clues of lines stand under `rows` and `columns`, or follow from a picture.
 */
import { InputError } from '../errors.ts';
import {
  fieldsBeyond,
  notHeld,
  readingAt,
  type LevelFormat,
  type Parsed,
  type Reading,
} from '../formats/format.ts';
import {
  fieldsOf,
  paddedFieldsOf,
  quoted,
  titled,
  titleLine,
  type TextLine,
} from '../formats/lines.ts';
import { parseWith } from '../level.ts';
import { counted } from '../words.ts';
import {
  blankTile,
  gameFieldsOf,
  lettered,
  puzzleFieldsOf,
  schemaOf,
  withPicture,
  type GridLevel,
  type LineClue,
  refuseOwnFields,
} from './board.ts';
import type { GridDefinition } from './definition.ts';

export function textFormatOf(definition: GridDefinition): LevelFormat<GridLevel> {
  const names = [definition.name, definition.label.replace(/[^\p{L}\d]+/gu, '.?')];
  const header = new RegExp(
    `^[ \\t"]*(?:${names.join('|')})(?:[ \\t,;":]+\\d+)*[ \\t,;":]*$`,
    'imu',
  );

  function take(text: string): { readings: Reading<GridLevel>[]; rest: string } {
    const all = text.split('\n');
    const lineAt = (index: number): TextLine => ({
      line: index + 1,
      text: all[index].trim(),
      untrimmed: all[index],
    });
    const isBlank = (index: number): boolean => all[index].trim() === '';
    const readings: Reading<GridLevel>[] = [];
    for (let first = 0; first < all.length; first++) {
      if (!header.test(all[first])) continue;
      let end = first + 1;
      while (
        end < all.length &&
        (isBlank(end) ? end === first + 1 || isHeading(all[end + 1] ?? '') : !header.test(all[end]))
      )
        end++;
      const above = /^# /.test(all[first - 1] ?? '') ? [lineAt(first - 1)] : [];
      const [head, ...body] = Array.from({ length: end - first }, (_, at) =>
        lineAt(first + at),
      ).filter((it) => it.text !== '' && !/^(```|~~~|\|[ |:]*-[ |:-]*$)/.test(it.text));
      readings.push(readingAt(first + 1, () => titled(levelIn(definition, head, body), above)));
      all.fill('', first - above.length, end);
      first = end - 1;
    }
    return { readings, rest: all.join('\n') };
  }

  return {
    name: 'ascii',
    label: 'ASCII grid',
    extension: 'txt',
    isHeaded: true,
    recognises: (text) => header.test(text),
    read: (text) => take(text).readings,
    take,
    write(level) {
      refuseOwnFields(definition, level, 'An ASCII grid');
      const { grid = [], regions = [], rowClues, colClues } = puzzleFieldsOf(definition, level);
      const said = (clue: LineClue): string => (clue ? clue.join(' ') || '0' : '?');
      const lines = [
        ...(level.title ? [titleLine(level.title)] : []),
        [
          definition.name,
          ...Object.keys(definition.numbers ?? {}).map((field) => level[field]),
        ].join(' '),
        ...grid,
        ...(definition.tiles && definition.regions ? ['regions'] : []),
        ...lettered(regions),
        ...(rowClues && colClues
          ? ['rows', ...rowClues.map(said), 'columns', ...colClues.map(said)]
          : []),
      ];
      return {
        text: lines.join('\n'),
        notes: notHeld(
          'An ASCII grid',
          fieldsBeyond(level, ['kind', 'title', 'editor', ...gameFieldsOf(definition)]),
        ),
      };
    },
  };
}

const isHeading = (text: string): boolean => /^\W*(rows|columns|cols|regions)\W*$/i.test(text);

function levelIn(
  definition: GridDefinition,
  head: TextLine,
  body: readonly TextLine[],
): Parsed<GridLevel> {
  const { label, tiles, regions, lines, numbers = {}, values } = definition;
  const sections: Record<string, TextLine[]> = { first: [] };
  let section = sections.first;
  for (const line of body) {
    if (isHeading(line.text))
      section = sections[line.text.toLowerCase().replace(/\W/g, '').slice(0, 3)] = [];
    else section.push(line);
  }
  if (body.length === 0) throw new InputError(`No grid follows ${quoted(head.text)}.`, head.line);
  const level: GridLevel = { kind: definition.name };
  if (tiles)
    level.grid = lettersIn(sections.first, [{ letter: blankTile, aliases: '-_·' }, ...tiles]);
  if (regions)
    level.regions = lettered(cellsIn(tiles ? (sections.reg ?? []) : sections.first, false));
  if (lines && (sections.row || sections.col))
    [level.rowClues, level.colClues] = [sections.row, sections.col].map((it = []) =>
      it.map((line) => clueIn(definition, line)),
    );
  else if (lines) {
    const aliases = values.length === 2 ? ['-_·0', '#xX1█■'] : [];
    Object.assign(
      level,
      withPicture(
        definition,
        level,
        lettersIn(
          sections.first,
          values.map(({ letter }, index) => ({ letter, aliases: aliases[index] })),
        ),
      ),
    );
  }
  const [given, fields] = [
    head.text.replace(new RegExp(`^\\W*${definition.name}`, 'i'), '').match(/\d+/g) ?? [],
    Object.keys(numbers),
  ];
  if (given.length !== fields.length) {
    throw new InputError(
      `The first line must be "${[definition.name, ...fields.map((field) => field.toUpperCase())].join(' ')}"${fields[0] ? ', with a number for each capital word' : ''}.`,
      head.line,
    );
  }
  fields.forEach((field, index) => (level[field] = Number(given[index])));
  return { level: parseWith(schemaOf(definition), level, `Not a valid ${label} level`), notes: [] };
}

/** Each row's cells, whether they are written closed up or apart. In a spreadsheet, a cell may be empty. */
function cellsIn(lines: readonly TextLine[], mayBeEmpty: boolean): string[][] {
  let rows = lines.map(({ text, untrimmed }) => {
    const isSheet = mayBeEmpty && /[,;\t]/.test(untrimmed);
    return isSheet ? paddedFieldsOf(untrimmed) : fieldsOf(text);
  });
  // A sheet that writes its empty cells out has only padding in the lines that it leaves blank.
  if (!mayBeEmpty || rows.flat().some((cell) => /^[.\-_·]+$/.test(cell))) {
    rows = rows.slice(0, rows.findLastIndex((fields) => fields.some(Boolean)) + 1);
    const isUsed = (column: number): boolean => rows.some((fields) => fields[column]);
    const columns = [...Array(rows.reduce((most, { length }) => Math.max(most, length), 0)).keys()];
    const [first, last] = [columns.findIndex(isUsed), columns.findLastIndex(isUsed)];
    rows = rows.map((fields) => fields.slice(first, last + 1));
  }
  const isClosedUp =
    rows.every((fields) => fields.filter(Boolean).length === 1) &&
    rows.some((fields) => fields.join('').length > 1);
  const cells = isClosedUp ? rows.map((fields) => [...fields.join('')]) : rows;
  const odd = cells.findIndex(({ length }) => length !== cells[0].length);
  if (odd >= 0)
    throw new InputError(
      `This row has ${counted(cells[odd].length, 'cell')}, but the first has ${cells[0].length}. Leave a blank line after the grid.`,
      lines[odd].line,
    );
  const gap = mayBeEmpty ? -1 : cells.findIndex((row) => row.includes(''));
  if (gap >= 0) throw new InputError('A cell of this row is in no region.', lines[gap].line);
  if (cells.length === 0) throw new InputError('The grid has no rows.');
  return cells;
}

/** The first of `known` is what an empty cell means. */
function lettersIn(
  lines: readonly TextLine[],
  known: readonly { letter: string; aliases?: string }[],
): string[] {
  return cellsIn(lines, true).map((cells, row) =>
    cells
      .map((cell) => {
        const found =
          cell === ''
            ? known[0]
            : (known.find(({ letter }) => letter === cell) ??
              known.find(({ aliases = '' }) => [...aliases].includes(cell)));
        if (found) return found.letter;
        throw new InputError(
          `A cell cannot be ${quoted(cell)}. It is one of ${known.map(({ letter }) => letter).join(' ')}`,
          lines[row].line,
        );
      })
      .join(''),
  );
}

/** A lone 0 is no number at all in a kind that gives an empty line none. */
export function clueOfText({ lines }: GridDefinition, text: string): LineClue | undefined {
  const fields = fieldsOf(text).filter(Boolean);
  if (fields.join('') === '?') return null;
  if (!fields.every((field) => /^\d{1,4}$/.test(field))) return undefined;
  return /^0?$/.test(fields.join()) ? lines?.clueOf([]) : fields.map(Number);
}

function clueIn(definition: GridDefinition, { text, line }: TextLine): LineClue {
  const clue = clueOfText(definition, text);
  if (clue === undefined)
    throw new InputError(
      `${quoted(text)} is no clue. A clue is numbers, 0 for none, or ? if it is hidden.`,
      line,
    );
  return clue;
}
