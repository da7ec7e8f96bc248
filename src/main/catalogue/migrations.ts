import type { Database } from 'better-sqlite3';

/** "LVPF": marks an SQLite file as a catalogue. */
export const applicationId = 0x4c565046;

/** Step N takes a catalogue from version N to N + 1. A released step never changes. */
export const migrations: readonly string[] = [
  `
  PRAGMA application_id = ${applicationId};

  CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT, WITHOUT ROWID;

  -- What lists show. "number" is the level's place, which it keeps while it is deleted.
  CREATE TABLE levels (
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    id TEXT NOT NULL UNIQUE,
    kind TEXT NOT NULL,
    title TEXT NOT NULL,
    size TEXT NOT NULL,
    revision INTEGER NOT NULL,
    puzzle_key TEXT NOT NULL,
    status TEXT,
    deleted_at TEXT
  ) STRICT;
  CREATE INDEX levels_listed ON levels (number) WHERE deleted_at IS NULL;
  CREATE INDEX levels_waiting ON levels (number) WHERE deleted_at IS NULL AND status IS NULL;
  CREATE INDEX levels_by_puzzle ON levels (puzzle_key);

  CREATE TABLE level_bodies (
    level INTEGER PRIMARY KEY REFERENCES levels ON DELETE CASCADE,
    json TEXT NOT NULL
  ) STRICT;

  CREATE TABLE level_tags (
    level INTEGER NOT NULL REFERENCES levels ON DELETE CASCADE,
    place INTEGER NOT NULL,
    tag TEXT NOT NULL,
    PRIMARY KEY (level, place)
  ) STRICT, WITHOUT ROWID;

  -- The rowid is the level's number. The text is already folded to one case.
  CREATE VIRTUAL TABLE level_search USING fts5 (text, tokenize = 'trigram case_sensitive 1');

  -- count(*) reads every row, so the number of listed levels is kept up to date instead.
  CREATE TABLE totals (levels INTEGER NOT NULL) STRICT;
  INSERT INTO totals VALUES (0);
  CREATE TRIGGER count_added AFTER INSERT ON levels BEGIN
    UPDATE totals SET levels = levels + (new.deleted_at IS NULL);
  END;
  CREATE TRIGGER count_changed AFTER UPDATE OF deleted_at ON levels BEGIN
    UPDATE totals SET levels = levels + (new.deleted_at IS NULL) - (old.deleted_at IS NULL);
  END;
  CREATE TRIGGER count_removed AFTER DELETE ON levels BEGIN
    UPDATE totals SET levels = levels - (old.deleted_at IS NULL);
  END;

  CREATE TABLE packs (
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    id TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL,
    deleted_at TEXT
  ) STRICT;

  CREATE TABLE pack_levels (
    pack INTEGER NOT NULL REFERENCES packs ON DELETE CASCADE,
    place INTEGER NOT NULL,
    level INTEGER NOT NULL REFERENCES levels ON DELETE CASCADE,
    PRIMARY KEY (pack, place),
    UNIQUE (level, pack)
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE analyses (
    puzzle_key TEXT PRIMARY KEY,
    status TEXT NOT NULL,
    json TEXT NOT NULL
  ) STRICT;
  `,
  `
  -- "level_id" is no foreign key: a run may arrive before its level. "puzzle_key" is the puzzle
  -- that was played, and "started_at" is in milliseconds since 1970.
  CREATE TABLE runs (
    number INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    version INTEGER NOT NULL,
    is_own INTEGER NOT NULL,
    level_id TEXT NOT NULL,
    puzzle_key TEXT NOT NULL,
    tester TEXT NOT NULL,
    started_at INTEGER NOT NULL,
    review TEXT,
    summary TEXT NOT NULL
  ) STRICT;
  CREATE INDEX runs_by_level ON runs (level_id, puzzle_key);

  CREATE TABLE run_bodies (
    run INTEGER PRIMARY KEY REFERENCES runs ON DELETE CASCADE,
    json TEXT NOT NULL
  ) STRICT;
  `,
  `
  ALTER TABLE pack_levels ADD COLUMN is_pinned INTEGER NOT NULL DEFAULT 0;

  -- The ids of the levels in the order of the pack's last export, as a JSON array.
  CREATE TABLE pack_exports (
    pack INTEGER PRIMARY KEY REFERENCES packs ON DELETE CASCADE,
    level_ids TEXT NOT NULL
  ) STRICT;

  -- From here on a status lists techniques, so the older ones are worked out again.
  DELETE FROM analyses;
  UPDATE levels SET status = NULL;
  `,
  `
  -- A status or an analysis counts only while its epoch is the one in "totals". 0 is no status.
  ALTER TABLE totals ADD COLUMN epoch INTEGER NOT NULL DEFAULT 1;
  ALTER TABLE levels ADD COLUMN epoch INTEGER NOT NULL DEFAULT 0;
  UPDATE levels SET epoch = 1 WHERE status IS NOT NULL;
  ALTER TABLE analyses ADD COLUMN epoch INTEGER NOT NULL DEFAULT 1;
  ALTER TABLE analyses DROP COLUMN status;
  DROP INDEX levels_waiting;
  CREATE INDEX levels_waiting ON levels (epoch, number) WHERE deleted_at IS NULL;
  DROP INDEX levels_by_puzzle;
  CREATE INDEX levels_by_puzzle ON levels (puzzle_key, epoch);

  -- The rowid is the level's number. Opening fills in the levels whose "content_key" is NULL.
  DROP TABLE level_search;
  CREATE VIRTUAL TABLE level_terms
    USING fts5 (terms, tokenize = 'ascii', content = '', contentless_delete = 1);
  ALTER TABLE levels ADD COLUMN terms_digest TEXT;
  ALTER TABLE levels ADD COLUMN content_key TEXT;
  CREATE INDEX levels_by_content ON levels (content_key);
  CREATE TABLE facets (
    field TEXT NOT NULL,
    kind TEXT NOT NULL,
    value TEXT NOT NULL,
    PRIMARY KEY (field, kind, value)
  ) STRICT, WITHOUT ROWID;

  -- "body" is the level's JSON, deflated.
  ALTER TABLE levels ADD COLUMN edited_at TEXT NOT NULL DEFAULT '';
  ALTER TABLE levels ADD COLUMN is_rename INTEGER NOT NULL DEFAULT 0;
  UPDATE levels SET edited_at = strftime('%Y-%m-%dT%H:%M:%fZ');
  CREATE TABLE level_revisions (
    level INTEGER NOT NULL REFERENCES levels ON DELETE CASCADE,
    revision INTEGER NOT NULL,
    at TEXT NOT NULL,
    body BLOB NOT NULL,
    PRIMARY KEY (level, revision)
  ) STRICT;

  CREATE INDEX levels_binned ON levels (deleted_at) WHERE deleted_at IS NOT NULL;
  -- An undo may still name a level that has gone with the emptying of the bin.
  CREATE TABLE erased_levels (id TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;
  `,
];

export function versionOf(database: Database): number {
  return database.pragma('user_version', { simple: true }) as number;
}

/** A step and its version number share a transaction, so a step that fails leaves no trace. */
export function migrate(database: Database, steps: readonly string[] = migrations): void {
  for (let version = versionOf(database); version < steps.length; version++) {
    database.transaction(() => {
      database.exec(steps[version]);
      database.pragma(`user_version = ${version + 1}`);
    })();
  }
}
