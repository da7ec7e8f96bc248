/**
 * A gesture is a value: a tool, where it began and where it has been. `editOf` gives the level that
 * it makes, so a drag's preview and its release cannot differ, and the keyboard shares both.
 */
import { sameCell, type Cell } from '../../../kit/cell.ts';
import { cellsBetween, shifted } from '../../../kit/ui/board/cells.ts';
import type { Edit } from '../../../kit/ui/editor/editor-view.ts';
import type { TentsLevel } from '../level.ts';
import { clueAt, isOnBoard } from '../play/layout.ts';
import { setClueHidden } from './board-edits.ts';
import { editableDrawingOf, figureAt, isTent, redrawn, withSolvedTents } from './drawing.ts';
import type { Drawing, Figure } from './drawing.ts';
import { pitchBeside, tentOf } from './pairing.ts';
import type { ToolName } from './state.ts';

export interface Gesture {
  tool: ToolName;
  /** `null` when it began on the palette. */
  start: Cell | null;
  /** Every cell that the pointer has crossed, on the board or off it; it is over the last. */
  trail: Cell[];
}

export interface GestureEdit extends Edit<TentsLevel> {
  /** What the pointer holds, and the cell that it would land on; none when it is off the board. */
  carried?: { figure: 'tree' | 'tent'; to: Cell | null };
}

export const gestureAt = (tool: ToolName, cell: Cell): Gesture => ({
  tool,
  start: cell,
  trail: [cell],
});

/** Gives back the same gesture while the pointer stays in one cell. */
export function continued(gesture: Gesture, to: Cell): Gesture {
  const last = gesture.trail.at(-1);
  if (last && sameCell(last, to)) return gesture;
  return { ...gesture, trail: [...gesture.trail, ...(last ? cellsBetween(last, to) : [to])] };
}

/** Whether a tree or a tent stands on the cell. */
export function holdsFigure(level: TentsLevel, cell: Cell): boolean {
  const figure = figureAt(editableDrawingOf(level), cell);
  return figure === 'R' || isTent(figure);
}

/** `solution` tells what a given cell, or a clue that is shown for the first time, should be. */
export function editOf(
  level: TentsLevel,
  gesture: Gesture,
  solution: string[] | null,
): GestureEdit {
  switch (gesture.tool) {
    case 'erase':
      return erase(level, gesture);
    case 'clue':
      return toggleClues(level, gesture, solution);
    case 'give':
      return give(level, gesture, solution);
    default:
      return placeOrMove(level, gesture, solution);
  }
}

function erase(level: TentsLevel, { trail }: Gesture): GestureEdit {
  const startsOnClue = clueAt(level, trail[0]) !== undefined;
  const erased = redrawn(level, (drawing) => {
    for (const cell of trail) {
      const clue = clueAt(level, cell);
      if (!startsOnClue) put(drawing, cell, 'X');
      else if (clue) setClueHidden(drawing, ...clue, true, null);
    }
  });
  return { label: startsOnClue ? 'Hide clue' : 'Erase', level: erased };
}

function toggleClues(
  level: TentsLevel,
  { trail }: Gesture,
  solution: string[] | null,
): GestureEdit {
  const crossed = trail.map((cell) => clueAt(level, cell)).filter((clue) => clue !== undefined);
  const hides =
    crossed.length > 0 && !editableDrawingOf(level).clues[crossed[0][0]][crossed[0][1]].isHidden;
  const toggled = redrawn(level, (drawing) => {
    for (const clue of crossed) setClueHidden(drawing, ...clue, hides, solution);
  });
  return { label: hides ? 'Hide clue' : 'Show clue', level: toggled };
}

function give(level: TentsLevel, { trail }: Gesture, solution: string[] | null): GestureEdit {
  const first = level.grid[trail[0][0]]?.[trail[0][1]];
  const takesBack = first === 'T' || first === 'G';
  const given = redrawn(level, (drawing) => {
    const hiddenTent: Figure = drawing.cluesFollow ? 't' : 'X';
    for (const cell of trail) {
      const figure = figureAt(drawing, cell);
      if (takesBack) {
        if (figure === 'T' || figure === 'G') put(drawing, cell, figure === 'T' ? hiddenTent : 'X');
      } else if (figure === 't' || figure === 'X') {
        const isSolvedTent = !drawing.cluesFollow && solution?.[cell[0]]?.[cell[1]] === 'T';
        put(drawing, cell, figure === 't' || isSolvedTent ? 'T' : 'G');
      }
    }
  });
  return { label: takesBack ? 'Take back given cell' : 'Give cell', level: given };
}

function placeOrMove(level: TentsLevel, gesture: Gesture, solution: string[] | null): GestureEdit {
  const { tool, start, trail } = gesture;
  const drawing = editableDrawingOf(level);
  const end = trail[trail.length - 1];
  const held = start && figureAt(drawing, start);
  const isOnFigure = start !== null && holdsFigure(level, start);
  if (start && isOnFigure && trail.length > 1) return move(level, start, end);
  if (tool === 'pair' && start && isOnFigure) return remove(level, start);
  if (tool === 'pair') return placePair(level, gesture, solution);

  const figure = tool === 'tent' ? 'tent' : 'tree';
  if (start && isOnFigure && (held === 'R') === (figure === 'tree')) return remove(level, start);
  // A click replaces what is there, but a drop must not destroy what it happens to end on.
  const isFree = isEmpty(figureAt(drawing, end)) || (start !== null && trail.length === 1);
  const placed = redrawn(level, (target) => {
    if (isFree) put(target, end, figure === 'tree' ? 'R' : target.cluesFollow ? 't' : 'T');
  });
  return { label: `Place ${figure}`, level: placed, carried: { figure, to: isFree ? end : null } };
}

/** On the board, the drag points to the tent's side. With typed clues, the tent is added to them. */
function placePair(
  level: TentsLevel,
  { start, trail }: Gesture,
  solution: string[] | null,
): GestureEdit {
  const end = trail[trail.length - 1];
  const tree = start ?? end;
  const [down, across] = [end[0] - tree[0], end[1] - tree[1]];
  const side: Cell =
    Math.abs(down) > Math.abs(across) ? [Math.sign(down), 0] : [0, Math.sign(across)];
  const placed = redrawn(level, (drawing) => {
    if (!isEmpty(figureAt(drawing, tree))) return;
    put(drawing, tree, 'R');
    const pointed = shifted(tree, side);
    const surroundings = drawing.cluesFollow ? drawing : withSolvedTents(drawing, solution);
    const tent = isEmpty(figureAt(drawing, pointed)) ? pointed : pitchBeside(surroundings, tree);
    if (!tent) return;
    put(drawing, tent, drawing.cluesFollow ? 't' : 'X');
    for (const clue of [drawing.clues.row[tent[0]], drawing.clues.column[tent[1]]]) {
      if (clue.value !== null) clue.value++;
    }
  });
  const to = placed === level ? null : tree;
  return { label: 'Place pair', level: placed, carried: { figure: 'tree', to } };
}

/** While the clues follow, a tree takes its planned tent with it. */
function remove(level: TentsLevel, cell: Cell): GestureEdit {
  const isTree = level.grid[cell[0]][cell[1]] === 'R';
  const removed = redrawn(level, (drawing) => {
    const tent = plannedTentOf(drawing, cell);
    if (tent) put(drawing, tent, 'X');
    put(drawing, cell, 'X');
  });
  return { label: isTree ? 'Remove tree' : 'Remove tent', level: removed };
}

function move(level: TentsLevel, from: Cell, to: Cell): GestureEdit {
  const figure = level.grid[from[0]][from[1]] === 'R' ? 'tree' : 'tent';
  if (!isOnBoard(level, to)) {
    return { ...remove(level, from), carried: { figure, to: null } };
  }
  const moved = redrawn(level, (drawing) => {
    const tent = plannedTentOf(drawing, from);
    if (!isEmpty(figureAt(drawing, to)) && !(tent && sameCell(tent, to))) return;
    const held = figureAt(drawing, from) as Figure;
    put(drawing, from, 'X');
    const keepsTent = tent && Math.abs(tent[0] - to[0]) + Math.abs(tent[1] - to[1]) === 1;
    if (tent && !keepsTent) put(drawing, tent, 'X');
    put(drawing, to, held);
    if (!tent || keepsTent) return;
    const pitch = pitchBeside(drawing, to, shifted(to, [tent[0] - from[0], tent[1] - from[1]]));
    if (pitch) put(drawing, pitch, 't');
  });
  const landing = moved === level ? from : to;
  return { label: `Move ${figure}`, level: moved, carried: { figure, to: landing } };
}

function plannedTentOf(drawing: Drawing, cell: Cell): Cell | undefined {
  const tent = figureAt(drawing, cell) === 'R' ? tentOf(drawing, cell) : undefined;
  return tent && figureAt(drawing, tent) === 't' ? tent : undefined;
}

const isEmpty = (figure: Figure | undefined): boolean => figure === 'X' || figure === 'G';

function put(drawing: Drawing, cell: Cell, figure: Figure): void {
  if (figureAt(drawing, cell) !== undefined) drawing.cells[cell[0]][cell[1]] = figure;
}
