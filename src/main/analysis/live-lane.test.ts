import { afterAll, expect, test, vi } from 'vitest';
import { WorkerPool } from '../../host/workers/pool.ts';
import { Cancelled, InputError } from '../../kit/errors.ts';
import { analysedFields, analysisKeyOf } from '../catalogue/keys.ts';
import { LiveLane } from './live-lane.ts';

const pool = new WorkerPool({ size: 1 });
afterAll(() => pool.close());
const live = new LiveLane({ pool, onAnswer: vi.fn() });
const level = { kind: 'tents', grid: ['XRX'], rowClues: [1], colClues: [1, 0, 0] };

test('a draft takes the worker from the request before it', async () => {
  const older = live.analyse(level, {}).catch((error) => error);
  const judgement = JSON.parse(await live.judge(JSON.stringify(level)));
  expect(await older).toBeInstanceOf(Cancelled);
  expect(judgement).toMatchObject({ verdict: 'unique', findings: [] });
  expect(judgement).not.toHaveProperty('walk');
});

test('the walk comes only with the whole answer', async () => {
  const walks = [];
  const { walk } = await live.analyse(level, { onPhase: (known) => walks.push(known.walk) });
  expect(new Set(walks)).toEqual(new Set([undefined]));
  expect(walk.length).toBeGreaterThan(0);
});

test('an answer has the catalogue’s key, which leaves out a studio’s own fields', async () => {
  const lane = new LiveLane({ pool, onAnswer: vi.fn() });
  lane.analysedFields = analysedFields();
  const answer = await lane.analyse({ ...level, theme: 'sand' }, {});
  expect(lane.known(analysisKeyOf(level))).toBe(answer);
});

test.each([{ ...level, rowClues: [] }, { kind: 'No kind' }])('%j is refused', async (draft) => {
  await expect(live.judge(JSON.stringify(draft))).rejects.toBeInstanceOf(InputError);
});
