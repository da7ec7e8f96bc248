const plainLabels = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789';
const firstAccentedLabel = 0x100;

/**
 * The character that stands for each piece in a solution. An id of one character is its own label.
 * The other pieces, in order, take the first that is free of A-Z, a-z, 0-9 and the letters from Ā.
 */
export function labelsOf(pieces: readonly { id: string }[]): string[] {
  const isLabel = (id: string): boolean => /^[^.\s]$/.test(id);
  const taken = new Set(pieces.map(({ id }) => id));
  let next = 0;
  const freeLabel = (): string => {
    const index = next++;
    const label =
      plainLabels[index] ?? String.fromCharCode(firstAccentedLabel + index - plainLabels.length);
    return taken.has(label) ? freeLabel() : label;
  };
  return pieces.map(({ id }) => (isLabel(id) ? id : freeLabel()));
}
