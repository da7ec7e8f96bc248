/**
 * The catalogue's own file, as opposed to the working copy that the app reads. It is opened only
 * for the length of a commit, and only if it is still what the last commit left.
 */
import { readFileSync, statSync, type BigIntStats } from 'node:fs';
import type { Database, Statement } from 'better-sqlite3';
import { sha256 } from '../../host/files.ts';
import type { FileChange } from '../../ipc/files.ts';
import { faultOf, FileFault } from '../catalogue/database-faults.ts';
import { inspectDatabase, openForCommit, type Original } from '../catalogue/database.ts';
import { headerOf, stampCommit, stampIn } from '../catalogue/stamp.ts';

interface Known {
  stats: BigIntStats;
  header: Buffer;
  /** Kept until our first stamp, before which another file may have the same header. */
  digest?: string;
}

const watchMilliseconds = 500;
const mostBytesDigested = 16 * 1024 * 1024;
/** Beyond either, what was worked out in passing is worth a commit of its own. */
const mostWaiting = { writes: 5000, characters: 16_000_000 };

const digestOf = (path: string): string => sha256(readFileSync(path));

/** A rename changes none of these. */
const isUntouched = (a: BigIntStats, b: BigIntStats): boolean =>
  a.ino === b.ino && a.size === b.size && a.mtimeNs === b.mtimeNs;

export class SavedFile implements Original {
  readonly path: string;
  readonly #beforeOpening: () => void;
  #known: Known | undefined;
  /** The last file that was found to be another, which need not be read again. */
  #stranger: BigIntStats | undefined;
  readonly #waiting: { text: string; values: unknown[]; size: number }[] = [];
  #waitingSize = 0;
  #saved = 0;

  /** Takes the file as it is now for the one that the working copy is made from. */
  constructor(path: string, beforeOpening: () => void) {
    this.path = path;
    this.#beforeOpening = beforeOpening;
    const stats = statSync(path, { bigint: true });
    const digest = stats.size <= mostBytesDigested ? digestOf(path) : undefined;
    this.#known = { stats, header: headerOf(path), digest };
  }

  /** How many writes have reached the file. */
  get saved(): number {
    return this.#saved;
  }

  get noted(): number {
    return this.#saved + this.#waiting.length;
  }

  get isFarBehind(): boolean {
    return this.#waiting.length > mostWaiting.writes || this.#waitingSize > mostWaiting.characters;
  }

  note(text: string, values: unknown[]): void {
    const size = values.filter((value) => typeof value === 'string').join('').length;
    this.#waiting.push({ text, values, size });
    this.#waitingSize += size;
  }

  takeBackTo(noted: number): void {
    // If the file took what the working copy then could not, it has to be loaded again.
    if (noted < this.#saved) this.#known = undefined;
    const dropped = this.#waiting.splice(Math.max(0, noted - this.#saved));
    for (const { size } of dropped) this.#waitingSize -= size;
  }

  /** What has become of the file, if anything. One that has come back is ours again. */
  change(): FileChange | null {
    try {
      const stats = statSync(this.path, { bigint: true });
      if (this.#stranger?.ctimeNs === stats.ctimeNs && isUntouched(this.#stranger, stats)) {
        return 'replaced';
      }
      this.#stranger = this.#isOurs(stats) ? undefined : stats;
      return this.#stranger ? 'replaced' : null;
    } catch {
      return 'moved';
    }
  }

  save(): void {
    this.#refuseChanged();
    let database: Database | undefined;
    try {
      this.#beforeOpening();
      database = openForCommit(this.path);
      database.exec('BEGIN IMMEDIATE');
      const compiled = new Map<string, Statement>();
      for (const { text, values } of this.#waiting) {
        const statement = compiled.get(text) ?? database.prepare(text);
        compiled.set(text, statement);
        statement.run(...values);
      }
      this.#commit(database);
    } catch (error) {
      database?.close();
      this.#refuseChanged();
      throw faultOf(error, this.path, 'written');
    } finally {
      database?.close();
    }
  }

  #commit(database: Database): void {
    const stamp = stampCommit(database);
    // Nothing has been written yet, and the writes may have taken a while.
    if (!this.#known || !isUntouched(this.#known.stats, statSync(this.path, { bigint: true }))) {
      throw new FileFault('inUse', this.path);
    }
    database.exec('COMMIT');
    this.#saved += this.#waiting.splice(0).length;
    this.#waitingSize = 0;
    if (stamp === undefined) return;
    try {
      const stats = statSync(this.path, { bigint: true });
      const header = headerOf(this.path);
      this.#known = stampIn(header) === stamp ? { stats, header } : undefined;
    } catch {
      // It was moved during the commit, which went with it.
      this.#known = undefined;
    }
  }

  #refuseChanged(): void {
    const change = this.change();
    if (change) throw new FileFault(change, this.path);
  }

  #isOurs(stats: BigIntStats): boolean {
    const known = this.#known;
    if (!known || !stats.isFile() || stats.size !== known.stats.size) return false;
    if (!headerOf(this.path).equals(known.header)) return false;
    if (isUntouched(known.stats, stats)) return true;
    // It was touched or written anew, as by `git stash` and `git stash pop`.
    if (known.digest ? digestOf(this.path) !== known.digest : this.#isDamaged()) return false;
    known.stats = stats;
    return true;
  }

  #isDamaged(): boolean {
    try {
      this.#beforeOpening();
      inspectDatabase(this.path, true);
      return false;
    } catch (error) {
      return !(error instanceof FileFault && error.is === 'inUse');
    }
  }
}

/**
 * Tells of each change in what has become of the file, and gives back a function that stops. It
 * polls, since a system's notifications miss a renamed parent folder and many network drives.
 */
export function watchFile(
  file: SavedFile,
  onChange: (change: FileChange | null) => void,
): () => void {
  let last: FileChange | null = null;
  const timer = setInterval(() => {
    const change = file.change();
    if (change !== last) onChange((last = change));
  }, watchMilliseconds);
  return () => clearInterval(timer);
}
