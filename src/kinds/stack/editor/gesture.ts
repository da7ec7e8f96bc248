/**
 * A gesture is a value: a stroke of paint, or a piece in hand. `editOf` gives the level that it
 * makes, so a drag's preview and its release cannot differ.
 */
import type { Cell } from '../../../kit/cell.ts';
import { cellAt, cellsBetween } from '../../../kit/ui/board/cells.ts';
import type { Point } from '../../../kit/ui/board/pointer.ts';
import type { Edit as AnyEdit } from '../../../kit/ui/editor/editor-view.ts';
import type { StackLevel } from '../level.ts';
import { cellsOf, matrixWidth, spawnGrids } from '../pieces.ts';
import type { Block, PieceName } from '../pieces.ts';
import { slotAt, topRowFor } from '../play/layout.ts';
import { blockAt, letterAt, painted, queued, unqueued } from './board-edits.ts';
import type { ToolName } from './state.ts';

export interface Carry {
  is: 'carry';
  piece: PieceName;
  rotation: number;
  /** Where it was picked up: a block of the field, a place in the queue, or the palette. */
  from: Block | number | null;
  /** The held point, from the corner of the piece's grid. */
  grip: Point;
  at: Point;
}

export type Gesture = Carry | { is: 'stroke'; letter: string; trail: Cell[] };

export interface Edit extends AnyEdit<StackLevel> {
  /** What letting go would do, when that is no drop. */
  note?: string;
}

/** The queue shows one empty place after its last piece. */
export function queueIndexAt(level: StackLevel, at: Point): number | undefined {
  return slotAt(topRowFor(level.field.length), level.queue.length + 1, at);
}

export function carrying(
  piece: PieceName,
  rotation: number,
  at: Point,
  from: number | null = null,
): Carry {
  const middle = spawnGrids[piece].length / 2;
  return { is: 'carry', piece, rotation, from, grip: { x: middle, y: middle }, at };
}

interface Brush {
  tool: ToolName;
  colour: string;
  piece: PieceName;
  rotation: number;
}

/** What a press at a point of the board begins; nothing where there is nothing to do. */
export function gestureAt(level: StackLevel, brush: Brush, at: Point): Gesture | null {
  const index = queueIndexAt(level, at);
  if (index !== undefined) {
    if (index === level.queue.length) return carrying(brush.piece, 0, at);
    return carrying(level.queue[index] as PieceName, 0, at, index);
  }
  const cell = cellAt(at);
  const letter = letterAt(level, cell);
  if (letter === undefined) return null;
  if (brush.tool === 'erase' || brush.tool === 'paint') {
    const erases = brush.tool === 'erase' || letter === brush.colour;
    return { is: 'stroke', letter: erases ? '_' : brush.colour, trail: [cell] };
  }
  const block = blockAt(level, cell);
  if (!block) return brush.tool === 'piece' ? carrying(brush.piece, brush.rotation, at) : null;
  const grip = { x: at.x - block.column, y: at.y - block.row };
  return { is: 'carry', piece: block.piece, rotation: block.rotation, from: block, grip, at };
}

export function continued(gesture: Gesture, at: Point): Gesture {
  if (gesture.is === 'carry') return { ...gesture, at };
  const crossed = cellsBetween(gesture.trail[gesture.trail.length - 1], cellAt(at));
  return crossed.length > 0 ? { ...gesture, trail: [...gesture.trail, ...crossed] } : gesture;
}

export function turned(gesture: Gesture, quarters: number): Gesture {
  if (gesture.is !== 'carry') return gesture;
  return { ...gesture, rotation: (gesture.rotation + quarters + 4) % 4 };
}

export function editOf(level: StackLevel, gesture: Gesture): Edit {
  if (gesture.is === 'stroke') {
    const label = gesture.letter === '_' ? 'Erase' : 'Paint';
    return { label, level: painted(level, gesture.trail, gesture.letter) };
  }
  const { piece, from, at } = gesture;
  let lifted = level;
  if (typeof from === 'number') lifted = unqueued(level, from);
  else if (from) lifted = painted(level, cellsOf(from), '_');

  const index = queueIndexAt(level, at);
  if (index !== undefined) {
    const moved = queued(lifted, piece, index);
    if (moved === lifted) return { label: 'Queue piece', level, note: 'The queue is full' };
    return { label: typeof from === 'number' ? 'Reorder queue' : `Queue ${piece}`, level: moved };
  }
  if (
    at.x < -0.5 ||
    at.x > matrixWidth + 0.5 ||
    letterAt(level, [Math.floor(at.y), 0]) === undefined
  ) {
    const note = from === null ? 'Drop it on the field or in the queue' : 'Release to remove';
    return { label: `Remove ${piece}`, level: lifted, note };
  }
  const cells = landingOf(lifted, gesture);
  if (!cells) return { label: `Place ${piece}`, level, note: 'No room here. R turns it' };
  return { label: `Place ${piece}`, level: painted(lifted, cells, piece) };
}

/** The nearest place to the pointer, within a cell or two, where the piece covers nothing. */
function landingOf(level: StackLevel, { piece, rotation, grip, at }: Carry): Cell[] | undefined {
  const [row, column] = [at.y - grip.y, at.x - grip.x];
  const reach = [-2, -1, 0, 1, 2];
  const distance = (block: Block): number => Math.hypot(block.row - row, block.column - column);
  return reach
    .flatMap((down) =>
      reach.map((across): Block => ({
        piece,
        rotation,
        row: Math.round(row) + down,
        column: Math.round(column) + across,
      })),
    )
    .sort((a, b) => distance(a) - distance(b))
    .map(cellsOf)
    .find((cells) => cells.every((cell) => letterAt(level, cell) === '_'));
}

/** What a press does when it is let go where it began. */
export function clickOf(level: StackLevel, gesture: Gesture, tool: ToolName): Edit {
  if (gesture.is === 'stroke' || gesture.from === null) return editOf(level, gesture);
  if (typeof gesture.from !== 'number') {
    return { ...editOf(level, turned(gesture, 1)), label: `Turn ${gesture.piece}` };
  }
  const label = `Remove ${gesture.piece}`;
  return { label, level: tool === 'erase' ? unqueued(level, gesture.from) : level };
}
