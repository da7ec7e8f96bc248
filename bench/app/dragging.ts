/** Drags in each kind's editor with real pointer input. */
import type { Page } from '@playwright/test';
import { command, keepAll, pointOf, type Cell, type Point } from '../../e2e/support/designer.ts';
import type { RunningApp } from '../../e2e/support/launch.ts';
import { registry } from '../../src/kinds/index.ts';
import { continued, editOf, gestureAt } from '../../src/kinds/tents/editor/gesture.ts';
import type { TentsLevel } from '../../src/kinds/tents/level.ts';
import { cellsWhere } from '../../src/kit/grid.ts';
import type { Level } from '../../src/kit/level.ts';
import { frame, limitOf, quantile, type Row, type Suite } from '../suite.ts';
import { catalogueOf, generated, writeCatalogue } from './catalogues.ts';
import { becomeEmptyPage, latencyOf, longestTasks } from './probes.ts';
import { withApp } from './running.ts';

interface Drag {
  name: string;
  level: Level;
  /** Each stroke begins with a press on its first cell, and is cancelled at its end. */
  strokes: Cell[][];
}

function strokesAlong(rows: number[], length: number, stride = 1): Cell[][] {
  return rows.map((row) => Array.from({ length }, (_, step): Cell => [row, step * stride]));
}

/** Carries trees along rows. */
function tentsDrag(level: TentsLevel): Drag {
  const side = level.grid.length;
  const trees = cellsWhere(level.grid, (letter) => letter === 'R');
  const strokes = strokesAlong([1, 3, 5, 7, 9, 11, 13], 15, Math.floor(side / 15));
  return {
    name: `Tents ${side}×${side}`,
    level,
    strokes: strokes.map((cells, index) => [trees[index * 3], ...cells]),
  };
}

/** Carries each tree to every cell within two steps where the level keeps a solution. */
function solvableTentsDrag(level: TentsLevel): Drag {
  const cells = cellsWhere(level.grid, () => true);
  const strokes = cellsWhere(level.grid, (letter) => letter === 'R').map((tree) => {
    const stops = cells.filter((cell) => {
      if (Math.abs(cell[0] - tree[0]) + Math.abs(cell[1] - tree[1]) > 2) return false;
      const draft = editOf(level, continued(gestureAt('pair', tree), cell), null).level;
      return draft !== level && registry.kindNamed('tents').analyse(draft).solution !== null;
    });
    return [tree, ...stops];
  });
  const name = `${tentsDrag(level).name}, solvable`;
  return { name, level, strokes: strokes.filter(({ length }) => length > 1).slice(0, 20) };
}

/** Paints a piece over its neighbours. */
function fitDrag(level: Level, side: number): Drag {
  const strokes = strokesAlong([0, 1, 2, 3, 4, 5, 6, 7, 8, 9], 10, Math.floor(side / 10));
  return { name: `Fit ${side}×${side}`, level, strokes };
}

/** Paints and erases the bottom rows of the matrix. */
function stackDrag(pieces: number): Drag {
  const six = registry.kindNamed('stack').generate({ pieces: 6, seed: 'bench' });
  const level = pieces === 6 ? six : { ...six, queue: 'IOTSZJL'.repeat(10).slice(0, pieces) };
  const strokes = strokesAlong([21, 20, 19, 18, 17], 10);
  const backwards = strokes.map((cells) => cells.toReversed());
  return { name: `Stack, ${pieces} pieces`, level, strokes: [...strokes, ...backwards] };
}

/** 25 copies of a 19×19, each with an empty row and column to keep its tents from the next. */
function largestTents(): TentsLevel {
  const { grid, rowClues, colClues } = generated('tents', 19) as TentsLevel;
  const fiveTimes = <Item>(items: Item[]): Item[] => Array<Item[]>(5).fill(items).flat();
  const summed = (clues: (number | null)[]): (number | null)[] =>
    fiveTimes([...clues, 0].map((clue) => clue && 5 * clue));
  return {
    kind: 'tents',
    grid: fiveTimes([...grid, 'X'.repeat(19)].map((row) => `${row}X`.repeat(5))),
    rowClues: summed(rowClues),
    colClues: summed(colClues),
  };
}

/** The most pieces on the largest board: 256 squares of 4×4. */
function largestFit(): Level {
  const pieces = Array.from({ length: 256 }, (_, index) => ({
    id: `p${index}`,
    shape: Array<string>(4).fill('####'),
    home: [4 * Math.floor(index / 16), 4 * (index % 16)],
  }));
  return { kind: 'fit', rows: 64, cols: 64, pieces } as Level;
}

async function perform(
  page: Page,
  strokes: Cell[][],
  each: (move: () => Promise<void>) => Promise<void>,
): Promise<void> {
  for (const stroke of strokes) {
    const points: Point[] = [];
    for (const cell of stroke) points.push(await pointOf(page, cell));
    await page.mouse.move(points[0].x, points[0].y);
    await page.mouse.down();
    for (const { x, y } of points.slice(1)) await each(() => page.mouse.move(x, y));
    await page.keyboard.press('Escape');
    await page.mouse.up();
  }
}

const withLevel = <Result>(
  level: Level,
  use: (running: RunningApp) => Promise<Result>,
): Promise<Result> => withApp((path) => writeCatalogue(path, [level], 1), use);

/** Each move waits for the outcome of the one before it. A move that makes no new level is left out. */
async function latenciesOf(
  page: Page,
  { name, strokes }: Drag,
  outcome: 'verdict' | 'answer',
): Promise<{ time: number; spread: string }> {
  const times: number[] = [];
  await perform(page, strokes, async (move) => {
    const time = await latencyOf(page, 'pointermove', outcome, move);
    if (time !== null) times.push(time);
  });
  if (times.length < 20) throw new Error(`Only ${times.length} moves changed ${name}.`);
  const median = Math.round(quantile(times, 0.5));
  return { time: quantile(times, 0.95), spread: `95% of ${times.length} (median ${median} ms)` };
}

export const appVerdict: Suite = {
  name: 'app-verdict',
  async *run(): AsyncIterable<Row> {
    for (const drag of [
      tentsDrag(generated('tents', 15) as TentsLevel),
      fitDrag(generated('fit', 10), 10),
      stackDrag(6),
    ]) {
      const [ours, empty] = await withLevel(drag.level, async ({ page }) => {
        const inEditor = await latenciesOf(page, drag, 'verdict');
        await becomeEmptyPage(page);
        return [inEditor, await latenciesOf(page, drag, 'verdict')];
      });
      const row = { work: `Move to verdict, ${drag.name}, ${ours.spread}`, ours: ours.time };
      yield { ...row, peer: { name: 'two frames', time: 2 * frame }, target: 1 };
      const name = `a frame more than an empty page's ${empty.time.toFixed(1)} ms`;
      yield { ...row, peer: { name, time: empty.time + frame }, target: 1 };
    }
  },
};

export const appRest: Suite = {
  name: 'app-rest',
  async *run(): AsyncIterable<Row> {
    const level = generated('tents', 15) as TentsLevel;
    for (const drag of [tentsDrag(level), solvableTentsDrag(level)]) {
      const { time, spread } = await withLevel(level, ({ page }) =>
        latenciesOf(page, drag, 'answer'),
      );
      yield {
        work: `Last move to the whole answer, ${drag.name}, ${spread}`,
        ours: time,
        ...limitOf(100),
      };
    }
  },
};

async function taskRows(
  work: string,
  running: RunningApp,
  act: () => Promise<void>,
): Promise<Row[]> {
  return Object.entries(await longestTasks(running, act)).map(([where, ours]) => ({
    work: `Longest task in ${where}, ${work}`,
    ours,
    ...limitOf(50),
  }));
}

export const appTasks: Suite = {
  name: 'app-tasks',
  async *run(): AsyncIterable<Row> {
    for (const { name, level, strokes } of [
      tentsDrag(largestTents()),
      fitDrag(largestFit(), 64),
      stackDrag(64),
    ]) {
      yield* await withLevel(level, async (running) => {
        await running.page.waitForTimeout(1000);
        return taskRows(`dragging on ${name}`, running, () =>
          perform(running.page, strokes.slice(0, 2), async (move) => {
            await move();
            await running.page.waitForTimeout(frame);
          }),
        );
      });
    }
    yield* await withApp(catalogueOf(100), async (running) => {
      const { page } = running;
      await command(page, 'Generate');
      await page.getByRole('textbox', { name: 'Levels' }).fill('100');
      await page.getByRole('textbox', { name: 'Levels' }).blur();
      await page.getByRole('button', { name: 'Find 100 levels' }).click();
      return taskRows('generating and adding 100 levels', running, async () => {
        await keepAll(page, 100);
        await page.waitForFunction(
          () => document.querySelector('.sidebar-heading > span')?.textContent !== '100',
        );
        await page.waitForTimeout(1000);
      });
    });
  },
};
