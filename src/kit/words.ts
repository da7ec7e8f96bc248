/** `figure(10000)` is "10,000". `toLocaleString` would load the locale data, which slows every start. */
export function figure(count: number): string {
  return count < 1000 ? String(count) : String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** `counted(2, 'tent')` is "2 tents". */
export function counted(count: number, singular: string, plural = `${singular}s`): string {
  return `${figure(count)} ${count === 1 ? singular : plural}`;
}

/** `listed(['a', 'b', 'c'])` is "a, b and c". */
export function listed(items: readonly (string | number)[], conjunction = 'and'): string {
  if (items.length < 2) return items.join('');
  return `${items.slice(0, -1).join(', ')} ${conjunction} ${items[items.length - 1]}`;
}

/** "a lamp", "an arrow" or "an 8". */
export const withArticle = (name: string): string =>
  `${/^([aeio]|u[mnp]|8|1[18]$)/i.test(name) ? 'an' : 'a'} ${name}`;

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** The menus in which an action can stand, in their order. */
export const menuNames = ['File', 'Edit', 'Level', 'Tools', 'Pack', 'View', 'Help'] as const;
export type MenuName = (typeof menuNames)[number];

/** "A, B and C", or "A, B, C and 9 others". */
export function listedBriefly(ids: readonly string[]): string {
  return listed(ids.length <= 4 ? ids : [...ids.slice(0, 3), `${ids.length - 3} others`]);
}
