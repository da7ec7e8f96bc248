// A puzzle that is no grid of values: push every crate onto a goal. It brings its own solver, drawing, tools and moves.
import { capitalised, solverKind, squares } from 'levelproof/kit';

const steps = { up: [-1, 0], down: [1, 0], left: [0, -1], right: [0, 1] };
const mostPositions = 100_000;

const same = (one, other) => one[0] === other[0] && one[1] === other[1];
const has = (cells, cell) => cells.some((it) => same(it, cell));
const beside = ([row, column], way) => [row + steps[way][0], column + steps[way][1]];
const isFloor = ({ floor }, [row, column]) => (floor[row]?.[column] ?? '#') !== '#';
const cellsOf = ({ floor }, letters) =>
  floor.flatMap((line, row) =>
    [...line].flatMap((letter, column) => (letters.includes(letter) ? [[row, column]] : [])),
  );

function apply(position, way) {
  const { porter, crates } = position;
  const [next, beyond] = [beside(porter, way), beside(beside(porter, way), way)];
  if (!isFloor(position, next)) return undefined;
  if (!has(crates, next)) return { porter: next };
  if (!isFloor(position, beyond) || has(crates, beyond)) return undefined;
  return { porter: next, crates: crates.map((crate) => (same(crate, next) ? beyond : crate)) };
}

const isSolved = ({ floor, crates }) => crates.every(([row, column]) => floor[row][column] === 'o');

/** Breadth first, so that each hint is a step of a shortest way. */
function solve(level, { checkpoint }) {
  const keyOf = ({ porter, crates }) => `${porter} ${crates.map(String).sort()}`;
  const [queue, seen] = [[[level, []]], new Set([keyOf(level)])];
  for (const [position, moves] of queue) {
    checkpoint();
    if (isSolved(position))
      return { solutions: [moves], isAll: false, difficulty: Math.log2(seen.size) / 1.7 };
    if (seen.size > mostPositions) return { solutions: [], isAll: false };
    for (const way of Object.keys(steps)) {
      const next = { ...position, ...apply(position, way) };
      if (seen.has(keyOf(next))) continue;
      seen.add(keyOf(next));
      queue.push([next, [...moves, way]]);
    }
  }
  return { solutions: [] };
}

const disc = (radius) =>
  `M${0.5 - radius} .5a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;
const wall = { d: squares([[0, 0]]), fill: '#566173' };
const goal = { d: disc(0.17), stroke: '#2f8f5b', width: 0.08 };
const crate = {
  d: 'M.14 .14h.72v.72H.14zl.72 .72m0-.72l-.72 .72',
  fill: '#e0a458',
  stroke: '#7a4d16',
};
const porter = { d: disc(0.3), fill: '#3d7de0', stroke: '#1f3f8f' };

const draw = (position) => ({
  width: position.floor[0].length,
  height: position.floor.length,
  art: [
    { d: squares(cellsOf(position, '.o')), fill: '#f2ecdf', stroke: '#ddd3bf', width: 0.02 },
    { ...wall, d: squares(cellsOf(position, '#')) },
    ...cellsOf(position, 'o').map((at) => ({ ...goal, at })),
    ...position.crates.map((at) => ({
      ...crate,
      at,
      ...(has(cellsOf(position, 'o'), at) && { fill: '#7fcf9a' }),
    })),
    { ...porter, at: position.porter },
  ],
});

/** The first cell decides whether a stroke paints the letter or takes it away. */
const painter = (name, letter, shape) => ({
  name,
  advice: `Click or drag to place a ${name.toLowerCase()}, or to take it away.`,
  art: [shape],
  use({ cells }, { floor }) {
    const put = floor[cells[0][0]][cells[0][1]] === letter ? '.' : letter;
    const painted = (line, row) =>
      [...line].map((old, column) => (has(cells, [row, column]) ? put : old));
    return { floor: floor.map((line, row) => painted(line, row).join('')) };
  },
});

/** A swipe goes its own way, and a tap towards where it is. */
function wayOf({ cells, from, to }, { porter: [row, column] }) {
  const start = cells.length > 1 ? from : { x: column + 0.5, y: row + 0.5 };
  const [across, down] = [to.x - start.x, to.y - start.y];
  if (Math.max(Math.abs(across), Math.abs(down)) < 0.5) return undefined;
  if (Math.abs(across) > Math.abs(down)) return across > 0 ? 'right' : 'left';
  return down > 0 ? 'down' : 'up';
}

export default solverKind({
  name: 'crates',
  label: 'Crates',
  goal: 'Push every crate onto a ring.',
  example: {
    floor: ['#######', '#.....#', '#..#..#', '#...o.#', '#.....#', '#######'],
    crates: [[3, 2]],
    porter: [1, 1],
  },
  validate(level) {
    const things = [level.porter, ...level.crates];
    if (level.floor.some((line) => !/^[#.o]+$/.test(line) || line.length !== level.floor[0].length))
      return 'The rows of the floor must be of one length, and of # . o.';
    if (!things.every((cell) => isFloor(level, cell)))
      return 'The porter and the crates stand on the floor.';
    if (new Set(things.map(String)).size < things.length) return 'A cell holds only one thing.';
  },
  allowsSeveral: true,
  solve,
  draw,
  tools: [
    painter('Wall', '#', wall),
    painter('Goal', 'o', goal),
    {
      name: 'Crate',
      advice: 'Click to place a crate or to take it away, or drag one.',
      art: [crate],
      use({ cells }, { crates }) {
        const others = crates.filter((it) => !same(it, cells[0]));
        const isRemoved = cells.length === 1 && others.length < crates.length;
        return { crates: isRemoved ? others : [...others, cells.at(-1)].sort() };
      },
    },
    {
      name: 'Porter',
      advice: 'Click where the porter starts.',
      art: [porter],
      use: ({ cells }) => ({ porter: cells.at(-1) }),
    },
  ],
  apply,
  isSolved,
  describeMove(position, way) {
    const next = beside(position.porter, way);
    const verb = has(position.crates, next) ? 'push the crate' : 'step';
    return { text: `${capitalised(verb)} ${way}.`, cells: [next] };
  },
  pens: [{ name: 'Walk', advice: 'Swipe, or tap beside the porter.', use: wayOf }],
  keys: {
    advice: 'The arrows move the porter.',
    use: ({ key }) => Object.keys(steps).find((way) => key === `Arrow${capitalised(way)}`),
  },
});
