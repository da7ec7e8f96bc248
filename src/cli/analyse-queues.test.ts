import { expect, test } from 'vitest';
import { levelproof } from './test-support/levelproof.ts';

const field = JSON.stringify({
  kind: 'stack',
  field: ['XXXXXX____'],
  queue: '',
  hold: true,
  goal: { type: 'clear' },
});

test('--queues gives the share, and a field needs no queue of its own', async () => {
  const { status, stdout } = await levelproof(['analyse', field, '--json', '--queues', '*p2']);
  expect(status).toBe(0);
  expect(JSON.parse(stdout).queues).toEqual({ solved: 12, total: 42 });
  const text = await levelproof(['analyse', field, '--queues', '*p2']);
  expect(text.stdout).toContain('Queues: 12 of 42 can be solved (28.57%)');
});

test('--queues refuses a bad pattern, and a kind without a queue', async () => {
  expect(await levelproof(['analyse', field, '--queues', '*p9'])).toMatchObject({ status: 2 });
  const tents = await levelproof(['analyse', '4x4:ababf,2,0,2,0,2,0,2,0', '--queues', 'I']);
  expect(tents).toMatchObject({ status: 2, stderr: expect.stringContaining('has a queue') });
});
