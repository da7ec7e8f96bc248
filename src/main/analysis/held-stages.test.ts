import { setTimeout as delay } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { withHeldStages } from './held-stages.ts';

test('the walk is sent only with the whole answer', async () => {
  const whole = { verdict: 'unique', walk: [1, 2] };
  const sent: unknown[] = [];
  const answer = await withHeldStages<typeof whole>(
    async (onPhase) => {
      onPhase(whole);
      await delay(60);
      return whole;
    },
    (known) => sent.push(known),
  );
  expect(sent).toEqual([{ verdict: 'unique' }]);
  expect(answer.walk).toEqual([1, 2]);
});
