import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join, parse } from 'node:path';
import type { CopyDatabase } from './backups-copy.ts';

export interface Backup {
  path: string;
  time: number;
  isBeforeMigration: boolean;
}

const kept = { latest: 4, days: 5, beforeMigration: 2 };
const namePattern =
  /^(\d{4}-\d\d-\d\d)T(\d\d)-(\d\d)-(\d\d\.\d{3})Z(-before-upgrade)?\.levelproof$/;

/** The backups of one catalogue, in a folder of their own under `root`. */
export class Backups {
  readonly #source: string;
  readonly #folder: string;
  readonly #damageMark: string;
  readonly #copy: CopyDatabase;

  constructor(root: string, source: string, copy: CopyDatabase) {
    const hash = createHash('sha256').update(source).digest('hex').slice(0, 12);
    this.#source = source;
    this.#folder = join(root, `${parse(source).name.slice(0, 40)}-${hash}`);
    this.#damageMark = join(this.#folder, 'found-damaged');
    this.#copy = copy;
  }

  /** Newest first. */
  list(): Backup[] {
    return this.#names().flatMap((name) => {
      const [, day, hour, minute, second, upgrade] = namePattern.exec(name) ?? [];
      if (!day) return [];
      const time = Date.parse(`${day}T${hour}:${minute}:${second}Z`);
      return { path: join(this.#folder, name), time, isBeforeMigration: Boolean(upgrade) };
    });
  }

  /** Older backups go only once the new one is whole and on disk. */
  async take({ isBeforeMigration = false, now = Date.now() } = {}): Promise<void> {
    mkdirSync(this.#folder, { recursive: true });
    // A clock that was set back must not make the new backup the oldest.
    const time = Math.max(now, (this.list().at(0)?.time ?? 0) + 1);
    const stamp = new Date(time).toISOString().replaceAll(':', '-');
    const name = `${stamp}${isBeforeMigration ? '-before-upgrade' : ''}.levelproof`;
    for (const left of this.#names().filter((each) => each.includes('.partial'))) {
      rmSync(join(this.#folder, left), { force: true });
    }
    await this.#copy(this.#source, join(this.#folder, name));
    for (const { path } of surplusOf(this.list())) rmSync(path, { force: true });
  }

  /** Whether damage was found, which a quick opening of a large file would not find again. */
  get isSuspect(): boolean {
    return existsSync(this.#damageMark);
  }

  set isSuspect(isSuspect: boolean) {
    try {
      mkdirSync(this.#folder, { recursive: true });
      if (isSuspect) writeFileSync(this.#damageMark, '');
      else rmSync(this.#damageMark, { force: true });
    } catch (error) {
      console.error('The state of a catalogue could not be noted:', error);
    }
  }

  #names(): string[] {
    return existsSync(this.#folder) ? readdirSync(this.#folder).sort().reverse() : [];
  }
}

function surplusOf(backups: readonly Backup[]): Backup[] {
  const dayOf = ({ time }: Backup): string => new Date(time).toDateString();
  const routine = backups.filter((backup) => !backup.isBeforeMigration);
  const lastOfDay = routine.filter(
    (each, at) => at === 0 || dayOf(each) !== dayOf(routine[at - 1]),
  );
  const wanted = new Set([
    ...routine.slice(0, kept.latest),
    ...lastOfDay.slice(0, kept.days),
    ...backups.filter((backup) => backup.isBeforeMigration).slice(0, kept.beforeMigration),
  ]);
  return backups.filter((backup) => !wanted.has(backup));
}
