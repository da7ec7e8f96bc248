/** Tests of a kind's own drawing, tools and pens, by every click and every drag of one cell. */
import { expect, test } from 'vitest';
import { markupOf } from '../kit/art.ts';
import { sortedJsonOf } from '../kit/collections.ts';
import { movesOf, strokesOn, type OwnTool } from '../kit/controls.ts';
import { attempt } from '../kit/errors.ts';
import type { GridSize } from '../kit/grid.ts';
import type { PuzzleKind } from '../kit/kind.ts';
import type { Level } from '../kit/level.ts';
import { boardOf, valuesIn } from '../kit/rules/board.ts';
import type { GridKind } from '../kit/rules/grid-kind.ts';
import type { GridState } from '../kit/rules/moves.ts';
import type { PlayedDefinition } from '../kit/solver-play.ts';

export const slow = { timeout: 300_000 };
const [mostPositions, mostHints] = [3000, 2000];

export function testTools(
  kind: PuzzleKind,
  tools: readonly OwnTool[],
  example: Level,
  size: GridSize,
): void {
  test.each(tools)('the tool $name makes a valid level that can be drawn', slow, ({ use }) => {
    const made = strokesOn(size)
      .map((stroke) => ({
        ...example,
        ...(attempt(() => use(stroke, structuredClone(example))) as object),
      }))
      .filter((level) => kind.schema.safeParse(level).success)
      .filter(
        (level) => sortedJsonOf(kind.puzzleOf(level)) !== sortedJsonOf(kind.puzzleOf(example)),
      );
    for (const level of made) kind.pictureOf(level);
    expect(made.length, 'Strokes that change the example').toBeGreaterThan(0);
  });
}

export function testGridPens(kind: GridKind, example: Level): void {
  const { pens } = kind.definition;
  test('its pens can solve the example', slow, () => {
    const [board, solution] = [
      boardOf(kind.definition, example),
      kind.analyse(example).solution ?? [],
    ];
    const wrongIn = (rows: readonly string[]): number =>
      [...rows.join('')].filter((letter, at) => letter !== solution.join('')[at]).length;
    const after = (state: GridState): GridState[] =>
      movesOf(pens ?? [], strokesOn(board), board, valuesIn(state.rows)).map((move) =>
        kind.apply(example, state, kind.moveSchema.parse(move)),
      );
    // Best first, since a pen may have to pass through wrong values.
    const [waiting, seen] = [[kind.start(example)], new Set<string>()];
    while (
      waiting.length > 0 &&
      !kind.isSolved(example, waiting[0]) &&
      seen.size < 100 * mostPositions
    ) {
      const fresh = after(waiting.shift() as GridState).filter(
        ({ rows }) => !seen.has(String(rows)) && seen.add(String(rows)),
      );
      waiting.unshift(...fresh);
      waiting.sort((a, b) => wrongIn(a.rows) - wrongIn(b.rows)).splice(mostPositions);
    }
    expect(waiting.length > 0 && kind.isSolved(example, waiting[0])).toBe(true);
  });
}

export function testMoves(
  kind: PuzzleKind,
  definition: PlayedDefinition,
  levels: readonly Level[],
): void {
  test('the solver knows which positions the pens can solve', slow, () => {
    for (const level of levels) {
      const positions = [kind.start(level) as Level];
      const [places, before] = [new Map([[sortedJsonOf(positions[0]), 0]]), [[] as number[]]];
      const solvable = new Set<number>();
      for (let place = 0; place < Math.min(positions.length, mostPositions); place++) {
        const position = positions[place];
        const scene = definition.draw(position);
        markupOf(scene.art);
        if (kind.isSolved(level, position)) solvable.add(place);
        for (const move of solvable.has(place)
          ? []
          : movesOf(definition.pens, strokesOn(scene), structuredClone(position))) {
          const next = kind.apply(level, position, move) as Level;
          const key = sortedJsonOf(next);
          if (!places.has(key)) places.set(key, positions.push(next) - 1);
          (before[places.get(key) as number] ??= []).push(place);
        }
      }
      for (const place of solvable) for (const earlier of before[place]) solvable.add(earlier);
      const every = Math.ceil(positions.length / 60);
      for (const [place, position] of positions.entries()) {
        if (place % every !== 0) continue;
        const [[solution], about] = [kind.listSolutions(position, 1, {}), JSON.stringify(position)];
        if (solution) expect(kind.checkSolution(position, solution), about).toEqual([]);
        else if (solvable.has(place))
          expect(kind.outlookOf(level, position), about).not.toBe('lost');
      }
    }
  });

  test('hints lead to a solve', slow, () => {
    for (const level of levels.filter((it) => kind.outlookOf(it, kind.start(it)) === 'open')) {
      let state = kind.start(level);
      for (let count = 0, hint; count < mostHints && (hint = kind.hint(level, state)); count++)
        state = kind.apply(level, state, hint.move);
      expect(
        kind.isSolved(level, state),
        `Hints go round in a circle on ${JSON.stringify(level)}`,
      ).toBe(true);
    }
  });
}
