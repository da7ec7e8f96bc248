/** The entry of a thread that makes one copy, which for a large catalogue takes seconds. */
import { parentPort, type MessagePort } from 'node:worker_threads';
import { link } from '../thread/link.ts';
import { copyDatabase } from './backups-copy.ts';

link(parentPort as MessagePort, { copyDatabase });
