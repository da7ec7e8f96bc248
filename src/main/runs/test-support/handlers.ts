import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Run } from '../../../core/playtest/run.ts';
import { openCatalogue, put, scratchFolder, strip } from '../../test-support/levels.ts';
import { runHandlers } from '../handlers.ts';

export const runOf = (id: string, fields: Partial<Run> = {}): Run => ({
  id,
  version: 1,
  tester: 'Tester 1',
  startedAt: '2026-01-01T10:00:00.000Z',
  level: strip('a'),
  elapsed: 1500,
  events: [
    {
      type: 'move',
      at: 1500,
      move: { marks: [{ cell: [0, 1], to: 'T' }], links: [] },
      cells: [[0, 1]],
    },
  ],
  outcome: 'solved',
  notes: [],
  ...fields,
});

/** A catalogue with its run channels, whose dialogs answer by themselves. */
export function openDesk(levels = [strip('a')]) {
  const catalogue = openCatalogue();
  catalogue.apply(put(...levels));
  const path = join(scratchFolder(), 'sent.levelruns');
  const saved: string[] = [];
  const announced: unknown[] = [];
  const handlers = runHandlers({
    catalogue,
    send: (_event, payload) => void announced.push(payload),
    choosePaths: () => Promise.resolve([path]),
    save: ({ content }) => {
      saved.push(String(content));
      return Promise.resolve(path);
    },
  });
  return {
    catalogue,
    handlers,
    path,
    saved,
    announced,
    play: (...runs: Run[]) => catalogue.apply(runs.map((run) => ({ type: 'putRun', run }))),
    receive: async (content: string | Uint8Array) => {
      writeFileSync(path, content);
      return handlers['runs.import'](null);
    },
  };
}
