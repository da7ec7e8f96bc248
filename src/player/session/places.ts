/**
 * The solver's sentences name cells and lines by number, which a board in play does not show. So each
 * place gets a letter, which stands in the sentence and is pinned on the board.
 */
export interface Pin {
  letter: string;
  /** From 0. A row's pin has no column, and a column's no row. */
  row?: number;
  column?: number;
}

const numbers = String.raw`\d+(?:(?:, | and | to )\d+)*`;
const place = new RegExp(
  String.raw`\b(row \d+, (?:column \d+|columns ${numbers})|(?:row|column) \d+|(?:rows|columns) ${numbers})\b`,
  'i',
);

export function pinned(sentence: string): { parts: (string | Pin)[]; pins: Pin[] } {
  const pins: Pin[] = [];
  function pinAt(at: Omit<Pin, 'letter'>): Pin {
    const known = pins.find(({ row, column }) => row === at.row && column === at.column);
    return known ?? pins[pins.push({ ...at, letter: String.fromCharCode(97 + pins.length) }) - 1];
  }
  const parts = sentence.split(place).flatMap((text, index): (string | Pin)[] => {
    if (index % 2 === 0) return [text];
    const [prefix = '', row] = /^row (\d+), columns? /i.exec(text) ?? [];
    const axis = prefix || /^c/i.test(text) ? 'column' : 'row';
    return text
      .slice(prefix.length)
      .split(/(\d+)/)
      .map((bit, at) =>
        at % 2 === 0
          ? bit
          : pinAt({ ...(prefix && { row: Number(row) - 1 }), [axis]: Number(bit) - 1 }),
      );
  });
  return { parts, pins };
}
