import type { Row } from './suite.ts';

const figure = (value: number): string =>
  value.toLocaleString('en-US', { maximumSignificantDigits: 3 });

export const amountOf = ({ unit = 'ms', isScore }: Row, value: number): string =>
  isScore ? value.toFixed(3) : `${figure(value)} ${unit}`;

export function isMissed({ ours, peer, target, isScore }: Row): boolean {
  if (target === undefined) return false;
  return isScore ? ours < target : peer !== undefined && peer.time / ours < target;
}

/** A Markdown table. A ratio above 1 means that Levelproof is the faster. */
export function tableOf(rows: readonly Row[]): string {
  const heading = ['Work', 'Ours', 'Peer', 'Ratio', 'Target', 'Result'];
  const body = rows.map((row) => {
    const { work, ours, peer, target, isScore } = row;
    const least = isScore ? `${target}` : `${target}×`;
    return [
      work,
      amountOf(row, ours),
      peer ? `${amountOf(row, peer.time)} (${peer.name})` : '',
      peer && ours > 0 && !isScore ? `${figure(peer.time / ours)}×` : '',
      ...(target === undefined ? ['', ''] : [least, isMissed(row) ? 'MISSED' : 'met']),
    ];
  });
  const widths = heading.map((_, at) => Math.max(...[heading, ...body].map((c) => c[at].length)));
  return [heading, widths.map((width) => '-'.repeat(width)), ...body]
    .map((cells) => `| ${cells.map((cell, at) => cell.padEnd(widths[at])).join(' | ')} |`)
    .join('\n');
}
