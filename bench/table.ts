import type { Row } from './suite.ts';

const figure = (value: number): string =>
  value.toLocaleString('en-US', { maximumSignificantDigits: 3 });

export function isMissed({ ours, peer, target }: Row): boolean {
  return peer !== undefined && target !== undefined && peer.time / ours < target;
}

/** A Markdown table. A ratio above 1 means that Levelproof is the faster. */
export function tableOf(rows: readonly Row[]): string {
  const heading = ['Work', 'Ours', 'Peer', 'Ratio', 'Target', 'Result'];
  const body = rows.map((row) => {
    const { work, ours, peer, target, unit = 'ms' } = row;
    return [
      work,
      `${figure(ours)} ${unit}`,
      peer ? `${figure(peer.time)} ${unit} (${peer.name})` : '',
      peer && ours > 0 ? `${figure(peer.time / ours)}×` : '',
      ...(target === undefined ? ['', ''] : [`${target}×`, isMissed(row) ? 'MISSED' : 'met']),
    ];
  });
  const widths = heading.map((_, at) => Math.max(...[heading, ...body].map((c) => c[at].length)));
  return [heading, widths.map((width) => '-'.repeat(width)), ...body]
    .map((cells) => `| ${cells.map((cell, at) => cell.padEnd(widths[at])).join(' | ')} |`)
    .join('\n');
}
