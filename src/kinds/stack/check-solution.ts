/** Replays a solution on the protocol's engine, with none of the solver's code. */
import { counted } from '../../kit/words.ts';
import { meets } from './goal.ts';
import { after, newGame, type Game } from './interpreter/game.ts';
import { parseLine } from './interpreter/parser.ts';
import { matrixOf, pieceCountOf, type StackLevel } from './level.ts';
import { fits, isEmpty, type Matrix } from './matrix.ts';
import { isPieceName } from './pieces.ts';
import { rulesOf } from './rules.ts';
import { spinName } from './spin.ts';
import { spawnOf } from './srs.ts';

/** What is left to play. `held` is empty or one piece. */
interface Supply {
  held: string;
  queue: string;
}

/** A piece, its moves, the drop, and the step that clears rows. */
const placementPattern = /[IOTSZJL][<>v()f]*Vs?/gy;

/** The faults of a script such as `T))>Vs`: pieces in the order played, with holds implied. */
export function checkSolution(level: StackLevel, solution: unknown): string[] {
  if (typeof solution !== 'string') return ['The solution must be a script of protocol commands.'];
  const commands = solution.replace(/\s/g, '');
  const { kicks, halfTurn, softDrop } = rulesOf(level);
  // The kicks may be chosen first, and a step may follow, for a field that starts with a full row.
  const [opening] = /^k?s?/.exec(commands) ?? [''];
  if (opening.startsWith('k') && kicks !== 'srs+')
    return ['The solution uses SRS+ kicks, and the level does not.'];
  const script = commands.slice(opening.length);
  const placements = script.match(placementPattern) ?? [];
  const rest = script.slice(placements.join('').length);
  if (rest !== '') {
    return [
      `Placement ${placements.length + 1} ("${rest.slice(0, 30)}") must be a piece, its moves, then V and s.`,
    ];
  }

  let game = parseLine(opening).reduce<Game>(after, {
    ...newGame(),
    matrix: matrixOf(level.field),
    kicks,
  });
  let supplies: Supply[] = [{ held: level.held ?? '', queue: level.queue }];
  for (const [index, placement] of placements.entries()) {
    const [piece] = placement;
    const { matrix } = game;
    const name = `Placement ${index + 1} (${piece})`;
    if (!halfTurn && placement.includes('f'))
      return [`${name} makes a half turn, which the level does not allow.`];
    if (!softDrop && placement.includes('v'))
      return [`${name} uses soft drop, which the level does not allow.`];
    if (index > 0 && meets(level.goal, game) && level.useAll)
      return [`${name} comes after the goal is met.`];
    game = parseLine(placement).reduce(after, game);
    if (game.isOver) return [`${name} ends the game.`];
    supplies = distinct(supplies.flatMap((supply) => take(supply, piece, level.hold, matrix)));
    if (supplies.length === 0) {
      const means = level.hold ? 'the queue and hold do' : 'the queue does';
      return [`${name} plays a piece that ${means} not offer then.`];
    }
    if (game.matrix.some((row) => !row.includes('_'))) {
      return [`${name} leaves a full row, as no s follows it.`];
    }
  }
  if (placements.length === 0) return ['The solution places no piece.'];
  if (!meets(level.goal, game)) return [shortfall(level, game)];
  const unplayed = pieceCountOf(level) - placements.length;
  return level.useAll && unplayed > 0
    ? [`The solution leaves ${counted(unplayed, 'piece')} unplayed.`]
    : [];
}

/** What can be left after playing `piece`. A piece has to spawn before it can be held. */
function take({ held, queue }: Supply, piece: string, hold: boolean, matrix: Matrix): Supply[] {
  const current = queue[0];
  if (!isPieceName(current)) return held === piece ? [{ held: '', queue }] : [];
  const left = current === piece ? [{ held, queue: queue.slice(1) }] : [];
  if (!hold || !fits(matrix, spawnOf(current))) return left;
  if (held === piece) left.push({ held: current, queue: queue.slice(1) });
  if (held === '' && queue[1] === piece) left.push({ held: current, queue: queue.slice(2) });
  return left;
}

function distinct(supplies: Supply[]): Supply[] {
  return [...new Map(supplies.map((each) => [`${each.held}:${each.queue}`, each])).values()];
}

function shortfall({ goal }: StackLevel, { matrix, lines, combo }: Game): string {
  if (goal.type === 'clear' && !isEmpty(matrix)) return 'The solution leaves blocks in the matrix.';
  if (goal.type === 'dig') return 'The solution leaves grey blocks in the matrix.';
  if (goal.type === 'spin') return `The last piece of the solution makes no ${spinName(goal)}.`;
  if (goal.type === 'combo')
    return `The solution ends on a combo of ${combo}, and the goal is ${goal.clears}.`;
  return `The solution clears ${counted(lines, 'line')}, and the goal is ${goal.lines}.`;
}
