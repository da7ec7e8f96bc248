/** The places that a piece can get to, and the keys that take it there. */
import { matrixWidth, pieceNames, type Block, type PieceName } from '../pieces.ts';
import { spawnOf } from '../srs.ts';
import { Reach } from './reach.ts';
import { blockOf, fits, rowsOf, shapes, spotOf, type Rows, type Spot } from './shapes.ts';

export interface Route {
  /** Of `<>v()`, and then `V`. */
  keys: string;
  needs: ('tuck' | 'kick')[];
}

/** One block for each set of cells that the piece can lock on, even if that ends the game. */
export function placementsOf(matrix: readonly string[], piece: PieceName): Block[] {
  const rows = rowsOf(matrix);
  const index = pieceNames.indexOf(piece);
  const reach = new Reach();
  reach.survey(rows, index);
  const blocks: Block[] = [];
  for (const form of shapes[index].filter((shape) => shape.form === shape.rotation)) {
    for (let y = 0; y <= rows.length; y++) {
      for (let x = 0; x < matrixWidth; x++) {
        const shape = (reach.resting(form, y) >> x) & 1 && reach.arrival(form, x, y);
        if (shape) blocks.push(blockOf({ shape, x, y }));
      }
    }
  }
  return blocks;
}

/** Whether only the last two kicks of a turn lead to a block's cells. They move a piece furthest. */
export function needsFarKick(matrix: readonly string[], block: Block): boolean {
  const { shape, x, y } = spotOf(block);
  const reach = new Reach(2);
  reach.survey(rowsOf(matrix), pieceNames.indexOf(block.piece));
  return reach.arrival(shape, x, y) === undefined;
}

/** The plainest way to a block's cells: a hard drop, else a tuck, else a kick. */
export function routeTo(matrix: readonly string[], block: Block): Route {
  const rows = rowsOf(matrix);
  for (const need of [undefined, 'tuck', 'kick'] as const) {
    const keys = shortestKeys(rows, spotOf(block), need);
    if (keys !== undefined) return { keys, needs: need ? [need] : [] };
  }
  throw new Error(`${block.piece} cannot lock at row ${block.row}, column ${block.column}.`);
}

function shortestKeys(rows: Rows, target: Spot, need?: 'tuck' | 'kick'): string | undefined {
  const { piece, form } = target.shape;
  const rotations = shapes[pieceNames.indexOf(piece)];
  const seen = new Set<number>();
  const routes: { spot: Spot; keys: string }[] = [];
  const visit = (spot: Spot | undefined, keys: string): void => {
    if (!spot || !fits(rows, spot)) return;
    const key = (spot.y * matrixWidth + spot.x) * 4 + spot.shape.rotation;
    if (!seen.has(key)) routes.push({ spot, keys });
    seen.add(key);
  };
  visit(spotOf(spawnOf(piece)), '');
  for (const { spot, keys } of routes) {
    const { shape, x, y } = spot;
    if (shape.form === form && x === target.x && landing(rows, spot) === target.y) {
      return `${keys}V`;
    }
    shape.turns.forEach(({ to, kicks }, direction) => {
      const turned = (need === 'kick' ? kicks : kicks.slice(0, 1))
        .map((kick) => ({ shape: rotations[to], x: x + kick.x, y: y + kick.y }))
        .find((tried) => fits(rows, tried));
      visit(turned, keys + ')('[direction]);
    });
    visit({ shape, x: x - 1, y }, `${keys}<`);
    visit({ shape, x: x + 1, y }, `${keys}>`);
    if (need) visit({ shape, x, y: y - 1 }, `${keys}v`);
  }
  return undefined;
}

function landing(rows: Rows, { shape, x, y }: Spot): number {
  while (fits(rows, { shape, x, y: y - 1 })) y--;
  return y;
}
