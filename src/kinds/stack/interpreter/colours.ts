/** The protocol names a cell by its colour, and a level by the piece that has that colour. */
const colours = '.xcymgrbo';
const letters = '_XIOTSZJL';

export const colourList = [...colours].join(' ');

export function letterOfColour(colour: string): string | undefined {
  return [...letters].find((_, index) => colours[index] === colour);
}

export function colourOfLetter(letter: string): string {
  return colours[letters.indexOf(letter)];
}

/** A level's row as `p` prints it and `g` reads it. */
export function printedRow(row: string): string {
  return [...row].map(colourOfLetter).join(' ');
}
