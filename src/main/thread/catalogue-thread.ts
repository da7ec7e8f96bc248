/**
 * The entry of the catalogue's thread. SQLite and every handler that uses it run here, one call
 * after another, so the handlers stay synchronous and main never waits for the disk.
 */
import { join } from 'node:path';
import { parentPort, workerData, type MessagePort } from 'node:worker_threads';
import starterPack from '../../../resources/starter-pack.json';
import { adoptNamedKinds } from '../../host/kinds/named.ts';
import { analysedFields } from '../catalogue/keys.ts';
import { CatalogueSession } from '../files/catalogue-session.ts';
import { sessionHandlers } from '../files/handlers.ts';
import { Settings } from '../files/settings.ts';
import type { MainCalls, ThreadCalls, ThreadData } from './calls.ts';
import { link } from './link.ts';

adoptNamedKinds();
const { userData } = workerData as ThreadData;

const calls: ThreadCalls = {
  answer: async (channel, input) => handlers[channel](input as never),
  open(path) {
    if (path) return session.open(path, { mayCreate: true });
    if (settings.recent.length > 0) return session.open(settings.recent[0]);
    return session.open(join(userData, 'catalogue.levelproof'), {
      mayCreate: true,
      prepare: (catalogue) => catalogue.seed(starterPack.id, starterPack.name, starterPack.levels),
    });
  },
  reportStop: async (path, cause) => session.reportStop(path, cause),
  analysedFields: async () => analysedFields(),
  hearLiveAnswer: async (key) => session.current?.workspace.hearLiveAnswer(key),
  close: () => session.close(),
};

const main = link<MainCalls>(parentPort as MessagePort, calls);
const settings = new Settings(userData);
const session = new CatalogueSession(main, settings, userData);
const handlers = sessionHandlers(session, main, settings);

// As in main, this is no reason to stop.
process.on('unhandledRejection', (error) => console.error(error));
