import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { afterAll, inject, onTestFinished } from 'vitest';
import { WorkerPool } from '../workers/pool.ts';

/** One row with one solution: a tree, its tent, and `grass` cells of grass. */
export function strip(grass: number, fields = {}) {
  const colClues = [0, 1, ...Array<number>(grass).fill(0)];
  return { kind: 'tents', grid: [`RX${'X'.repeat(grass)}`], rowClues: [1], colClues, ...fields };
}

export const ambiguous = {
  kind: 'tents',
  grid: ['XRX'],
  rowClues: [1],
  colClues: [null, 0, null],
};

export const jsonLines = (...values: unknown[]) =>
  values.map((value) => `${JSON.stringify(value)}\n`).join('');

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'levelproof 森 '));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function sharedPool(size = 2) {
  const createWorker = () => new Worker(`${inject('library')}/chunks/worker.js`);
  const pool = new WorkerPool({ size, createWorker });
  afterAll(() => pool.close());
  return pool;
}

/** Every file below a folder, by its path there. */
export function snapshot(folder: string) {
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  return Object.fromEntries(
    paths
      .filter((path) => statSync(join(folder, path)).isFile())
      .map((path) => [path.replaceAll('\\', '/'), readFileSync(join(folder, path), 'utf8')]),
  );
}
