import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { Catalogue } from '../catalogue/catalogue.ts';

/** A one-row level with one solution. Each width is another puzzle. */
export const strip = (id: string, width = 2, fields = {}) => ({
  kind: 'tents',
  id,
  grid: ['R'.padEnd(width, 'X')],
  rowClues: [1],
  colClues: Array.from({ length: width }, (_, column) => (column === 1 ? 1 : 0)),
  ...fields,
});

export const put = (...levels: ReturnType<typeof strip>[]) =>
  levels.map((level) => ({ type: 'putLevel' as const, level }));

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'levelproof-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

export function openCatalogue(path = ':memory:', analysisVersion = '1') {
  const catalogue = new Catalogue(path, analysisVersion);
  onTestFinished(() => catalogue.close());
  return catalogue;
}

export const everything = { packId: null, query: '', limit: 1000 };
