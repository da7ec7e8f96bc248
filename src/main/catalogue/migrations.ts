import type { Database } from 'better-sqlite3';
import { baseline } from './baseline.ts';
import type { Sql } from './database.ts';
import { freeTakenNames } from './free-taken-names.ts';
import { isOfLaterKind, rekey } from './rekey.ts';

export interface Migration {
  /** The version that it leaves. */
  version: number;
  script: string;
  /** Works out what SQL alone cannot. */
  finish?(sql: Sql): void;
}

/** In order. A released step never changes. */
export const migrations: readonly Migration[] = [
  { version: 4, script: baseline },
  {
    version: 5,
    script: `
    ALTER TABLE packs ADD COLUMN shipped_fields TEXT NOT NULL DEFAULT '[]';
    -- NULL pays by rating. A pack from before the choice keeps paying as it did.
    ALTER TABLE packs ADD COLUMN economy TEXT;
    UPDATE packs SET economy = '{"by":"load","base":6,"rate":0.3}';
    -- The level's "ratedAs", while that is for the puzzle that it holds.
    ALTER TABLE levels ADD COLUMN rated_as TEXT;
    -- Chapters, fields and whatever else a pack has that no query asks for.
    ALTER TABLE packs ADD COLUMN settings TEXT NOT NULL DEFAULT '{}';
    CREATE TABLE pack_releases (
      number INTEGER PRIMARY KEY,
      pack INTEGER NOT NULL REFERENCES packs ON DELETE CASCADE,
      name TEXT NOT NULL,
      at TEXT NOT NULL,
      content TEXT NOT NULL
    ) STRICT;
    CREATE INDEX releases_by_pack ON pack_releases (pack);
    -- What a pack and its source folder last agreed on.
    CREATE TABLE source_entries (
      pack_id TEXT NOT NULL,
      key TEXT NOT NULL,
      entry TEXT NOT NULL,
      PRIMARY KEY (pack_id, key)
    ) STRICT, WITHOUT ROWID;
    CREATE TABLE pack_folders (
      pack INTEGER NOT NULL REFERENCES packs ON DELETE CASCADE,
      place TEXT NOT NULL,
      record TEXT NOT NULL,
      UNIQUE (pack, place)
    ) STRICT;

    -- keys.ts says what each key covers. "runs.review" is now the review that counts.
    DROP INDEX levels_by_puzzle;
    DROP INDEX levels_by_content;
    ALTER TABLE levels RENAME COLUMN puzzle_key TO analysis_key;
    ALTER TABLE levels RENAME COLUMN content_key TO puzzle_key;
    CREATE INDEX levels_by_analysis ON levels (analysis_key, epoch);
    CREATE INDEX levels_by_puzzle ON levels (puzzle_key);
    CREATE INDEX levels_of_later_kinds ON levels (kind) WHERE ${isOfLaterKind};
    DROP TABLE analyses;
    UPDATE totals SET epoch = epoch + 1;
    `,
    finish(sql) {
      freeTakenNames(sql);
      rekey(sql);
    },
  },
];

export const oldestVersion = migrations[0].version;
export const currentVersion = migrations[migrations.length - 1].version;

export function versionOf(database: Database): number {
  return database.pragma('user_version', { simple: true }) as number;
}

/** A step and its version number share a transaction, so a step that fails leaves no trace. */
export function migrate(database: Database, sql: Sql, steps = migrations): void {
  for (const step of steps.filter(({ version }) => version > versionOf(database))) {
    database.transaction(() => {
      database.exec(step.script);
      step.finish?.(sql);
      database.pragma(`user_version = ${step.version}`);
    })();
  }
}
