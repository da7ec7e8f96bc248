import { createElement } from 'react';
import { cellsWhere } from '../../grid.ts';
import type { Words } from '../../phrases.ts';
import { open, puzzleFieldsOf, sizeOf, type GridLevel } from '../../rules/board.ts';
import type { GridMove } from '../../rules/definition.ts';
import { numberSaid } from '../../rules/draw.ts';
import type { GridKind } from '../../rules/grid-kind.ts';
import type { GridState } from '../../rules/moves.ts';
import { idOf } from '../../rules/sentences.ts';
import { capitalised } from '../../words.ts';
import { penHelpOf } from '../art/PenPlay.tsx';
import { nameWithin } from '../board/cells.ts';
import { boardWords } from '../board/words.ts';
import { playViewOf, type PlayView } from '../play-view.ts';
import { GridPenPlay } from './GridPenPlay.tsx';
import { GridPlay } from './GridPlay.tsx';

function wordsOf({ name, label, definition }: GridKind): Words {
  const { goal, rules, values, firstIsBlank, lines, numbers = {} } = definition;
  const sweep = firstIsBlank && !lines ? 'sweep to rule cells out' : 'drag to mark several';
  const own = [
    ['board', `${label} board`],
    ['goal', goal],
    ['open', 'Open'],
    ...(values.length > 2 ? [['ruleOut', 'Rule out']] : []),
    ['help.touch', `Tap a cell, or ${sweep}.`],
    ['help.mouse', `Click a cell, or ${sweep}. A right click uses the next pen.`],
    ['help.keys', 'Arrows move, Space and the digits mark, and Delete empties.'],
    ...values.map((value) => [`value.${value.name}`, capitalised(value.name)]),
    ...rules.map((rule) => [`fault.${idOf(rule.name)}`, rule.sentence]),
    ...Object.keys(numbers).map((field) => [
      `number.${field}`,
      { one: numberSaid(field, 1).replace('1', '{count}'), other: `{count} ${field}` },
    ]),
  ];
  return Object.fromEntries(own.map(([key, phrase]) => [`${name}.${key}`, phrase]));
}

export function gridPlayViewOf(kind: GridKind): PlayView {
  const { definition, name } = kind;
  const ownHelp = definition.pens && penHelpOf(name, definition);
  const words = { ...wordsOf(kind), ...ownHelp?.words };
  const all = { ...boardWords, ...words };
  const level = { ...definition.example, kind: name };
  return playViewOf<GridLevel, GridState, GridMove>({
    Board: (props) =>
      createElement(ownHelp ? GridPenPlay : GridPlay, { ...props, kind, words: all }),
    words,
    goalOf: (it, say) =>
      say(
        `${name}.goal`,
        Object.fromEntries(
          Object.keys(definition.numbers ?? {}).map((field) => [
            field,
            say(`${name}.number.${field}`, { count: Number(it[field]) }),
          ]),
        ),
      ),
    get examples() {
      const [solution = []] = kind.listSolutions(level, 1, {});
      const blank = definition.firstIsBlank ? definition.values[0].letter : open;
      return definition.rules.map(({ name: rule, shown }) => {
        const rows = shown ?? solution.map((row) => row.replaceAll(blank, open));
        const marks = cellsWhere(rows, (letter) => letter !== open).map((cell) => ({
          cell,
          to: rows[cell[0]][cell[1]],
        }));
        return { word: `${name}.fault.${idOf(rule)}`, level, moves: [{ marks }] };
      });
    },
    artwork: (definition.draw ? [] : definition.values)
      .slice(definition.firstIsBlank ? 1 : 0)
      .map((value) => `${name}.${value.name}`),
    keys: ownHelp?.keys ?? [
      ['Arrows', 'Move the cursor'],
      ['Space', 'Use the pen'],
      ['Digits', 'Use that pen'],
      ['Shift Arrows', 'Carry the mark along'],
      ['Delete', 'Empty the cell'],
    ],
    nameCell(it, cell) {
      const { width, height } = sizeOf(puzzleFieldsOf(definition, it));
      return nameWithin(cell, height, width);
    },
  });
}
