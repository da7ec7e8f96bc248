/** The places that a piece can get to, and the keys that take it there. */
import { matrixWidth, type Block, type PieceName } from '../pieces.ts';
import { usualRules, type Rules } from '../rules.ts';
import { spinOf, type Spin, type Turned } from '../spin.ts';
import { spawnOf } from '../srs.ts';
import type { Need } from '../types.ts';
import { Reach } from './reach.ts';
import {
  blockOf,
  fits,
  rowsOf,
  shapes,
  spotOf,
  turnsUnder,
  type Rows,
  type Spot,
} from './shapes.ts';
import { indexOfPiece } from './supplies.ts';

export interface Route {
  /** Of `<>v()f`, and then `V`. */
  keys: string;
  needs: Need[];
}

/** One block for each set of cells that the piece can lock on, even if that ends the game. */
export function placesFor(
  matrix: readonly string[],
  piece: PieceName,
  rules: Rules = usualRules,
): Block[] {
  const rows = rowsOf(matrix);
  const reach = new Reach(rules);
  reach.survey(rows, indexOfPiece(piece));
  const blocks: Block[] = [];
  for (const form of shapes[indexOfPiece(piece)].filter((shape) => shape.form === shape.rotation)) {
    for (let y = 0; y <= rows.length; y++) {
      for (let x = 0; x < matrixWidth; x++) {
        const shape = (reach.resting(form, y) >> x) & 1 && reach.arrival(form, x, y);
        if (shape) blocks.push(blockOf({ shape, x, y }));
      }
    }
  }
  return blocks;
}

/** Whether only the last kicks of a turn lead to a block's cells. They move a piece furthest. */
export function needsFarKick(matrix: readonly string[], block: Block, rules: Rules): boolean {
  const { shape, x, y } = spotOf(block);
  const reach = new Reach(rules, 2);
  reach.survey(rowsOf(matrix), indexOfPiece(block.piece));
  return reach.arrival(shape, x, y) === undefined;
}

/** What a route may use, the plainest first. */
const allowances: Need[][] = [[], ['tuck'], ['kick'], ['half-turn']];

/** The plainest way to a block's cells. With `spin`, a T must arrive as that spin, or for `null` as none. */
export function routeTo(
  matrix: readonly string[],
  block: Block,
  rules: Rules = usualRules,
  spin?: Spin | null,
): Route {
  const rows = rowsOf(matrix);
  const arrives = (turned: Turned): boolean =>
    spin === undefined || spinOf(matrix, block, turned) === spin;
  for (const needs of allowances) {
    const keys = shortestKeys(rows, spotOf(block), rules, needs.at(0), arrives);
    if (keys !== undefined) return { keys, needs: [...needs] };
  }
  throw new Error(`${block.piece} cannot lock at row ${block.row}, column ${block.column}.`);
}

function shortestKeys(
  rows: Rows,
  target: Spot,
  rules: Rules,
  need: Need | undefined,
  arrives: (turned: Turned) => boolean,
): string | undefined {
  const { piece, form } = target.shape;
  const rotations = shapes[indexOfPiece(piece)];
  const turns = turnsUnder({ ...rules, halfTurn: rules.halfTurn && need === 'half-turn' })[
    indexOfPiece(piece)
  ];
  const seen = new Set<number>();
  const routes: { spot: Spot; keys: string; turned: Turned }[] = [];
  const visit = (spot: Spot | undefined, keys: string, turned: Turned = null): void => {
    if (!spot || !fits(rows, spot)) return;
    const isThere = spot.x === target.x && spot.y === target.y;
    const key =
      ((spot.y * matrixWidth + spot.x) * 4 + spot.shape.rotation) * 3 +
      (isThere && turned ? 1 + Number(turned === 'far') : 0);
    if (!seen.has(key)) routes.push({ spot, keys, turned });
    seen.add(key);
  };
  visit(spotOf(spawnOf(piece)), '');
  for (const { spot, keys, turned } of routes) {
    const { shape, x, y } = spot;
    if (
      shape.form === form &&
      x === target.x &&
      landing(rows, spot) === target.y &&
      arrives(y === target.y ? turned : null)
    ) {
      return `${keys}V`;
    }
    for (const { to, key, kicks, farKick } of turns[shape.rotation]) {
      const spots = kicks
        .slice(0, need && need !== 'tuck' ? undefined : 1)
        .map((kick) => ({ shape: rotations[to], x: x + kick.x, y: y + kick.y }));
      const used = spots.findIndex((tried) => fits(rows, tried));
      visit(spots[used], keys + key, used === farKick ? 'far' : 'near');
    }
    visit({ shape, x: x - 1, y }, `${keys}<`);
    visit({ shape, x: x + 1, y }, `${keys}>`);
    if (need && rules.softDrop) visit({ shape, x, y: y - 1 }, `${keys}v`);
  }
  return undefined;
}

function landing(rows: Rows, { shape, x, y }: Spot): number {
  while (fits(rows, { shape, x, y: y - 1 })) y--;
  return y;
}
