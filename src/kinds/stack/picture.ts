import { polyomino, shapeWhere } from '../../kit/picture/polyomino.ts';
import { element, label, pictureIn, placed, type Picture } from '../../kit/picture/svg.ts';
import { describeGoal } from './goal.ts';
import { after, newGame, type Game } from './interpreter/game.ts';
import { parseLine } from './interpreter/parser.ts';
import { fieldOf, matrixOf, type StackLevel } from './level.ts';
import { matrixHeight, matrixWidth, spawnGrids, type PieceName } from './pieces.ts';
import { rulePhrases, rulesOf } from './rules.ts';
import { lastSpinOf } from './spin.ts';

export const howToPlay =
  'Drop the pieces in the order of the queue, moving and turning each as it falls, until the goal is met. A full row vanishes, and the rows above it move down. With hold, you may set one piece aside and swap it back later. A turn that is blocked may nudge the piece into a free place nearby, which is a kick. A T-spin is a T whose last move is a turn into a place with three of its four corners filled.';

const settled = '#c4c4c4';
const falling = '#3f5a73';
const slotsInRow = 4;
const slot = { width: matrixWidth / slotsInRow, height: 1.5 };

export function pictureOf(level: StackLevel, solution?: string | null): Picture {
  return typeof solution === 'string' ? dropsOf(level, solution) : openingOf(level);
}

/** The bottom `height` rows. Blocks that are in `next` alone stand out. */
function well(
  { goal }: StackLevel,
  height: number,
  matrix: readonly string[],
  next = matrix,
): string {
  const [before, now] = [matrix.slice(-height), next.slice(-height)];
  // Only a dig tells grey blocks from the others.
  const isDig = goal.type === 'dig';
  const isNew = (letter: string, row: number, column: number): boolean =>
    letter !== before[row][column];
  return [
    polyomino(
      shapeWhere(before, () => true),
      '#fff',
    ),
    polyomino(
      shapeWhere(before, (letter) => letter !== '_'),
      settled,
    ),
    polyomino(
      shapeWhere(before, (letter) => isDig && letter !== '_' && letter !== 'X'),
      '#ececec',
    ),
    polyomino(shapeWhere(now, isNew), falling),
  ].join('');
}

function openingOf(level: StackLevel): Picture {
  const matrix = matrixOf(level.field);
  const height = Math.min(matrixHeight, Math.max(4, fieldOf(matrix).length + 2));
  const goal = `Goal: ${describeGoal(level)}`;
  const hold = level.hold ? 'Hold allowed' : 'No hold';
  const terms = [level.held ? `${level.held} in hold` : hold, ...rulePhrases(rulesOf(level))].join(
    ', ',
  );
  const queueTop = height + 2.2;
  const queue = [...level.queue].map((piece, index) => {
    const shape = spawnGrids[piece as PieceName].filter((row) => row.includes('#'));
    return placed(
      (index % slotsInRow) * slot.width,
      queueTop + Math.floor(index / slotsInRow) * slot.height,
      label(String(index + 1), 0.2, 0.25, 0.4),
      element('g', { transform: 'translate(.55 0) scale(.45)' }, polyomino(shape, falling)),
    );
  });
  return pictureIn(
    { width: matrixWidth, height: queueTop + Math.ceil(queue.length / slotsInRow) * slot.height },
    label(goal, 0, 0.35, Math.min(0.5, 19 / goal.length), 'start'),
    placed(0, 1, well(level, height, matrix)),
    label('Queue', 0, height + 1.65, 0.5, 'start'),
    label(terms, matrixWidth, height + 1.65, Math.min(0.5, 15 / terms.length), 'end'),
    ...queue,
  );
}

/** One frame for each piece, as it locks. Cleared rows would make a single picture misleading. */
function dropsOf(level: StackLevel, script: string): Picture {
  const drops: { piece: string; before: readonly string[]; locked: readonly string[] }[] = [];
  let game: Game = { ...newGame(), matrix: matrixOf(level.field), kicks: rulesOf(level).kicks };
  for (const commands of script.replace(/[\sk]/g, '').match(/s|[^V]+V/g) ?? []) {
    const before = game.matrix;
    game = parseLine(commands).reduce(after, game);
    if (commands !== 's')
      drops.push({ piece: lastSpinOf(game) ?? commands[0], before, locked: game.matrix });
  }
  const height = Math.max(2, ...drops.map(({ locked }) => fieldOf(locked).length));
  const [across, down] = [matrixWidth + 1, height + 2];
  const columns = Math.max(1, Math.ceil(Math.sqrt((drops.length * down) / across)));
  return pictureIn(
    { width: columns * across - 1, height: Math.ceil(drops.length / columns) * down },
    ...drops.map(({ piece, before, locked }, index) =>
      placed(
        (index % columns) * across,
        Math.floor(index / columns) * down,
        label(`${index + 1}: ${piece}`, 0, 0.6, 0.9, 'start'),
        placed(0, 1.3, well(level, height, before, locked)),
      ),
    ),
  );
}
