/** A link has the number of stars, and then a bit for each inner edge: the upright ones, and then the level ones. */
import {
  connectedGroups,
  InputError,
  lettered,
  type Cell,
  type LinkCodec,
} from '../../kit/index.ts';

/** Each edge as the two cells that it parts. */
function edgesOf(width: number, height: number): [Cell, Cell][][] {
  const between = (down: number, across: number): [Cell, Cell][] =>
    Array.from({ length: (height - down) * (width - across) }, (_, index) => {
      const [row, column] = [Math.floor(index / (width - across)), index % (width - across)];
      return [
        [row, column],
        [row + down, column + across],
      ];
    });
  return [between(0, 1), between(1, 0)];
}

/** On a grid twice as fine, an edge that is no border is a cell that joins its two neighbours. */
function regionsBetween(width: number, height: number, joins: [Cell, Cell][]): string[] {
  const labels = Array.from({ length: height }, () => Array<number>(width).fill(0));
  const centres = labels.flatMap((row, y) => row.map((_, x): Cell => [2 * y, 2 * x]));
  connectedGroups([...centres, ...joins.map(([a, b]): Cell => [a[0] + b[0], a[1] + b[1]])]).forEach(
    (group, label) => {
      for (const [y, x] of group) if (y % 2 === 0 && x % 2 === 0) labels[y / 2][x / 2] = label;
    },
  );
  return lettered(labels);
}

export const link: LinkCodec = {
  genres: ['starbattle'],
  read(body, width, height) {
    const [, stars, digits = ''] = /^(\d+)\/([\da-v]*)/.exec(body) ?? [];
    if (!stars)
      throw new InputError(
        'The link has no number of stars. It should go on as "WIDTH/HEIGHT/STARS/".',
      );
    let bits = Array.from(digits, (digit) => parseInt(digit, 32).toString(2).padStart(5, '0')).join(
      '',
    );
    const joins = edgesOf(width, height).flatMap((edges) => {
      if (bits.length < edges.length)
        throw new InputError("The link is cut short in the regions' borders.");
      const own = edges.filter((_, index) => bits[index] === '0');
      bits = bits.slice(Math.ceil(edges.length / 5) * 5);
      return own;
    });
    return { stars: Number(stars), regions: regionsBetween(width, height, joins) };
  },
  write({ stars, regions = [] }) {
    const [width, height] = [regions[0].length, regions.length];
    const isJoin = ([a, b]: Cell[]): boolean => regions[a[0]][a[1]] === regions[b[0]][b[1]];
    const sets = edgesOf(width, height);
    if (
      String(regionsBetween(width, height, sets.flat().filter(isJoin))) !==
      String(lettered(regions))
    )
      throw new InputError('A puzz.link URL cannot hold a region that is in pieces.');
    const digits = sets.map((edges) =>
      edges
        .map((edge) => Number(!isJoin(edge)))
        .join('')
        .replace(/.{1,5}/g, (bits) => parseInt(bits.padEnd(5, '0'), 2).toString(32)),
    );
    return `${stars}/${digits.join('')}`;
  },
};
