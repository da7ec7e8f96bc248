import { copyFileSync, existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join, parse } from 'node:path';
import { sha256 } from '../../host/files.ts';
import type { CopyDatabase } from './backups-copy.ts';

/** `before-upgrade` is the old format. `own-version` is what the app held when its file was taken away. */
export type Occasion = 'before-upgrade' | 'own-version';

export interface Backup {
  path: string;
  time: number;
  occasion?: Occasion;
}

interface Taking {
  occasion?: Occasion;
  /** The working copy, while the catalogue is open. */
  from?: string;
  now?: number;
}

const kept = { latest: 4, days: 5, 'before-upgrade': 2, 'own-version': 5 };
const namePattern =
  /^(\d{4}-\d\d-\d\d)T(\d\d)-(\d\d)-(\d\d\.\d{3})Z(?:-(before-upgrade|own-version))?\.levelproof$/;

const nameOfTime = (time: number): string => new Date(time).toISOString().replaceAll(':', '-');

/** The backups of one catalogue, in a folder of their own under `root`. */
export class Backups {
  readonly #source: string;
  readonly #folder: string;
  readonly #damageMark: string;
  readonly #copy: CopyDatabase;

  constructor(root: string, source: string, copy: CopyDatabase) {
    const hash = sha256(source).slice(0, 12);
    this.#source = source;
    this.#folder = join(root, `${parse(source).name.slice(0, 40)}-${hash}`);
    this.#damageMark = join(this.#folder, 'found-damaged');
    this.#copy = copy;
  }

  /** Newest first. */
  list(): Backup[] {
    return this.#names().flatMap((name) => {
      const [, day, hour, minute, second, occasion] = namePattern.exec(name) ?? [];
      if (!day) return [];
      const time = Date.parse(`${day}T${hour}:${minute}:${second}Z`);
      return { path: join(this.#folder, name), time, occasion: occasion as Occasion | undefined };
    });
  }

  /** Older backups go only once the new one is whole and on disk. */
  async take({ occasion, from = this.#source, now = Date.now() }: Taking = {}): Promise<void> {
    mkdirSync(this.#folder, { recursive: true });
    // A clock that was set back must not make the new backup the oldest.
    const time = Math.max(now, (this.list().at(0)?.time ?? 0) + 1);
    const name = `${nameOfTime(time)}${occasion ? `-${occasion}` : ''}.levelproof`;
    for (const left of this.#names().filter((each) => each.includes('.partial'))) {
      rmSync(join(this.#folder, left), { force: true });
    }
    await this.#copy(from, join(this.#folder, name));
    for (const { path } of surplusOf(this.list())) rmSync(path, { force: true });
  }

  /** Keeps a copy of a file that a crash left, outside the rotation. Gives the folder. */
  setAside(path: string, extension: string): string {
    mkdirSync(this.#folder, { recursive: true });
    copyFileSync(path, join(this.#folder, `${nameOfTime(Date.now())}-set-aside.${extension}`));
    return this.#folder;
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
  const routine = backups.filter((backup) => !backup.occasion);
  const lastOfDay = routine.filter(
    (each, at) => at === 0 || dayOf(each) !== dayOf(routine[at - 1]),
  );
  const wanted = new Set([
    ...routine.slice(0, kept.latest),
    ...lastOfDay.slice(0, kept.days),
    ...(['before-upgrade', 'own-version'] as const).flatMap((occasion) =>
      backups.filter((backup) => backup.occasion === occasion).slice(0, kept[occasion]),
    ),
  ]);
  return backups.filter((backup) => !wanted.has(backup));
}
