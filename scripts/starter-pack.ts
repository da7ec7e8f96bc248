/** Rebuilds resources/starter-pack.json, the levels that a first start opens. */
import { writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { errorsOf } from '../src/engine/analysis.ts';
import type { Cell } from '../src/engine/cell.ts';
import { kinds } from '../src/engine/registry.ts';
import type { TentsLevel } from '../src/engine/tents/level.ts';

const stages: [title: string, side: number][] = [
  ['First Pitch', 5],
  ['Morning Dew', 5],
  ['Birch Hollow', 6],
  ['Picnic Meadow', 6],
  ['Canoe Landing', 7],
  ['Firefly Glade', 7],
  ['Pine Needle Trail', 8],
  ['Heron Lake', 8],
  ['Campfire Stories', 9],
  ['Owl Ridge', 10],
  ['Thunder Pass', 11],
  ['Under the Stars', 12],
];

const candidatesPerStage = 8;

function candidateOf(title: string, side: number, attempt: number): [TentsLevel, number] {
  const size = { width: side, height: side };
  const level = kinds.tents.generate({
    size,
    tier: side > 9 ? 'hard' : side > 7 ? 'tricky' : undefined,
    seed: `${title}/${attempt}`,
  });
  const analysis = kinds.tents.analyse(level);
  const { solution, rating } = analysis;
  if (!solution || !rating || errorsOf(analysis).length > 0) {
    throw new Error(`The generator gave a faulty level for "${title}".`);
  }
  const tents = solution.flatMap((marks, row) =>
    [...marks].flatMap((mark, column): Cell[] => (mark === 'T' ? [[row, column]] : [])),
  );
  const id = title.toLowerCase().replaceAll(' ', '-');
  const { kind, grid, rowClues, colClues } = level;
  const editor = { cluesFollow: true, tents };
  return [{ kind, id, title, grid, rowClues, colClues, editor }, rating.overall];
}

// Each stage takes the candidate nearest to its place on an even slope of ratings.
const levels = stages.map(([title, side], index) => {
  const target = 0.8 + (7.2 * index) / (stages.length - 1);
  const [[level, overall]] = Array.from({ length: candidatesPerStage }, (_, attempt) =>
    candidateOf(title, side, attempt),
  ).sort(([, a], [, b]) => Math.abs(a - target) - Math.abs(b - target));
  console.log(`${title}: ${kinds.tents.sizeOf(level)}, rated ${overall}`);
  return level;
});

const file = new URL('../resources/starter-pack.json', import.meta.url);
const text = JSON.stringify({ id: 'summer-camp', name: 'Summer Camp', levels });
writeFileSync(file, await format(text, { ...(await resolveConfig(file)), parser: 'json' }));
