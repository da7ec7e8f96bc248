import { rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Sqlite, { type Database } from 'better-sqlite3';
import { sha256 } from '../../host/files.ts';
import { faultOf } from '../catalogue/database-faults.ts';

/**
 * Keeps other Levelproofs on this computer out of a catalogue. The claim is SQLite's lock on an empty
 * file, which the system lifts if the process is killed. It is a courtesy: one that gets past it
 * cannot overwrite our edits, nor we theirs.
 */
export class Claim {
  readonly #lockPath: string;
  #lock: Database | undefined;
  #holders = 1;

  constructor(path: string) {
    const hash = sha256(path).slice(0, 24);
    this.#lockPath = join(tmpdir(), `${hash}.levelproof-lock`);
    try {
      this.#lock = new Sqlite(this.#lockPath, { timeout: 0 });
      this.#lock.pragma('journal_mode = MEMORY');
      this.#lock.exec('BEGIN EXCLUSIVE');
    } catch (error) {
      this.#lock?.close();
      const fault = faultOf(error, path, 'opened');
      if (fault.is === 'inUse') throw fault;
    }
  }

  /** Adds a holder, who must release it too. */
  share(): this {
    this.#holders++;
    return this;
  }

  release(): void {
    if (--this.#holders > 0) return;
    this.#lock?.close();
    try {
      rmSync(this.#lockPath, { force: true });
    } catch {
      // Unlocked, the file is in nobody's way.
    }
  }
}
