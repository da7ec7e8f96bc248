/** In a link, a number also says whether one or two white cells follow it, and g to z are runs of white cells. */
import { InputError, type LinkCodec } from '../../kit/index.ts';

export const link: LinkCodec = {
  genres: ['akari', 'lightup'],
  read(body, width, height) {
    let cells = '';
    for (const letter of body) {
      const digit = parseInt(letter, 36);
      if (cells.length >= width * height) break;
      if (letter === '.') cells += '#';
      else if (digit < 15) cells += (digit % 5) + '.'.repeat(Math.floor(digit / 5));
      else if (digit > 15) cells += '.'.repeat(digit - 15);
      else throw new InputError(`The link's cells cannot contain "${letter}".`);
    }
    if (cells.length < width * height)
      throw new InputError(
        `The link is cut short: it has ${cells.length} of ${width * height} cells.`,
      );
    return {
      grid: Array.from({ length: height }, (_, row) => cells.slice(row * width, (row + 1) * width)),
    };
  },
  write: ({ grid = [] }) =>
    grid.join('').replace(/#|\d\.{0,2}|\.{1,20}/g, (run) => {
      if (run === '#') return '.';
      return (run[0] === '.' ? 15 + run.length : Number(run[0]) + 5 * (run.length - 1)).toString(
        36,
      );
    }),
};
