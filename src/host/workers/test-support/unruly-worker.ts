/** A worker whose `task` job misbehaves in the way that the task's name asks. */
import { threadId } from 'node:worker_threads';
import { InputError } from '../../../kit/errors.ts';
import type { JobContext } from '../jobs.ts';
import { serve } from '../serve.ts';

serve({
  task({ task }: { task: string }, { control }: JobContext) {
    if (task === 'crash') process.exit(7);
    if (task === 'refuse') throw new InputError('No such cell.', 4);
    for (let done = 0; task === 'chatter' && done < 100_000; done++) control.report({ done });
    while (task === 'spin' || task === 'hang') {
      control.report({ done: 0 });
      if (task === 'spin') control.checkpoint();
    }
    return threadId;
  },
});
