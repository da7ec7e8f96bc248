import type { Adviser } from '../../player/session/use-play.ts';
import { call, nextTicket } from '../bridge.ts';
import { cancelWork } from '../state/work.ts';

export const adviseOnWorker: Adviser = (level, moves, signal) => {
  const ticket = nextTicket();
  signal.addEventListener('abort', () => cancelWork(ticket));
  return call('level.advise', { ticket, level, moves });
};
