/** `counted(2, 'tent')` is "2 tents". */
export function counted(count: number, singular: string, plural = `${singular}s`): string {
  // Formatting by locale is slow, and a walk writes thousands of small numbers.
  const number = count < 1000 ? count : count.toLocaleString('en-US');
  return `${number} ${count === 1 ? singular : plural}`;
}

/** `listed(['a', 'b', 'c'])` is "a, b and c". */
export function listed(items: readonly (string | number)[], conjunction = 'and'): string {
  if (items.length < 2) return items.join('');
  return `${items.slice(0, -1).join(', ')} ${conjunction} ${items[items.length - 1]}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
