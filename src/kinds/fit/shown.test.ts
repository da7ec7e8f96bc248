import { expect, test } from 'vitest';
import starter from '../../../resources/starter-pack.json' with { type: 'json' };
import { cellsOf } from '../../kit/cell.ts';
import { unattended } from '../../kit/control.ts';
import { seededRandom } from '../../kit/random.ts';
import { fit } from './index.ts';
import type { FitLevel } from './level.ts';
import { lookOf, pieceId, seatedShapeOf, turnCount } from './shape.ts';
import { solutionOf } from './solution.ts';
import { cutOf, restored, seededLevel } from './test-support/levels.ts';

const seeds = Array.from({ length: 60 }, (_, seed) => seed);

const without = (level: FitLevel, ...fields: string[]) => ({
  ...level,
  pieces: level.pieces.map((piece) => ({
    ...piece,
    ...Object.fromEntries(fields.map((name) => [name, undefined])),
  })),
});

/** Whole, with no seats, with no homes, and with neither. */
function pairOf(seed: number) {
  const lacking = [[], ['seat', 'turn'], ['home'], ['seat', 'turn', 'home']][(seed >> 1) % 4];
  const level = without(seededLevel(seed), ...lacking);
  return [level, restored(level, seed)];
}

const openingOf = (level: FitLevel) =>
  level.pieces.map((piece) => `${piece.seat} ${lookOf(seatedShapeOf(level, piece))}`).sort();

test('hints and faults do not depend on how the pieces are stored', () => {
  for (const seed of seeds) {
    const [one, other] = pairOf(seed);
    const random = seededRandom(seed);
    const strays = Array.from({ length: seed % 7 }, () => ({
      piece: random.pick(one.pieces).id,
      at: [random.below(one.rows), random.below(one.cols)] as [number, number],
      turn: random.below(turnCount(one)),
    }));
    const told = (level: FitLevel, moves: typeof strays) => {
      let state = moves.reduce((now, move) => fit.apply(level, now, move), fit.start(level));
      const said = [];
      for (let hint; (hint = fit.hint(level, state)); state = fit.apply(level, state, hint.move)) {
        said.push({ ...hint, move: hint.move.at }, fit.faultsOf(level, state));
      }
      expect(fit.isSolved(level, state)).toBe(true);
      return said;
    };
    const carried = fit.carryMoves(one, other, strays);
    expect(told(other, carried), `seed ${seed}`).toEqual(told(one, strays));
  }
});

test('nor do pictures', () => {
  const solved = (level: FitLevel) => fit.pictureOf(level, solutionOf(level, level.pieces));
  for (const seed of seeds) {
    const [one, other] = pairOf(seed);
    expect(fit.pictureOf(other), `seed ${seed}`).toEqual(fit.pictureOf(one));
    if (one.pieces[0].home) expect(solved(other), `seed ${seed}`).toEqual(solved(one));
  }
});

test('nor do the seats and turns that completing and scrambling give', () => {
  const scrambled = (level: FitLevel) => ({
    ...level,
    ...fit.tasks.scramble.run(level, undefined, unattended).patch,
  });
  for (const seed of seeds) {
    const [one, other] = pairOf(seed);
    for (const lay of [fit.complete, scrambled]) {
      expect(openingOf(lay(other)), `seed ${seed}`).toEqual(openingOf(lay(one)));
    }
  }
});

test('a first seat says nothing of the home', () => {
  const seatOf = (rows: string[]) =>
    fit.tasks.reseat.run(cutOf(rows), { piece: 'A' }, unattended).patch.pieces[0].seat;
  expect(seatOf(['ABBBBB'])).toEqual(seatOf(['BBBBBA']));
});

test('a scramble never leaves every piece turned as in the solution', () => {
  const level = { ...cutOf(['AAB']), turning: 'rotate' as const };
  for (const seed of seeds) {
    const { pieces } = fit.tasks.scramble.run(level, { seed: `${seed}` }, unattended).patch;
    expect(seatedShapeOf(level, pieces[0])).toEqual(['#', '#']);
  }
});

test('a piece has one shade in the puzzle and in its solution', () => {
  const solution = ['AAAB', 'CCDB', 'CCCE', 'CEEE'];
  const level = fit.complete(cutOf(solution));
  const shadesOf = ({ svg }) =>
    [...svg.matchAll(/<path [^>]*fill="(#\w{6})"[^>]*>/g)]
      .map(([path, shade]) => `${path.match(/h1v1/g)?.length} ${shade}`)
      .filter((text) => !text.startsWith('undefined'))
      .sort();
  expect(shadesOf(fit.pictureOf(level))).toHaveLength(5);
  expect(shadesOf(fit.pictureOf(level, solution))).toEqual(shadesOf(fit.pictureOf(level)));
});

test.each<[string, () => FitLevel[]]>([
  ['the generator', () => [...'abcdef'].map((seed) => fit.generate({ seed }))],
  [
    'Auto-cut',
    () =>
      [...'abcdefghij'].map((seed) => {
        const input = { smallest: 3, largest: 5, seed };
        return {
          ...fit.blank(),
          ...fit.tasks['auto-cut'].run(fit.blank(), input, unattended).patch,
        };
      }),
  ],
  ['the starter pack', () => starter.levels.filter(({ kind }) => kind === 'fit')],
])('%s letters and lists pieces by their seats', (_, make) => {
  const inOrder = (a, b) => a[0] - b[0] || a[1] - b[1];
  const rises = make().flatMap(({ pieces }) => {
    const seats = pieces.map(({ seat }) => seat);
    expect(seats).toEqual(seats.toSorted(inOrder));
    expect(pieces.map(({ id }) => id)).toEqual(pieces.map((_, index) => pieceId(index)));
    const firsts = pieces.map(({ shape, home }) => cellsOf(shape, home)[0]);
    return firsts.slice(1).map((first, index) => inOrder(firsts[index], first) < 0);
  });
  // The next letter comes later in the solution about as often as a coin says so.
  expect(Math.abs(rises.filter(Boolean).length / rises.length - 0.5)).toBeLessThan(0.15);
});
