/** What each command of the protocol does to the game, and what it prints. */
import { withCells } from '../../../kit/grid.ts';
import type { Standing } from '../goal.ts';
import { clearRows, drop, emptyMatrix, fits, lock, locksOut, steer } from '../matrix.ts';
import { cellsOf, spawnGrids, type Block } from '../pieces.ts';
import type { Rules } from '../rules.ts';
import { spinOf, turnedBy, type Turned } from '../spin.ts';
import { spawnOf } from '../srs.ts';
import { colourOfLetter, printedRow } from './colours.ts';
import type { Command } from './parser.ts';

export interface Game extends Standing {
  /** All 22 rows, in a level's letters, without the active piece. */
  matrix: string[];
  active: Block | null;
  score: number;
  kicks: Rules['kicks'];
  turned: Turned;
  screen: 'play' | 'title' | 'paused';
  /** It outlasts a visit to another screen. */
  isOver: boolean;
}

const pointsPerLine = 100;
const topScore = 999_999;

const screenTexts = {
  title: ['Learntris (c) 1992 Tetraminex, Inc.', 'Press start button to begin.'],
  paused: ['Paused', 'Press start button to continue.'],
};

export function newGame(): Game {
  return {
    matrix: emptyMatrix(),
    active: null,
    score: 0,
    lines: 0,
    combo: 0,
    last: { spin: null, lines: 0 },
    kicks: 'srs',
    turned: null,
    screen: 'play',
    isOver: false,
  };
}

export function after(game: Game, command: Command): Game {
  switch (command.type) {
    case 'clear':
      return { ...newGame(), screen: game.screen, kicks: game.kicks };
    case 'plusKicks':
      return { ...game, kicks: 'srs+' };
    case 'usualKicks':
      return { ...game, kicks: 'srs' };
    case 'title':
      return { ...game, screen: 'title' };
    case 'startButton':
      return { ...game, screen: game.screen === 'play' ? 'paused' : 'play' };
    case 'setCell':
      return { ...game, matrix: withCells(game.matrix, [command.cell], command.letter) };
    case 'setScore':
      return { ...game, score: command.score };
    case 'step':
      return game.screen === 'play' ? step(game) : game;
    default:
      return game.screen === 'play' && !game.isOver ? afterPieceCommand(game, command) : game;
  }
}

export function outputOf(game: Game, command: Command): string[] {
  switch (command.type) {
    case 'print':
      return printScreen(game, null);
    case 'printWithPiece':
      return printScreen(game, game.active);
    case 'printPiece':
      return game.active && game.screen === 'play' ? printPiece(game.active) : [];
    case 'getScore':
      return [String(game.score)];
    case 'getLines':
      return [String(game.lines)];
    case 'getSpin':
      return [game.last.spin ?? 'none'];
    case 'getCombo':
      return [String(game.combo)];
    case 'getCell':
      return [colourOfLetter(game.matrix[command.cell[0]][command.cell[1]])];
    case 'newline':
      return [''];
    default:
      return [];
  }
}

function step(game: Game): Game {
  const { matrix, cleared } = clearRows(game.matrix);
  // Only earned points are capped: a score that was set higher stays.
  const score = Math.max(game.score, Math.min(topScore, game.score + cleared * pointsPerLine));
  return { ...game, matrix, score, lines: game.lines + cleared };
}

function afterPieceCommand(game: Game, command: Command): Game {
  const { matrix, active } = game;
  if (command.type === 'spawn') {
    const block = spawnOf(command.piece);
    return fits(matrix, block)
      ? { ...game, active: block, turned: null }
      : { ...game, active: null, isOver: true };
  }
  if (!active) return game;
  if (command.type === 'steer') {
    const moved = steer(matrix, active, command.key, game.kicks);
    return moved === active ? game : { ...game, active: moved, turned: turnedBy(active, moved) };
  }
  if (command.type !== 'drop') return game;
  const resting = drop(matrix, active);
  const locked = lock(matrix, resting);
  const lines = clearRows(locked).cleared - clearRows(matrix).cleared;
  const last = { spin: spinOf(matrix, resting, resting === active ? game.turned : null), lines };
  return {
    ...game,
    matrix: locked,
    active: null,
    combo: lines > 0 ? game.combo + 1 : 0,
    last,
    isOver: locksOut(resting),
  };
}

function printScreen({ screen, matrix, isOver }: Game, shown: Block | null): string[] {
  if (screen !== 'play') return screenTexts[screen];
  const rows = matrix.map((row) => [...row].map(colourOfLetter));
  if (shown) {
    const colour = colourOfLetter(shown.piece).toUpperCase();
    for (const [row, column] of cellsOf(shown)) rows[row][column] = colour;
  }
  return [...rows.map((row) => row.join(' ')), ...(isOver ? ['Game Over'] : [])];
}

function printPiece(block: Block): string[] {
  const grid = spawnGrids[block.piece].map((row) => '_'.repeat(row.length));
  return lock(grid, { ...block, row: 0, column: 0 }).map(printedRow);
}
